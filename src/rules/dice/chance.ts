export const D6_FACES = [1, 2, 3, 4, 5, 6] as const;

/** The total of each of the 36 ways that two d6 can fall. */
export const TWO_D6_TOTALS: readonly number[] = D6_FACES.flatMap((first) => D6_FACES.map((second) => first + second));

/** The share of equally likely outcomes that pass `test`. */
export function chanceOf<Outcome>(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): number {
  return outcomes.filter(test).length / outcomes.length;
}

export function d6AtLeast(least: number): number {
  return chanceOf(D6_FACES, (face) => face >= least);
}

/** The chance of each number of successes, from 0 to `trials`. */
export function binomial(trials: number, chance: number): number[] {
  let chances = [1];
  for (let trial = 0; trial < trials; trial++) {
    const before = chances;
    chances = [...before, 0].map((same, successes) => same * (1 - chance) + (before[successes - 1] ?? 0) * chance);
  }
  return chances;
}
