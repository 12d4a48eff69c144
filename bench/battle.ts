import {
  ROUNDS,
  reportLongestWaits,
  reportRatios,
  runBenchmark,
  say,
  TARGET_RATIO,
  TARGET_WAIT_MS,
  timed,
  waitsDuring,
} from './host.js';
import { median } from './timing.js';

const SMALL = 25;
const LARGE = 250;
const SPEED = 90;
const TURN = '/turn next step:turn';

/** Two sides. Each ship has a standing order on an enemy, and under ACES pursues it at transwarp. */
async function setUp(game: string, ships: number): Promise<string> {
  const table = `${game}-${ships}`;
  const names = Array.from({ length: ships }, (_, index) => `S${index}`);
  await say(table, `/table game ${game}`);
  for (const [index, name] of names.entries())
    await say(table, `/ship add name:${name} side:${index % 2 ? 'Red' : 'Blue'} stats:speed=${SPEED}`);
  await say(table, '/map start');
  for (const [index, name] of names.entries()) {
    const enemy = names[index ^ 1] ?? names[index - 1];
    if (game === 'aces') await say(table, `/move ship:${name} path:pursue ${enemy}`);
    await say(table, `/fire ship:${name} target:${enemy} within:18`);
  }
  return table;
}

async function timedTurn(table: string): Promise<number> {
  const milliseconds = await timed(table, TURN);
  await say(table, '/undo');
  return milliseconds;
}

async function compare(game: string): Promise<boolean> {
  console.log(
    `A turn of ${game} on a map with ten times the ships (median of ${ROUNDS} rounds; limit ${TARGET_RATIO}×)`,
  );
  const [small, large] = [await setUp(game, SMALL), await setUp(game, LARGE)];
  await timedTurn(large);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ small: await timedTurn(small), large: await timedTurn(large) });
  console.log(`  ${SMALL} ships: ${median(rounds.map(({ small }) => small)).toFixed(0)} ms`);
  console.log(`  ${LARGE} ships: ${median(rounds.map(({ large }) => large)).toFixed(0)} ms`);
  return reportRatios(rounds.map(({ small, large }) => large / small));
}

async function othersAnswered(table: string): Promise<boolean> {
  console.log(
    `/roll at another table during a turn of ${LARGE} ships at speed ${SPEED} (limit ${TARGET_WAIT_MS} ms for the longest wait)`,
  );
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push(await waitsDuring(table, TURN));
    await say(table, '/undo');
  }
  return reportLongestWaits(rounds);
}

await runBenchmark(async () => [await compare('xon'), await compare('aces'), await othersAnswered(`aces-${LARGE}`)]);
