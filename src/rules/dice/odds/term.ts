import { clamped, scoreOf, type Term } from '../notation/syntax.js';
import { totalOfPool } from '../roll.js';
import { type Budget, COST } from './budget.js';
import { chainOf, firstFaces, freshFaces, splitBy } from './die.js';
import { keepFromExplodingPool, keepFromPool } from './keep.js';
import { copies, either, grouped, outcomesOf, type Spread, stepsFrom, type TotalChance, ZERO } from './spread.js';

/** Stands for an end that explosions leave open. Unlike infinity, it can be multiplied by 0 or taken from itself. */
export const FAR = 1e60;

type Explosion = NonNullable<Term['explode']>;

function fixedPool(term: Term, values: readonly TotalChance[], budget: Budget): Spread {
  budget.spend(COST.face * values.length);
  const die = term.clamp ? grouped(values, (value) => clamped(value, term)) : values;
  if (term.keep) return keepFromPool(term, term.keep, die, budget);
  const scores = term.success ? grouped(die, (value) => scoreOf(value, term)) : die;
  return copies(either(stepsFrom(ZERO, scores), budget), term.count, budget);
}

function explodingPool(term: Term, { on, compound }: Explosion, budget: Budget): Spread {
  if (compound) return fixedPool(term, outcomesOf(chainOf(term, on, (face) => face, budget)), budget);
  if (term.keep?.count === 0 && !term.keep.drop) return ZERO;
  if (term.keep && term.keep.count > 0) return keepFromExplodingPool(term, term.keep, on, budget);
  return copies(
    chainOf(term, on, (face) => scoreOf(clamped(face, term), term), budget),
    term.count,
    budget,
  );
}

/** One face for each score, or for a sum the lowest and the highest. */
function representativeFaces(term: Term, faces: readonly TotalChance[]): number[] {
  const values = faces.map(({ value }) => value);
  const byScore = term.success
    ? new Map(values.map((face) => [scoreOf(clamped(face, term), term), face])).values()
    : [];
  return [...new Set([...values.slice(0, 1), ...values.slice(-1), ...byScore])];
}

/** Totals that only chains longer than those summed can reach, such as the open top of `d6!`. */
function farTotals(term: Term, { on, compound }: Explosion, budget: Budget): number[] {
  const { exploding, ending } = splitBy(freshFaces(term, budget), on);
  const triggers = representativeFaces(term, exploding);
  const times = (count: number, value: number): number[] => new Array(count).fill(value);
  if (compound) {
    const signs = triggers.map(Math.sign);
    const targets = [term.success?.on.from ?? 0, term.success?.failOn?.from ?? 0].filter(
      (target) => Math.abs(target) > term.sides && signs.includes(Math.sign(target)),
    );
    const values = [...signs.filter(Boolean).map((sign) => sign * FAR), ...targets];
    return values.map((value) => totalOfPool(term, times(term.count, value)));
  }
  if (!term.keep || term.keep.drop) return triggers.flatMap((face) => scoreOf(clamped(face, term), term) * FAR || []);
  const { count } = term.keep;
  budget.spend(COST.face * (count + term.count) * 25);
  return triggers.flatMap((face) =>
    representativeFaces(term, ending).map((last) =>
      totalOfPool(term, [...times(count, face), ...times(term.count, last)]),
    ),
  );
}

export function termSpread(term: Term, budget: Budget): Spread {
  if (term.count === 0) return ZERO;
  const first = firstFaces(term, budget);
  const { explode } = term;
  if (!explode || splitBy(first, explode.on).exploding.length === 0) return fixedPool(term, first, budget);
  const spread = explodingPool(term, explode, budget);
  const far = farTotals(term, explode, budget);
  return { ...spread, least: Math.min(spread.least, ...far), most: Math.max(spread.most, ...far) };
}
