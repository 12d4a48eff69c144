import { CampaignStore } from '../src/campaign/store.js';
import { SEATS } from '../src/rules/warpwar/seats.js';
import {
  ROUNDS,
  reportLongestWaits,
  reportRatios,
  runBenchmark,
  store,
  TARGET_RATIO,
  TARGET_WAIT_MS,
  timed,
  waitsDuring,
} from './host.js';
import { median } from './timing.js';
import { recordOfWar } from './war.js';

const SMALL = { hexes: 400, ships: 96 };
const LARGE = { hexes: 4000, ships: 960 };

type Size = typeof SMALL;

/** Gives the turn that is open. */
async function plant(table: string, { hexes, ships }: Size, seed: number): Promise<number> {
  const record = recordOfWar(hexes, ships, seed);
  await store.commit(await new CampaignStore(store, table).commitOf({ record, fresh: true }, undefined));
  return record.campaign.turn;
}

async function timedTurn(size: Size, seed: number): Promise<{ milliseconds: number; battles: number }> {
  const table = `war-${size.hexes}`;
  const turn = await plant(table, size, seed);
  const milliseconds = await timed(table, '/campaign resolve');
  const campaignStore = new CampaignStore(store, table);
  const reports = await Promise.all(SEATS.map((seat) => campaignStore.report(turn, seat)));
  const fought = reports.flatMap((report) => report?.dispatch.battles ?? []);
  return { milliseconds, battles: new Set(fought.map(({ hex }) => hex)).size };
}

async function compare(): Promise<boolean> {
  console.log(
    `/campaign resolve with ten times the hexes and ships (median of ${ROUNDS} rounds; limit ${TARGET_RATIO}×)`,
  );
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
  return reportRatios(rounds.map(({ small, large }) => large.milliseconds / small.milliseconds));
}

async function othersAnswered(): Promise<boolean> {
  console.log(`/roll at another table during the large turn (limit ${TARGET_WAIT_MS} ms for the longest wait)`);
  const rounds: number[][] = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    await plant('war', LARGE, seed);
    rounds.push(await waitsDuring('war', '/campaign resolve'));
  }
  // The last roll of each round is answered after the turn.
  const answers = rounds.map((waits) => waits.length - 1);
  console.log(`  ${median(answers)} answers a turn, with a median wait of ${median(rounds.flat()).toFixed(0)} ms`);
  return reportLongestWaits(rounds) && Math.min(...answers) > 0;
}

await runBenchmark(async () => [await compare(), await othersAnswered()]);
