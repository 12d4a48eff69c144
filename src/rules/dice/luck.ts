import { type Die, sum } from './dice.js';

interface DieRecord {
  sides: number;
  count: number;
  mean: number;
  expected: number;
}

export interface Luck {
  /** The most-rolled die first. */
  bySides: DieRecord[];
  /** How far all the faces together lie from expectation, in standard deviations, with every die weighing the same. */
  deviations: number;
}

/** Undefined when there are no dice that could have come up differently. */
export function luckOf(all: readonly Die[]): Luck | undefined {
  const tallies = new Map<number, { count: number; total: number }>();
  for (const { sides, face } of all) {
    const { count, total } = tallies.get(sides) ?? { count: 0, total: 0 };
    if (sides > 1) tallies.set(sides, { count: count + 1, total: total + face });
  }
  if (tallies.size === 0) return undefined;
  const bySides = [...tallies].map(([sides, { count, total }]) => ({
    sides,
    count,
    mean: total / count,
    expected: (sides + 1) / 2,
  }));
  const scores = bySides.map(
    ({ sides, count, mean, expected }) => (count * (mean - expected)) / Math.sqrt((sides ** 2 - 1) / 12),
  );
  return {
    bySides: bySides.toSorted((a, b) => b.count - a.count),
    deviations: sum(scores) / Math.sqrt(sum(bySides.map(({ count }) => count))),
  };
}
