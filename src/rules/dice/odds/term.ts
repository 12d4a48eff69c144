import { clamped, facesOf, type Span, scoreOf, type Term, within } from '../notation/syntax.js';
import { totalOfPool } from '../roll.js';
import { type Budget, COST } from './budget.js';
import {
  copies,
  either,
  grouped,
  massOf,
  outcomesOf,
  type Spread,
  type SpreadPart,
  stepsFrom,
  type TotalChance,
  ZERO,
} from './spread.js';

/** Explosions are followed until this little is left of each die, so under 10⁻¹² of a thousand. */
const DIE_TAIL = 5e-16;

/** A die added by an explosion, which is never rerolled. */
function freshFaces(term: Term, budget: Budget): TotalChance[] {
  budget.spend(COST.face * term.sides);
  const { from } = facesOf(term);
  return Array.from({ length: term.sides }, (_, index) => ({ value: from + index, chance: 1 / term.sides }));
}

/** One of the term's own dice, once it has been rerolled. */
function firstFaces(term: Term, budget: Budget): TotalChance[] {
  const faces = freshFaces(term, budget);
  const { reroll } = term;
  if (!reroll) return faces;
  const staying = faces.filter(({ value }) => !within(value, reroll.on));
  if (reroll.again) return staying.map(({ value }) => ({ value, chance: 1 / staying.length }));
  const rerolled = (faces.length - staying.length) / faces.length;
  return faces.map(({ value, chance }) => ({
    value,
    chance: chance * (rerolled + (within(value, reroll.on) ? 0 : 1)),
  }));
}

function splitBy(faces: readonly TotalChance[], trigger: Span): { exploding: TotalChance[]; ending: TotalChance[] } {
  return {
    exploding: faces.filter(({ value }) => within(value, trigger)),
    ending: faces.filter(({ value }) => !within(value, trigger)),
  };
}

/** The sum of `worthOf` over one die and all the dice that it explodes into. */
function chainOf(term: Term, trigger: Span, valueOfFace: (face: number) => number, budget: Budget): Spread {
  const worths = (faces: TotalChance[]): Record<'exploding' | 'ending', TotalChance[]> => {
    const { exploding, ending } = splitBy(faces, trigger);
    return { exploding: grouped(exploding, valueOfFace), ending: grouped(ending, valueOfFace) };
  };
  const fresh = worths(freshFaces(term, budget));
  const ended: SpreadPart[] = [];
  let live = ZERO;
  for (let faces = worths(firstFaces(term, budget)); massOf(live) > DIE_TAIL; faces = fresh) {
    if (faces.ending.length > 0)
      ended.push({ spread: either(stepsFrom(live, faces.ending), budget), shift: 0, weight: 1 });
    if (faces.exploding.length === 0) break;
    live = either(stepsFrom(live, faces.exploding), budget);
  }
  return either(ended, budget);
}

