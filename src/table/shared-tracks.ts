import type { Ship } from '../rules/core/ship.js';

/** Longer tracks are rare, and are not shared, which bounds how many are kept. */
const LONGEST = 127;
const TRACKS = new Map<number, object>();

function shared(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(shared);
  const { left, full } = value as { left?: number; full?: number };
  if (left === undefined || full === undefined || left < 0 || left > full || full > LONGEST) return value;
  const key = full * (LONGEST + 1) + left;
  if (!TRACKS.has(key)) TRACKS.set(key, value);
  return TRACKS.get(key);
}

/** Tracks are most of a ship's memory, so equal ones become one object. It changes the ship, which must be newly parsed. */
export function shareTracks(ship: Ship): Ship {
  const stats: Record<string, unknown> = ship.stats;
  for (const name in stats) stats[name] = shared(stats[name]);
  return ship;
}
