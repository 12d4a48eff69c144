import { tableWith } from '../support/table.js';

/** A table with the cruiser Kestrel (15+15, cost 1, rated 5-6), changed by `stats`, after the given lines. */
export function kestrelWith(stats, ...lines) {
  return tableWith(`/ship add Kestrel stats:${stats}`, ...lines);
}

export async function speedOf(table, name = 'Kestrel') {
  return (await table.ship(name)).stats.speed;
}

export async function speedsSuggested({ dispatcher, origin }, options = {}) {
  return dispatcher.suggest({ ...origin, name: 'speed', options: { speed: '', ...options }, focused: 'speed' });
}

/** Entered dice for a moving ship's breakdown, after the roll itself: facing A, no tumble, and two hull hits. */
export const STALL = '1,2,3,4,3,4';

/**
 * The rules for a change of speed, written out again from the source so as to share nothing with the product.
 * Gives the points that it costs, or undefined if it is illegal.
 */
export function referenceCost({ boxes, over, under, x }, from, to) {
  const generated = Math.floor((boxes * under) / over);
  const top = Math.min(30, generated);
  if ((from < 0 && to > 0) || (from > 0 && to < 0) || to < -top) return undefined;
  if (Math.abs(to) > 2 * Math.abs(from) && Math.abs(to) > Math.abs(from) + 10) return undefined;
  if (from <= top && to <= top) return Math.abs(to);
  let share = 2;
  if (to > 2 * top) share = 3;
  if (to > 3 * top) share = x && to > 6 * boxes ? 9 : 6;
  const points = Math.floor((2 * top + share) / (2 * share)) + Math.abs(to - from);
  return points <= generated ? points : undefined;
}
