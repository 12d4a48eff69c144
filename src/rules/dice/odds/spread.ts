import { type Budget, COST } from './budget.js';

function addInto(target: Float64Array, offset: number, source: Float64Array, weight: number): void {
  for (let index = 0; index < source.length; index++) {
    target[offset + index] = (target[offset + index] as number) + (source[index] as number) * weight;
  }
}

/**
 * Adds `source` into `target` once for each weight: scaled by it, and one place further on than the last. It takes four
 * weights to a pass, which is about three times as fast as one, since reading and writing the arrays is the cost.
 */
export function convolveInto(
  target: Float64Array,
  offset: number,
  source: Float64Array,
  weights: ArrayLike<number>,
): void {
  const { length } = source;
  let done = 0;
  for (; done + 4 <= weights.length; done += 4) {
    const a = weights[done] as number;
    const b = weights[done + 1] as number;
    const c = weights[done + 2] as number;
    const d = weights[done + 3] as number;
    let oneBack = 0;
    let twoBack = 0;
    let threeBack = 0;
    for (let index = 0, at = offset + done; index < length + 3; index++, at++) {
      const here = index < length ? (source[index] as number) : 0;
      target[at] = (target[at] as number) + here * a + oneBack * b + twoBack * c + threeBack * d;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = here;
    }
  }
  for (; done < weights.length; done++) addInto(target, offset + done, source, weights[done] as number);
}

/** Ends this unlikely are left out of the array, which keeps it short. They are far below a double's precision. */
const NEGLIGIBLE = 1e-30;

/** Chances of whole numbers, from `low` up. They need not add up to 1. */
export interface Spread {
  low: number;
  chances: Float64Array;
  /** The true extremes, which may lie outside the array. */
  least: number;
  most: number;
}

/** A spread, moved up by `shift` and scaled by `weight`. */
export interface SpreadPart {
  spread: Spread;
  shift: number;
  weight: number;
}

export function certainly(value: number): Spread {
  return { low: value, chances: Float64Array.of(1), least: value, most: value };
}

export const ZERO = certainly(0);

function trimmed({ low, chances, least, most }: Spread): Spread {
  let start = 0;
  let end = chances.length;
  while (end > start && (chances[end - 1] as number) < NEGLIGIBLE) end--;
  while (start < end && (chances[start] as number) < NEGLIGIBLE) start++;
  return {
    low: low + start,
    chances: end - start === chances.length ? chances : chances.subarray(start, end),
    least,
    most,
  };
}

function weightOf({ weight }: SpreadPart): number {
  return weight;
}

/** Any one of the parts happens. Each must be possible, however small its weight, since each widens the extremes. */
export function either(parts: readonly SpreadPart[], budget: Budget): Spread {
  let [low, high, least, most, steps] = [Infinity, -Infinity, Infinity, -Infinity, COST.array];
  const likely = parts.filter(({ spread, weight }) => weight >= NEGLIGIBLE && spread.chances.length > 0);
  for (const { spread, shift } of parts) {
    least = Math.min(least, spread.least + shift);
    most = Math.max(most, spread.most + shift);
  }
  for (const { spread, shift } of likely) {
    low = Math.min(low, spread.low + shift);
    high = Math.max(high, spread.low + shift + spread.chances.length);
    steps += spread.chances.length;
  }
  const length = Math.max(0, high - low);
  budget.spend(1.5 * steps + 4 * length + COST.part * parts.length);
  const chances = new Float64Array(length);
  for (let from = 0, to = 1; from < likely.length; from = to++) {
    const { spread, shift, weight } = likely[from] as SpreadPart;
    const offset = spread.low + shift - low;
    // A die's faces move one spread up by one, then two, and so on. Such a run of parts is added as one.
    while (likely[to]?.spread === spread && (likely[to] as SpreadPart).shift - shift === to - from) to++;
    if (to - from === 1) addInto(chances, offset, spread.chances, weight);
    else convolveInto(chances, offset, spread.chances, likely.slice(from, to).map(weightOf));
  }
  return trimmed({ low: length > 0 ? low : least, chances, least, most });
}

/** The sum of two independent values. */
export function plus(a: Spread, b: Spread, budget: Budget): Spread {
  const [short, long] = a.chances.length < b.chances.length ? [a.chances, b.chances] : [b.chances, a.chances];
  budget.spend(COST.array + (short.length + 2) * long.length);
  const chances = new Float64Array(Math.max(0, short.length + long.length - 1));
  convolveInto(chances, 0, long, short);
  return trimmed({ low: a.low + b.low, chances, least: a.least + b.least, most: a.most + b.most });
}

/** The sum of `count` independent copies. */
export function copies(spread: Spread, count: number, budget: Budget): Spread {
  if (count <= 1) return count === 1 ? spread : ZERO;
  const half = copies(spread, Math.floor(count / 2), budget);
  const even = plus(half, half, budget);
  return count % 2 === 0 ? even : plus(even, spread, budget);
}

export function negated({ low, chances, least, most }: Spread): Spread {
  return { low: 1 - low - chances.length, chances: chances.toReversed(), least: 0 - most, most: 0 - least };
}

export function massOf({ chances }: Spread): number {
  let mass = 0;
  for (let index = 0; index < chances.length; index++) mass += chances[index] as number;
  return mass;
}

export interface TotalChance {
  value: number;
  chance: number;
}

/** The values that have a chance, lowest first. */
export function outcomesOf({ low, chances }: Spread): TotalChance[] {
  const outcomes: TotalChance[] = [];
  chances.forEach((chance, index) => {
    if (chance > 0) outcomes.push({ value: low + index, chance });
  });
  return outcomes;
}

/** Adds up the chances of outcomes that `resultOf` makes alike, keeping their order. */
export function grouped(outcomes: readonly TotalChance[], resultOf: (value: number) => number): TotalChance[] {
  const groups = new Map<number, TotalChance & { error: number }>();
  for (const { value: face, chance } of outcomes) {
    const value = resultOf(face);
    const group = groups.get(value) ?? { value, chance: 0, error: 0 };
    // Kahan's summation: the rounding in ten thousand additions would be multiplied by each of a thousand dice.
    const corrected = chance - group.error;
    const total = group.chance + corrected;
    group.error = total - group.chance - corrected;
    group.chance = total;
    groups.set(value, group);
  }
  return [...groups.values()];
}

/** Each outcome as a step onward from `spread`. */
export function stepsFrom(spread: Spread, outcomes: readonly TotalChance[]): SpreadPart[] {
  return outcomes.map(({ value, chance }) => ({ spread, shift: value, weight: chance }));
}
