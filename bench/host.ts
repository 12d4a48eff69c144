import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { CATALOG } from '../commands/index.js';
import type { Answer } from '../src/command/reply.js';
import type { OpenFile } from '../src/command/request.js';
import { Dispatcher } from '../src/dispatch/dispatcher.js';
import { SqliteAdapter } from '../src/store/sqlite/adapter.js';
import { Store } from '../src/store/store.js';
import { Tables } from '../src/table/tables.js';
import { median } from './timing.js';

// A dispatcher in this process, on a SQLite file of its own, for the benchmarks of whole turns.

export const ROUNDS = 7;
export const TARGET_RATIO = 15;
export const TARGET_WAIT_MS = 250;
const ROLL_GAP_MS = 5;

const folder = mkdtempSync(join(tmpdir(), 'astrogator-bench-'));
export const store = new Store(new SqliteAdapter(join(folder, 'bench.sqlite')));
const dispatcher = new Dispatcher(CATALOG, new Tables(store), pino({ level: 'error' }));

type Sent =
  { kind: 'line'; line: string; openFile?: OpenFile } | { kind: 'press'; customId: string; picked?: string[] };

/** It may be refused. */
export function ask(table: string, request: Sent): Promise<Answer> {
  return dispatcher.handle({ ...request, table, server: 'server', member: { id: 'gm', roles: [], manager: true } });
}

async function send(table: string, request: Sent): Promise<Answer> {
  const answer = await ask(table, request);
  if (answer.refused) throw new Error(`${JSON.stringify(request)} was refused: ${answer.text}`);
  return answer;
}

export function say(table: string, line: string): Promise<Answer> {
  return send(table, { kind: 'line', line });
}

export function press(table: string, customId: string, ...picked: string[]): Promise<Answer> {
  return send(table, { kind: 'press', customId, ...(picked.length > 0 && { picked }) });
}

export async function timed(table: string, line: string): Promise<number> {
  const start = performance.now();
  await say(table, line);
  return performance.now() - start;
}

/** A wait runs from when a roll is due to be sent, so that it counts the time for which the event loop is held. */
export async function waitsWhile(work: () => Promise<unknown>): Promise<number[]> {
  await say('elsewhere', '/roll 2d6');
  const waits: number[] = [];
  let running = true;
  const rolling = (async () => {
    while (running) {
      const due = performance.now() + ROLL_GAP_MS;
      await sleep(ROLL_GAP_MS);
      await say('elsewhere', '/roll 2d6');
      waits.push(performance.now() - due);
    }
  })();
  await work();
  running = false;
  await rolling;
  return waits;
}

export function waitsDuring(table: string, line: string): Promise<number[]> {
  return waitsWhile(() => say(table, line));
}

export function pictureIn({ files, text }: Answer): Buffer {
  if (!files?.[0]) throw new Error(`There is no picture with: ${text}`);
  return files[0].data;
}

export function reportAgainst(what: string, ratio: number, limit: number): boolean {
  console.log(`  ${what}: ${ratio.toFixed(2)}× (limit ${limit}×)`);
  return ratio <= limit;
}

export function reportRatios(ratios: readonly number[]): boolean {
  console.log(`  ${median(ratios).toFixed(1)}× (${ratios.map((ratio) => ratio.toFixed(1)).join(', ')})`);
  return median(ratios) <= TARGET_RATIO;
}

export function reportLongestWaits(rounds: readonly number[][]): boolean {
  const longest = rounds.map((waits) => Math.max(...waits));
  console.log(
    `  longest wait: ${median(longest).toFixed(0)} ms (${Math.max(...longest).toFixed(0)} ms in the worst round)`,
  );
  return median(longest) <= TARGET_WAIT_MS;
}

/** `measure` says of each target whether it was met. */
export async function runBenchmark(measure: () => Promise<boolean[]>): Promise<void> {
  try {
    if ((await measure()).includes(false)) {
      console.log('A target was missed.');
      process.exitCode = 1;
    }
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
