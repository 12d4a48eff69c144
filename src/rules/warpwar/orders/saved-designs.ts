import { parseLabel } from '../../core/names.js';
import { quote, Refusal, tried } from '../../core/refusal.js';
import { didYouMean, foldName } from '../../core/spelling.js';
import { checkDesign, parseDesign, parseRatings } from '../design.js';
import type { Plans, SavedDesign } from '../plans.js';
import type { View } from '../view.js';

/** As many as a select holds. */
export const MOST_DESIGNS = 25;

export function findDesign({ designs = [] }: Plans, typed: string): SavedDesign | undefined {
  return designs.find(({ name }) => foldName(name) === foldName(typed));
}

function nearDesigns({ designs = [] }: Plans, typed: string): string | undefined {
  return didYouMean(
    typed,
    designs.map(({ name }) => name),
  );
}

export function designNamed(plans: Plans, typed: string): SavedDesign {
  const saved = findDesign(plans, typed);
  if (saved) return saved;
  throw new Refusal(
    `You have no design called ${quote(typed)}.`,
    nearDesigns(plans, typed) ?? 'To save one, give its ratings as design, such as PD5 B3 S2.',
  );
}

/** Ratings, or a saved design's name. `systemship`, if given, overrules how the design was saved. */
export function readDesign({ plans, rules }: View, typed: string, systemship?: boolean): Omit<SavedDesign, 'name'> {
  const saved = findDesign(plans, typed);
  const warp = systemship === undefined ? (saved?.warp ?? true) : !systemship;
  if (saved) {
    checkDesign(saved.design, rules, warp);
    return { design: saved.design, warp };
  }
  if (tried(() => parseRatings(typed)) instanceof Refusal && nearDesigns(plans, typed)) designNamed(plans, typed);
  return { design: parseDesign(typed, rules, warp), warp };
}

export function forgetDesign({ designs = [], ...rest }: Plans, name: string): Plans {
  const kept = designs.filter((each) => foldName(each.name) !== foldName(name));
  return kept.length > 0 ? { ...rest, designs: kept } : rest;
}

/** It takes the place of any design of the same name. */
export function saveDesign(plans: Plans, { name: typed, ...ship }: SavedDesign): { plans: Plans; saved: SavedDesign } {
  const name = parseLabel(typed, 'name');
  if (!(tried(() => parseRatings(name)) instanceof Refusal) || foldName(name) === 'none') {
    throw new Refusal(`In an order, ${quote(name)} would not be read as a name.`, 'Choose another, such as Lancer.');
  }
  if (name.includes('·')) throw new Refusal('A design’s name cannot hold a middle dot.', 'Leave it out.');
  const { designs = [] } = forgetDesign(plans, name);
  if (designs.length >= MOST_DESIGNS) {
    throw new Refusal(`A player saves up to ${MOST_DESIGNS} designs.`, 'Delete one, by giving none as its design.');
  }
  const saved = { name, ...ship };
  return { plans: { ...plans, designs: [...designs, saved] }, saved };
}
