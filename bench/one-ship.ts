import { ROUNDS, runBenchmark, say, timed } from './host.js';
import { median } from './timing.js';

const MANY = 241;
const AT_A_TIME = 20;
const EDITS = 100;
const WARM_UP_ROUNDS = 3;
const TARGET = 1.3;

/** The ship that is edited comes last, where a search finds it latest. */
async function setUp(ships: number): Promise<string> {
  const table = `ships-${ships}`;
  for (let batch = 0; batch < (ships - 1) / AT_A_TIME; batch++)
    await say(table, `/ship add name:Squadron${batch} count:${AT_A_TIME}`);
  await say(table, '/ship add name:Kestrel');
  return table;
}

/** In milliseconds. CPU time is judged too, since a slow disk would hide the ships' cost. */
type Cost = Record<'time' | 'CPU', number>;

async function edit(table: string, count: number): Promise<Cost> {
  const before = process.cpuUsage();
  const time = await timed(table, `/ship set ship:Kestrel stats:speed=${1 + (count % 20)}`);
  const { user, system } = process.cpuUsage(before);
  return { time, CPU: (user + system) / 1000 };
}

type Round = Record<'one' | 'many', Cost>[];

/** The tables take turns, so that the machine's other work falls on both alike. */
async function playRound(one: string, many: string): Promise<Round> {
  const round: Round = [];
  for (let count = 0; count < EDITS; count++)
    round.push({ one: await edit(one, count), many: await edit(many, count) });
  return round;
}

function judge(rounds: Round[], measure: keyof Cost): boolean {
  const typical = (round: Round, table: 'one' | 'many'): number => median(round.map((each) => each[table][measure]));
  const ratios = rounds.map((round) => typical(round, 'many') / typical(round, 'one'));
  const [many, one] = [typical(rounds.flat(), 'many'), typical(rounds.flat(), 'one')];
  const each = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
  console.log(
    `  ${measure}: ${many.toFixed(2)} ms against ${one.toFixed(2)} ms, ${median(ratios).toFixed(2)}× (${each})`,
  );
  return median(ratios) <= TARGET;
}

await runBenchmark(async () => {
  console.log(`Editing one ship of ${MANY}, against one of one (median of ${ROUNDS} rounds; limit ${TARGET}×)`);
  const tables = [await setUp(1), await setUp(MANY)] as const;
  const rounds: Round[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await playRound(...tables));
  const measured = rounds.slice(WARM_UP_ROUNDS);
  return [judge(measured, 'time'), judge(measured, 'CPU')];
});
