import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { CATALOG } from '../commands/index.js';
import { CampaignStore } from '../src/campaign/store.js';
import { Dispatcher } from '../src/dispatch/dispatcher.js';
import { SEATS } from '../src/rules/warpwar/seats.js';
import { SqliteAdapter } from '../src/store/sqlite/adapter.js';
import { Store } from '../src/store/store.js';
import { Tables } from '../src/table/tables.js';
import { median } from './timing.js';
import { recordOfWar } from './war.js';

const ROUNDS = 7;
const SMALL = { hexes: 400, ships: 96 };
const LARGE = { hexes: 4000, ships: 960 };
const TARGET_RATIO = 15;
const TARGET_WAIT_MS = 250;
const ROLL_GAP_MS = 5;

type Size = typeof SMALL;

const folder = mkdtempSync(join(tmpdir(), 'astrogator-bench-'));
const store = new Store(new SqliteAdapter(join(folder, 'bench.sqlite')));
const tables = new Tables(store);
const dispatcher = new Dispatcher(CATALOG, tables, pino({ level: 'error' }));

async function say(table: string, line: string): Promise<void> {
  const member = { id: 'gm', roles: [], manager: true };
  const answer = await dispatcher.handle({ kind: 'line', line, table, server: 'server', member });
  if (answer.refused) throw new Error(`${line} was refused: ${answer.text}`);
}

/** Gives the turn that is open. */
async function plant(table: string, { hexes, ships }: Size, seed: number): Promise<number> {
  const record = recordOfWar(hexes, ships, seed);
  await tables.store.commit(await new CampaignStore(tables.store, table).commitOf({ record, fresh: true }, undefined));
  return record.campaign.turn;
}

async function timedTurn(size: Size, seed: number): Promise<{ milliseconds: number; battles: number }> {
  const table = `war-${size.hexes}`;
  const turn = await plant(table, size, seed);
  const start = performance.now();
  await say(table, '/campaign resolve');
  const milliseconds = performance.now() - start;
  const campaignStore = new CampaignStore(tables.store, table);
  const reports = await Promise.all(SEATS.map((seat) => campaignStore.report(turn, seat)));
  const fought = reports.flatMap((report) => report?.dispatch.battles ?? []);
  return { milliseconds, battles: new Set(fought.map(({ hex }) => hex)).size };
}

async function compare(): Promise<boolean> {
  await timedTurn(LARGE, 0);
  const rounds = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    rounds.push({ small: await timedTurn(SMALL, seed), large: await timedTurn(LARGE, seed) });
  }
  for (const [name, { hexes, ships }] of [
    ['small', SMALL],
    ['large', LARGE],
  ] as const) {
    const battles = median(rounds.map((round) => round[name].battles));
    const milliseconds = median(rounds.map((round) => round[name].milliseconds));
    console.log(`  ${hexes} hexes, ${ships} ships, ${battles} battles: ${milliseconds.toFixed(0)} ms`);
  }
  const ratios = rounds.map(({ small, large }) => large.milliseconds / small.milliseconds);
  console.log(`  ${median(ratios).toFixed(1)}× (${ratios.map((ratio) => ratio.toFixed(1)).join(', ')})`);
  return median(ratios) <= TARGET_RATIO;
}

/** A wait runs from when a roll is due to be sent, so that it counts the time for which the event loop is held. */
async function waitsDuringTurn(seed: number): Promise<number[]> {
  await plant('war', LARGE, seed);
  const waits: number[] = [];
  let resolving = true;
  const rolling = (async () => {
    while (resolving) {
      const due = performance.now() + ROLL_GAP_MS;
      await sleep(ROLL_GAP_MS);
      await say('elsewhere', '/roll 2d6');
      waits.push(performance.now() - due);
    }
  })();
  await say('war', '/campaign resolve');
  resolving = false;
  await rolling;
  return waits;
}

async function othersAnswered(): Promise<boolean> {
  await say('elsewhere', '/roll 2d6');
  const rounds: number[][] = [];
  for (let seed = 1; seed <= ROUNDS; seed++) rounds.push(await waitsDuringTurn(seed));
  // The last roll of each round is answered after the turn.
  const answers = rounds.map((waits) => waits.length - 1);
  const longest = rounds.map((waits) => Math.max(...waits));
  console.log(`  ${median(answers)} answers a turn, with a median wait of ${median(rounds.flat()).toFixed(0)} ms`);
  console.log(
    `  longest wait: ${median(longest).toFixed(0)} ms (${Math.max(...longest).toFixed(0)} ms in the worst round)`,
  );
  return Math.min(...answers) > 0 && median(longest) <= TARGET_WAIT_MS;
}

try {
  console.log(
    `/campaign resolve with ten times the hexes and ships (median of ${ROUNDS} rounds; limit ${TARGET_RATIO}×)`,
  );
  const scales = await compare();
  console.log(`/roll at another table during the large turn (limit ${TARGET_WAIT_MS} ms for the longest wait)`);
  if (!(await othersAnswered()) || !scales) {
    console.log('A target was missed.');
    process.exitCode = 1;
  }
} finally {
  await store.close();
  rmSync(folder, { recursive: true });
}
