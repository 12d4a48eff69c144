import { hexDistance } from '../core/hex.js';
import type { Starship } from '../starships/starship.js';
import { areEnemies } from './sides.js';
import type { Position } from './state.js';

type Placed = Starship & { position: Position };

/** The ship's enemies among `ships`, the nearest first. */
export function enemiesWithin(
  ships: readonly Placed[],
  ship: Placed,
  reach: number,
): { target: Placed; range: number }[] {
  const near: { target: Placed; range: number }[] = [];
  for (const target of ships) {
    const range = hexDistance(ship.position.hex, target.position.hex);
    if (range <= reach && areEnemies(ship, target)) near.push({ target, range });
  }
  return near.sort((a, b) => a.range - b.range);
}
