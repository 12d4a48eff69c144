import { hexDistance } from '../core/hex.js';
import { areEnemies, type PlacedShip } from './sides.js';

/** The ship's enemies among `ships`, the nearest first. */
export function enemiesWithin(
  ships: readonly PlacedShip[],
  ship: PlacedShip,
  reach: number,
): { target: PlacedShip; range: number }[] {
  const near: { target: PlacedShip; range: number }[] = [];
  for (const target of ships) {
    const range = hexDistance(ship.position.hex, target.position.hex);
    if (range <= reach && areEnemies(ship, target)) near.push({ target, range });
  }
  return near.sort((a, b) => a.range - b.range);
}
