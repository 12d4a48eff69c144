import { CampaignStore } from '../src/campaign/store.js';
import { MEGABYTE } from '../src/command/request.js';
import { formatHex, hexAt } from '../src/rules/warpwar/hex.js';
import { MOST_SHIPS } from '../src/rules/warpwar/plans.js';
import { ask, reportAgainst, runBenchmark, say, store, TARGET_WAIT_MS, timed, waitsWhile } from './host.js';
import { median } from './timing.js';
import { recordOfWar } from './war.js';

const ROUNDS = 3;
const BURST = 30;
/** A roll takes a few turns of the event loop, and one table's odds go in each. */
const TARGET_ODDS_WAITED = 5;
const COSTLY_ODDS = '/odds expression:50d100';

async function longestWait(work: () => Promise<unknown>): Promise<number> {
  await work();
  const waits: number[] = [];
  for (let round = 0; round < ROUNDS; round++) waits.push(Math.max(...(await waitsWhile(work))));
  return median(waits);
}

/** The answer must match `expected`, so that a case cannot pass by failing early. */
async function check(what: string, table: string, line: string, expected: RegExp, file = ''): Promise<boolean> {
  const data = Buffer.from(file);
  const wait = await longestWait(async () => {
    const { text } = await ask(table, { kind: 'line', line, openFile: async () => data });
    if (!expected.test(text)) throw new Error(`${what} was answered: ${text}`);
  });
  return reportAgainst(`${what}, ${wait.toFixed(0)} ms`, wait / TARGET_WAIT_MS, 1);
}

/** The largest galaxy, where one player has all the ships that they may, each in a hex of its own. */
async function campaign(): Promise<boolean[]> {
  const { campaign: war, players, ...rest } = recordOfWar(4000, 960, 1);
  const [first] = war.ships;
  if (!first) throw new Error('the war has no ships');
  const { owner } = first;
  const fleet = Array.from({ length: MOST_SHIPS }, (_, at) => ({
    ...first,
    number: at + 1,
    name: `W${at + 1}`,
    hex: hexAt(1 + 2 * (at % 25), 1 + 3 * Math.floor(at / 25)),
  }));
  const record = {
    ...rest,
    players: players.map((player) => (player.seat === owner ? { ...player, user: 'gm' } : player)),
    campaign: {
      ...war,
      ships: [...war.ships.filter((ship) => ship.owner !== owner), ...fleet],
      empires: war.empires.map((empire) => ({ ...empire, computer: empire.seat !== owner })),
    },
  };
  await store.commit(await new CampaignStore(store, 'war').commitOf({ record, fresh: true }, undefined));
  const corner = formatHex(hexAt(war.grid.columns, war.grid.rows));
  const zigzag = `0101 ${corner} `.repeat(200);
  return [
    await check('500 ships sent exploring', 'war', '/order move ship:all to:explore', /are exploring/),
    await check('500 ships sent across the map', 'war', `/order move ship:all to:${corner}`, /500 ships reach/),
    await check('the map of their courses', 'war', '/campaign map', /map after/),
    await check('a course of 400 waypoints', 'war', `/order move ship:W1 to:${zigzag}`, /at most 300 steps/),
  ];
}

async function fullTable(): Promise<boolean[]> {
  await say('full', '/table game xon');
  await say('full', '/ship add name:Red count:125 side:Red owner:gm');
  await say('full', '/ship add name:Blue count:125 side:Blue owner:blue');
  await say('full', '/map start');
  const exported = (await say('full', '/table export')).files?.[0]?.data.toString();
  return [
    await check('the panel of 250 XON ships', 'full', '/play', /Turn 1/),
    await check('importing that table', 'copy', '/table import file:table.json', /Table imported/, exported),
  ];
}

async function junk(): Promise<boolean[]> {
  const json = `{"a":[${'{},'.repeat(1.3 * MEGABYTE)}0]}`;
  const headers = Array.from({ length: 4900 }, (_, at) => `c${at}`);
  const csv = `name,${headers}${`\nKestrel${',1'.repeat(headers.length)}`.repeat(190)}`;
  const returns = (megabytes: number): string => '\r'.repeat(megabytes * MEGABYTE - 20);
  await say('junk', '/ship add Kestrel');
  const exported = JSON.parse(`${(await say('junk', '/table export')).files?.[0]?.data}`);
  const withShips = (count: number, ship: object): string =>
    JSON.stringify({ ...exported, game: { ...exported.game, ships: Array(count).fill(ship) } });
  const faults = withShips(160, { kind: 'starship', firedAt: Array(1000).fill('') });
  const blanks = withShips(1000, { kind: 'starship', stats: {} });
  return [
    await check('4 MB of carriage returns', 'junk', '/table import file:junk.json', /valid JSON/, `{${returns(4)}x`),
    await check('a table with 160,000 faults', 'junk', '/table import file:junk.json', /id is missing/, faults),
    await check('a table of 1,000 blank ships', 'junk', '/table import file:junk.json', /id is missing/, blanks),
    await check('a fleet of blank rows', 'junk', '/fleet import file:junk.csv', /5,000 rows/, `name,note${returns(2)}`),
    await check('3.9 MB of junk JSON', 'junk', '/table import file:junk.json', /more than a table can/, json),
    await check('a fleet of 4,900 columns', 'junk', '/fleet import file:junk.csv', /not stats/, csv),
    await check('that sheet as weapon charts', 'junk', '/weapon import file:junk.csv', /no row that starts/, csv),
  ];
}

async function oddsBursts(): Promise<boolean[]> {
  console.log(`/roll at another table during ${BURST} costly odds, against the time for one`);
  const alone: number[] = [];
  for (let round = 0; round < BURST; round++) alone.push(await timed('odds', COSTLY_ODDS));
  const burst = async (tables: number): Promise<number> =>
    (await longestWait(() =>
      Promise.all(Array.from({ length: BURST }, (_, at) => say(`odds-${at % tables}`, COSTLY_ODDS))),
    )) / median(alone);
  return [
    reportAgainst('at one table', await burst(1), TARGET_ODDS_WAITED),
    reportAgainst('at a table each', await burst(BURST), TARGET_ODDS_WAITED),
  ];
}

await runBenchmark(async () => {
  console.log(`The longest wait of /roll at another table, against ${TARGET_WAIT_MS} ms (median of ${ROUNDS} rounds)`);
  return [...(await campaign()), ...(await fullTable()), ...(await junk()), ...(await oddsBursts())];
});
