import { apply, type Combiner, combine, dividesByZero, integer, type Mapper, type Ratio } from '../arithmetic.js';
import { type Expression, evaluate, type Span, spanOf, type Test, termsOf, within } from '../notation/syntax.js';
import { Budget, COST, FULL_BUDGET } from './budget.js';
import { certainly, negated, outcomesOf, plus, type Spread, type TotalChance } from './spread.js';
import { FAR, termSpread } from './term.js';

/** Takes out the rounding that would let `1/49*49` fall just short of 1. Halves matter to `round`. */
function snapped(value: number): number {
  const half = Math.round(2 * value) / 2;
  return Math.abs(value - half) <= 4 * Number.EPSILON * Math.abs(half) ? half : value;
}

/** Arithmetic for extremes too unlikely to list, which can be too large to keep as exact ratios. */
const FLOAT_OPERATIONS: Record<Combiner, (a: number, b: number) => number> & Record<Mapper, (a: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  min: Math.min,
  max: Math.max,
  floor: (a) => Math.floor(snapped(a)),
  ceil: (a) => Math.ceil(snapped(a)),
  round: (a) => Math.round(snapped(a)),
  abs: Math.abs,
  negate: (a) => -a,
};

/**
 * Whether zero lies among the values too unlikely to list, as in `100d6-120`. It is then taken to be possible, which
 * can make a range too wide but never makes an uncertain total certain.
 */
function tailsMayHoldZero(entries: readonly { value: Ratio }[], tails: readonly number[]): boolean {
  return tails.some((tail) => tail === 0 || entries.every(({ value }) => value.over * tail < 0));
}

export interface Distribution {
  /** Lowest first. Together the totals left out are less likely than 10⁻¹². */
  outcomes: TotalChance[];
  /** The true extremes, infinite where explosions leave an end open. */
  least: number;
  most: number;
  mean: number;
}

/** Values that a product or a division has scattered, or made fractional. `tails` are extremes too unlikely to list. */
interface Scatter {
  entries: { value: Ratio; chance: number }[];
  tails: number[];
}

type Odds = Spread | Scatter;

function scattered(odds: Odds, budget: Budget): Scatter {
  if ('entries' in odds) return odds;
  budget.spend(COST.face * odds.chances.length);
  const outcomes = outcomesOf(odds);
  return {
    entries: outcomes.map(({ value, chance }) => ({ value: integer(value), chance })),
    tails: [odds.least, odds.most].filter((end) => end !== outcomes[0]?.value && end !== outcomes.at(-1)?.value),
  };
}

/** Gathers the chances of equal values. */
class ChanceTotals {
  readonly #entries = new Map<number | string, Scatter['entries'][number]>();

  add(value: Ratio, chance: number): void {
    const key = value.under === 1 ? value.over : `${value.over}/${value.under}`;
    const entry = this.#entries.get(key);
    if (entry) entry.chance += chance;
    else this.#entries.set(key, { value, chance });
  }

