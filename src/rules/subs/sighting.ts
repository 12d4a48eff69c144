import type { Game } from '../core/game.js';
import { angleOffNose, isWithin, normalHeading, type Point, TOLERANCE } from '../map/open-geometry.js';
import type { Sighting } from '../map/positions.js';
import { spotOf } from '../map/spots.js';
import { subSetting } from './settings.js';
import type { Sub } from './state.js';

/** Every arc ends on a whole degree, so a bearing that is on an edge must be exact. */
function snapped(degrees: number): number {
  return isWithin(Math.abs(degrees - Math.round(degrees)), 0) ? Math.round(degrees) : degrees;
}

/** The straight line, rounded up, where one end is `rise` inches above the other. */
export function rangeThroughWater(from: Point, to: Point, rise: number): number {
  return Math.max(0, Math.ceil(Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2 + rise ** 2) - TOLERANCE));
}

/**
 * The bearing is clockwise from the bow as seen from
 * above, and undefined for a target right over or under the sub. Undefined unless both are on the open table.
 */
export function subSighting(game: Game, sub: Sub, target: Sub): Sighting | undefined {
  const [from, to] = [spotOf(game, sub), spotOf(game, target)];
  if (!from || !to) return undefined;
  const rise = (sub.stats.depth - target.stats.depth) * subSetting(game.settings, 'subs.level-range');
  const angle = angleOffNose(from, to);
  return {
    range: rangeThroughWater(from, to, rise),
    bearing: angle === undefined ? undefined : normalHeading(snapped(angle)),
    shields: [],
  };
}
