import { LRUCache } from 'lru-cache';
import type { Ship } from '../rules/core/ship.js';

/** By their JSON: some 20,000 tracks. */
const SHARED = new LRUCache<string, object>({ maxSize: 500_000, sizeCalculation: (_, text) => text.length });

/** Tracks and mounts would be most of a ship's memory, so equal ones become one object. */
function shared(value: object): object {
  const text = JSON.stringify(value);
  const known = SHARED.get(text);
  if (!known) SHARED.set(text, value);
  return known ?? value;
}

/** It changes the ship, which must be newly parsed. */
export function shareStats(ship: Ship, names = Object.keys(ship.stats)): Ship {
  const stats: Record<string, unknown> = ship.stats;
  for (const name of names) if (typeof stats[name] === 'object') stats[name] = shared(stats[name] as object);
  return ship;
}