  /** Of the tails it keeps the two ends and the nearest to zero, which `abs` and division turn into ends. */
  scatter(tails: readonly number[]): Scatter {
    const pick = (better: (a: number, b: number) => boolean): number => tails.reduce((a, b) => (better(a, b) ? a : b));
    const kept =
      tails.length > 0 ? [pick((a, b) => a < b), pick((a, b) => a > b), pick((a, b) => Math.abs(a) < Math.abs(b))] : [];
    return {
      entries: [...this.#entries.values()],
      tails: kept.map((tail) => Math.max(-FAR * FAR, Math.min(FAR * FAR, tail))),
    };
  }
}

function applyOdds(mapper: Mapper, odds: Odds, budget: Budget): Odds {
  if ('chances' in odds && mapper !== 'abs') return mapper === 'negate' ? negated(odds) : odds;
  const { entries, tails } = scattered(odds, budget);
  budget.spend(COST.ratio * entries.length);
  const totals = new ChanceTotals();
  for (const { value, chance } of entries) totals.add(apply(mapper, value), chance);
  const turning = mapper === 'abs' && tailsMayHoldZero(entries, tails) ? [0] : [];
  return totals.scatter([...turning, ...tails.map((tail) => FLOAT_OPERATIONS[mapper](tail))]);
}

function combineOdds(combiner: Combiner, left: Odds, right: Odds, budget: Budget): Odds {
  if ('chances' in left && 'chances' in right && (combiner === '+' || combiner === '-')) {
    return plus(left, combiner === '+' ? right : negated(right), budget);
  }
  const [a, b] = [scattered(left, budget), scattered(right, budget)];
  if (combiner === '/' && tailsMayHoldZero(b.entries, b.tails)) throw dividesByZero();
  const fractional = combiner === '/' || [a, b].some(({ entries }) => entries.some(({ value }) => value.under > 1));
  budget.spend(
    COST.ratio * (fractional ? 3 : 1) * (a.entries.length + a.tails.length) * (b.entries.length + b.tails.length),
  );
  const totals = new ChanceTotals();
  for (const x of a.entries) {
    for (const y of b.entries) totals.add(combine(combiner, x.value, y.value), x.chance * y.chance);
  }
  const every = ({ entries, tails }: Scatter): number[] => [
    ...tails,
    ...entries.map(({ value }) => value.over / value.under),
  ];
  const operation = FLOAT_OPERATIONS[combiner];
  return totals.scatter([
    ...a.tails.flatMap((x) => every(b).map((y) => operation(x, y))),
    ...b.tails.flatMap((y) => every(a).map((x) => operation(x, y))),
  ]);
}

/** Computes an expression's odds exactly, or refuses it if that would take too long. */
export function distributionOf(expression: Expression, steps = FULL_BUDGET): Distribution {
  const budget = new Budget(steps);
  const odds = evaluate<Odds>(expression, {
    number: certainly,
    dice: (term) => termSpread(term, budget),
    apply: (mapper, operand) => applyOdds(mapper, operand, budget),
    combine: (combiner, left, right) => combineOdds(combiner, left, right, budget),
  });
  const { entries, tails } = scattered(odds, budget);
  budget.spend(COST.ratio * entries.length);
  const outcomes = entries
    .map(({ value, chance }) => ({ value: apply('floor', value).over, chance }))
    .sort((a, b) => a.value - b.value);
  const ends = [...tails, ...[outcomes[0], outcomes.at(-1)].flatMap((outcome) => outcome?.value ?? [])];
  const open = (end: number): number => (Math.abs(end) > Number.MAX_SAFE_INTEGER ? end * Infinity : end + 0);
  // Measured from the first total, or a large constant would magnify the rounding in the chances.
  const base = outcomes[0]?.value ?? 0;
  const mean = base + outcomes.reduce((total, { value, chance }) => total + (value - base) * chance, 0);
  return { outcomes, least: open(Math.min(...ends)), most: open(Math.max(...ends)), mean };
}

/** The chance of a total in `span`, and of one outside it. Either is 0 only when it cannot happen. */
export function chanceWithin({ outcomes, least, most }: Distribution, span: Span): { chance: number; against: number } {
  if (span.from <= least && span.to >= most) return { chance: 1, against: 0 };
  const inside = outcomes.filter(({ value }) => within(value, span));
  const inGap = inside.length === 0 && span.from > (outcomes[0]?.value ?? 0) && span.to < (outcomes.at(-1)?.value ?? 0);
  if (span.from > most || span.to < least || inGap) return { chance: 0, against: 1 };
  const total = (some: TotalChance[]): number => some.reduce((sum, { chance }) => sum + chance, Number.MIN_VALUE);
  return { chance: total(inside), against: total(outcomes.filter(({ value }) => !within(value, span))) };
}

export interface TestOdds {
  distribution: Distribution;
  /** The values that pass. */
  span: Span;
  /** The target has dice, so the distribution is of the total less the target. */
  opposed: boolean;
}

export function oddsOfTest(expression: Expression, { comparison, target }: Test): TestOdds {
  if (termsOf(target).length === 0) {
    const span = spanOf(comparison, distributionOf(target).least);
    return { distribution: distributionOf(expression), span, opposed: false };
  }
  const floored = (side: Expression): Expression => ({ type: 'call', name: 'floor', operands: [side] });
  const margin: Expression = { type: 'binary', operator: '-', left: floored(expression), right: floored(target) };
  return { distribution: distributionOf(margin), span: spanOf(comparison, 0), opposed: true };
}
