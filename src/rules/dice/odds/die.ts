import { facesOf, type Span, type Term, within } from '../notation/syntax.js';
import { type Budget, COST } from './budget.js';
import { either, grouped, massOf, type Spread, type SpreadPart, stepsFrom, type TotalChance, ZERO } from './spread.js';

/** Explosions are followed until this little is left of each die, so under 10⁻¹² of a thousand. */
export const DIE_TAIL = 5e-16;

/** A die added by an explosion, which is never rerolled. */
export function freshFaces(term: Term, budget: Budget): TotalChance[] {
  budget.spend(COST.face * term.sides);
  const { from } = facesOf(term);
  return Array.from({ length: term.sides }, (_, index) => ({ value: from + index, chance: 1 / term.sides }));
}

/** One of the term's own dice, once it has been rerolled. */
export function firstFaces(term: Term, budget: Budget): TotalChance[] {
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

export function splitBy(
  faces: readonly TotalChance[],
  trigger: Span,
): { exploding: TotalChance[]; ending: TotalChance[] } {
  return {
    exploding: faces.filter(({ value }) => within(value, trigger)),
    ending: faces.filter(({ value }) => !within(value, trigger)),
  };
}

/** The sum of `worthOf` over one die and all the dice that it explodes into. */
export function chainOf(term: Term, trigger: Span, valueOfFace: (face: number) => number, budget: Budget): Spread {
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
