import { totalLeft } from '../ships/count.js';
import type { Starship } from '../ships/ship.js';

const STANDARD_SPEED_LIMIT = 30;

export function warpBoxes(ship: Starship): number {
  return totalLeft(ship.stats.warp);
}

export function topStandardSpeed(ship: Starship): number {
  const { over, under } = ship.stats['move-cost'];
  return Math.min(STANDARD_SPEED_LIMIT, Math.floor((warpBoxes(ship) * under) / over));
}

/** A craft with no warp engines is never at transwarp, however fast it goes. */
export function needsTranswarp(ship: Starship): boolean {
  return ship.stats.warp.length > 0 && ship.stats.speed > topStandardSpeed(ship);
}
