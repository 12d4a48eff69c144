import type { Bot } from './bot.js';
import { BOOKKEEPING } from './script.js';
import type { Table } from './table.js';

export const YOUNG = 100;
export const OLD = 10_000;
/** Whole turns, so that both tables take the same mix. */
const SPAN = 5 * BOOKKEEPING.turnOf(0).length;

/** Mean milliseconds from sending an action to its answer. */
export interface Ages {
  young: number;
  old: number;
}

async function timed(table: Table): Promise<number> {
  const start = performance.now();
  await table.act();
  return performance.now() - start;
}

/** Plays the first table up to `OLD`. In each round it then takes turns with a new one that is passing `YOUNG`. */
export async function compareAges({ tables: [old, ...others] }: Bot): Promise<Ages[]> {
  if (!old) return [];
  await old.playTo(OLD - SPAN / 2);
  const rounds = [];
  for (const young of others) {
    await young.playTo(YOUNG - SPAN / 2);
    const ages = { young: 0, old: 0 };
    for (let action = 0; action < SPAN; action++) {
      // Each goes first in turn, so that neither is always the one to meet a checkpoint or a collection.
      for (const age of action % 2 === 0 ? (['young', 'old'] as const) : (['old', 'young'] as const))
        ages[age] += (await timed({ young, old }[age])) / SPAN;
    }
    rounds.push(ages);
  }
  return rounds;
}