type Keep = NonNullable<Term['keep']>;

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
function keepFromPool(term: Term, keep: Keep, die: readonly TotalChance[], budget: Budget): Spread {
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

/*
 * Keeping or dropping k dice from a pool that explosions grow. The k-th die from the chosen end has some value, the
 * edge. For each edge in turn, dice are added one at a time while tracking how many lie beyond it (which must stay
 * under k) and how many have reached it (which must come to k). Given the edge, each die's worth is fixed.
 */

/** Faces that lie alike about the edge, as their worths. */
interface Band {
  beyond: 0 | 1;
  reached: 0 | 1;
  worths: TotalChance[];
}

/** Spreads of the total so far, by `beyond * (k + 1) + reached`. */
type Tallies = Map<number, Spread>;

function bandsOf(faces: readonly TotalChance[], term: Term, { end, drop }: Keep, edge: number, budget: Budget): Band[] {
  budget.spend(3 * COST.face * faces.length);
  const edgeScore = Number.isFinite(edge) ? scoreOf(edge, term) : 0;
  const sideOf = (face: number): number => Math.sign(clamped(face, term) - edge) * (end === 'highest' ? 1 : -1);
  const valueOfFace = (face: number): number => {
    const score = scoreOf(clamped(face, term), term);
    if (drop) return sideOf(face) < 0 ? score : edgeScore;
    return sideOf(face) > 0 ? score - edgeScore : 0;
  };
  return [1, 0, -1].map((side) => ({
    beyond: side > 0 ? 1 : 0,
    reached: side >= 0 ? 1 : 0,
    worths: grouped(
      faces.filter(({ value }) => sideOf(value) === side),
      valueOfFace,
    ),
  }));
}

function addDie(
  tallies: Tallies,
  bands: readonly Band[],
  places: number,
  into: Map<number, SpreadPart[]>,
): Map<number, SpreadPart[]> {
  for (const [key, spread] of tallies) {
    for (const band of bands) {
      const beyond = Math.floor(key / (places + 1)) + band.beyond;
      if (beyond >= places || band.worths.length === 0) continue;
      const next = beyond * (places + 1) + Math.min(places, (key % (places + 1)) + band.reached);
      const parts = into.get(next) ?? [];
      for (const { value, chance } of band.worths) parts.push({ spread, shift: value, weight: chance });
      into.set(next, parts);
    }
  }
  return into;
}

function settled(parts: Map<number, SpreadPart[]>, budget: Budget): Tallies {
  return new Map([...parts].map(([key, each]) => [key, either(each, budget)]));
}

function talliesAt(term: Term, keep: Keep, trigger: Span, edge: number, budget: Budget): Tallies {
  const [first, fresh] = [firstFaces(term, budget), freshFaces(term, budget)].map((faces) => {
    const { exploding, ending } = splitBy(faces, trigger);
    return {
      exploding: bandsOf(exploding, term, keep, edge, budget),
      ending: bandsOf(ending, term, keep, edge, budget),
    };
  });
  let tallies: Tallies = new Map([[0, ZERO]]);
  for (let die = 0; die < term.count; die++) {
    const ended = new Map<number, SpreadPart[]>();
    let live = tallies;
    for (
      let bands = first;
      bands && [...live.values()].reduce((mass, each) => mass + massOf(each), 0) > DIE_TAIL / term.sides;
      bands = fresh
    ) {
      budget.spend(COST.array * (live.size + 4));
      addDie(live, bands.ending, keep.count, ended);
      live = settled(addDie(live, bands.exploding, keep.count, new Map()), budget);
    }
    tallies = settled(ended, budget);
  }
  return tallies;
}

function keepFromExplodingPool(term: Term, keep: Keep, trigger: Span, budget: Budget): Spread {
  const edges = grouped(freshFaces(term, budget), (face) => clamped(face, term)).map(({ value }) => value);
  const parts = edges.flatMap((edge): SpreadPart[] =>
    [...talliesAt(term, keep, trigger, edge, budget)]
      .filter(([key]) => key % (keep.count + 1) === keep.count)
      .map(([, spread]) => ({ spread, shift: (keep.drop ? -1 : 1) * keep.count * scoreOf(edge, term), weight: 1 })),
  );
  // A pool that ends with fewer than k dice has no edge: every die lies beyond it.
  const noEdge = keep.end === 'highest' ? -Infinity : Infinity;
  const short = keep.count > term.count ? [...talliesAt(term, keep, trigger, noEdge, budget).values()] : [];
  return either([...parts, ...short.map((spread) => ({ spread, shift: 0, weight: 1 }))], budget);
}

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
function sampleFaces(term: Term, faces: readonly TotalChance[]): number[] {
  const values = faces.map(({ value }) => value);
  const byScore = term.success
    ? new Map(values.map((face) => [scoreOf(clamped(face, term), term), face])).values()
    : [];
  return [...new Set([...values.slice(0, 1), ...values.slice(-1), ...byScore])];
}

/** Totals that only chains longer than those summed can reach, such as the open top of `d6!`. */
function farTotals(term: Term, { on, compound }: Explosion, budget: Budget): number[] {
  const { exploding, ending } = splitBy(freshFaces(term, budget), on);
  const triggers = sampleFaces(term, exploding);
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
    sampleFaces(term, ending).map((last) => totalOfPool(term, [...times(count, face), ...times(term.count, last)])),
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
