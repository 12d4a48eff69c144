import { cpus } from 'node:os';
import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { chartOf } from '../commands/dice/odds.js';
import { drawPicture } from '../src/pictures/draw.js';
import { Refusal } from '../src/rules/core/refusal.js';
import type { Dice } from '../src/rules/dice/dice.js';
import { parseNotation } from '../src/rules/dice/notation/parse.js';
import { distributionOf } from '../src/rules/dice/odds/distribution.js';
import { rollNotation } from '../src/rules/dice/roll.js';
import { workingOf } from '../src/wording/dice/rolls.js';
import { median, millisecondsFor, rateOf } from './timing.js';

const ROUNDS = 5;
const ROUND_MS = 200;
const TARGET_RATIO = 2;
/** In runs of `plainArithmetic`. */
const TARGET_HOLD = 1.5;

const COMPARED = ['1d20+5', '4d6kh3', '100d6!', '10d10>=8'];
const MUST_COMPUTE = ['100d6', '10d10kh3', '20d6!'];

/** Each way that an expression can be costly, at sizes from small to past the limit. */
const SIZES = [2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500, 800, 1000, 2000, 4000, 10_000];
const FAMILIES: readonly ((size: number) => string)[] = [
  (n) => `${n}d6`,
  (n) => `${n}d100`,
  (n) => `2d${n}`,
  (n) => `${n}d6!`,
  (n) => `d${n}!`,
  (n) => `d${n}!!>1`,
  (n) => `d${n}!>1>=2`,
  (n) => `${n}d6dl1`,
  (n) => `${n}d20kh10`,
  (n) => `2d${n}kh1`,
  (n) => `1000d${n}kh1`,
  (n) => `${n}d10!kh5`,
  (n) => `${n}d6!dl2`,
  (n) => `3d${n}!kh2`,
  (n) => `d6!kh${n}`,
  (n) => `${n}d10!!kh3`,
  (n) => `d${n}*d${n}`,
  (n) => `d${n}/d${n}`,
  (n) => `d${n}/d7+d${n}/d11`,
  (n) => `max(d${n}!,d${n}!)`,
  (n) => `${'abs('.repeat(20)}d${n}${')'.repeat(20)}`,
  (n) => Array(20).fill(`d${n}>=2`).join('+'),
  (n) => Array(25).fill(`d${n}`).join('+'),
];

const { engines, generator } = NumberGenerator;
generator.engine = engines.MersenneTwister19937.seed(1);
const dice: Dice = { roll: (sides) => generator.integer(1, sides) };

function compare(text: string): boolean {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const ours = rateOf(() => rollNotation(parseNotation(text), 1, dice)[0]?.total, ROUND_MS);
    return ours / rateOf(() => new DiceRoll(text).total, ROUND_MS);
  });
  console.log(`  ${text.padEnd(10)} ${median(rounds).toFixed(1)}×`);
  return median(rounds) >= TARGET_RATIO;
}

interface Hold {
  accepted: boolean;
  milliseconds: number;
}

/** Times the part of `work` that holds the event loop, and then waits for any that does not. */
async function hold(work: () => unknown): Promise<Hold> {
  let accepted = true;
  let rest: unknown;
  const milliseconds = millisecondsFor(() => {
    try {
      rest = work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      accepted = false;
    }
  });
  await rest;
  return { accepted, milliseconds };
}

function odds(text: string): Promise<Buffer> {
  return drawPicture(chartOf(text, distributionOf(parseNotation(text).expression), undefined));
}

function roll(text: string): string[] {
  const notation = parseNotation(text);
  return rollNotation(notation, 1, dice).map((rolled) => workingOf(notation.expression, rolled, 1500));
}

const [TERMS, PRODUCTS] = [new Float64Array(4000).fill(0.5), new Float64Array(7000)];

/** Twelve million multiply-and-adds, which tell how fast the machine is. */
function plainArithmetic(): void {
  for (let shift = 0; shift < 3000; shift++)
    for (let at = 0; at < TERMS.length; at++)
      PRODUCTS[shift + at] = (PRODUCTS[shift + at] ?? 0) + (TERMS[shift] ?? 0) * (TERMS[at] ?? 0);
}

/** Refused expressions count too, since they hold the event loop until they are refused. */
async function longestHold(name: string, work: (text: string) => unknown): Promise<boolean> {
  const timed: { text: string; accepted: boolean; times: number[] }[] = [];
  const plain: number[] = [];
  for (const [index, text] of FAMILIES.flatMap((family) => SIZES.map(family)).entries()) {
    if (index % SIZES.length === 0) plain.push(millisecondsFor(plainArithmetic));
    const runs = [await hold(() => work(text)), await hold(() => work(text)), await hold(() => work(text))];
    timed.push({
      text,
      accepted: runs.some(({ accepted }) => accepted),
      times: runs.map(({ milliseconds }) => milliseconds),
    });
  }
  const longest = timed.reduce((a, b) => (median(a.times) > median(b.times) ? a : b));
  const share = (time: number): string => `${time.toFixed(1)} ms, ${(time / median(plain)).toFixed(2)}×`;
  console.log(`  ${name}: ${timed.filter(({ accepted }) => accepted).length} of ${timed.length} accepted`);
  console.log(`    longest median of three: ${share(median(longest.times))} (${longest.text.slice(0, 30)})`);
  console.log(`    longest single run: ${share(Math.max(...timed.flatMap(({ times }) => times)))}`);
  return median(longest.times) / median(plain) <= TARGET_HOLD;
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(
  `Parse and roll, against rpg-dice-roller on one generator (median of ${ROUNDS} rounds; target ${TARGET_RATIO}×)`,
);
const fast = COMPARED.map(compare);
console.log('Odds, with the chart');
const computed: boolean[] = [];
for (const text of MUST_COMPUTE) {
  const { accepted, milliseconds } = await hold(() => odds(text));
  console.log(`  ${text.padEnd(10)} ${accepted ? 'computed' : 'REFUSED'} in ${milliseconds.toFixed(1)} ms`);
  computed.push(accepted);
}
console.log(`Time that the event loop is held, against 12 million multiply-and-adds (limit ${TARGET_HOLD}×)`);
const brief = [await longestHold('odds', odds), await longestHold('roll', roll)];
if ([...fast, ...computed, ...brief].includes(false)) {
  console.log('A target was missed.');
  process.exitCode = 1;
}
