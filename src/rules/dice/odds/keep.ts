import { scoreOf, type Term } from '../notation/syntax.js';
import { type Budget, COST } from './budget.js';
import { either, type Spread, type SpreadPart, type TotalChance, ZERO } from './spread.js';

/** The chance of exactly 0, 1, … `most` − 1 of `dice` showing a face, and then of `most` or more. */
function countChances(dice: number, chance: number, most: number): number[] {
  const chances = new Array<number>(most + 1).fill(0);
  // In logarithms, since with a thousand dice the ends of the binomial are too small for a double.
  const logOdds = Math.log(chance) - Math.log1p(-chance);
  let log = dice * Math.log1p(-chance);
  for (let count = 0; count <= dice; count++) {
    const slot = Math.min(count, most);
    chances[slot] = (chances[slot] as number) + Math.exp(log);
    log += Math.log((dice - count) / (count + 1)) + logOdds;
  }
  return chances;
}

/**
 * Keeps or drops from a pool of a fixed size. It goes through the values from the kept end, tracking how many dice
 * have shown one so far; once the kept places are full, the other dice no longer matter.
 */
export function keepFromPool(
  term: Term,
  keep: NonNullable<Term['keep']>,
  die: readonly TotalChance[],
  budget: Budget,
): Spread {
  const places = keep.drop ? Math.max(0, term.count - keep.count) : Math.min(term.count, keep.count);
  if (places === 0) return ZERO;
  const values = (keep.end === 'highest') === keep.drop ? die : die.toReversed();
  const massFrom = values.map(() => 0);
  for (let index = values.length - 1; index >= 0; index--)
    massFrom[index] = (values[index]?.chance ?? 0) + (massFrom[index + 1] ?? 0);

  const full: SpreadPart[] = [];
  let filled = [ZERO];
  for (const [index, { value, chance }] of values.entries()) {
    const score = scoreOf(value, term);
    const share = Math.min(1 - Number.EPSILON, chance / (massFrom[index] ?? chance));
    const last = index === values.length - 1;
    for (const taken of filled.keys()) budget.spend(COST.face * (last ? 1 : term.count - taken + 1));
    const next = Array.from({ length: last ? 0 : places }, (): SpreadPart[] => []);
    for (const [taken, spread] of filled.entries()) {
      const free = places - taken;
      const chances = last ? [] : countChances(term.count - taken, share, free);
      full.push({ spread, shift: free * score, weight: chances[free] ?? 1 });
      for (let count = 0; count < free && !last; count++) {
        next[taken + count]?.push({ spread, shift: count * score, weight: chances[count] ?? 0 });
      }
    }
    filled = next.map((parts) => either(parts, budget));
  }
  return either(full, budget);
}
