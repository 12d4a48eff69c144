import { setImmediate as nextTick } from 'node:timers/promises';
import type { LongTask } from '../rules/core/long-task.js';

const YIELD_EVERY_MS = 5;

/** Runs a long rule to its end, yielding to the event loop now and then so that other tables get their answers. */
export async function runYielding<Result>(work: LongTask<Result>): Promise<Result> {
  for (let since = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < YIELD_EVERY_MS) continue;
    await nextTick();
    since = performance.now();
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * For costly work that cannot yield: the event loop goes round between one caller and the next. A table runs one action
 * at a time, so the tables take turns.
 */
export function waitForTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => nextTick());
  return lastTurn;
}
