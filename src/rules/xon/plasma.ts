import type { Dice } from '../dice/dice.js';
import { lose } from '../ships/count.js';
import { type Starship, withStats } from '../ships/ship.js';
import { loseSuperstructure } from './hull.js';
import type { Transit } from './state.js';

export const PLASMA_POINTS: Record<Transit['through'], number> = { vortex: 24, wormhole: 32 };

/** By the face of a d10. */
const LOCATIONS = [
  'shield generator',
  'beam weapon',
  'missile weapon',
  'engine',
  'engine',
  'engine',
  'superstructure',
  'superstructure',
  'superstructure',
  'sensors',
] as const;

type Location = (typeof LOCATIONS)[number];

export interface PlasmaHit {
  points: number;
  /** None if the shields stopped it all. */
  roll: { face: number; location: Location; chance: number } | undefined;
  before: Starship;
  after: Starship;
}

function strike(ship: Starship, location: Location, points: number): Starship {
  const { stats } = ship;
  switch (location) {
    case 'shield generator':
      return withStats(ship, { 'shield-generators': lose(stats['shield-generators'], 1) });
    case 'beam weapon':
      return withStats(ship, { phaser: lose(stats.phaser, 1) });
    case 'missile weapon':
      return withStats(ship, { torp: lose(stats.torp, 1) });
    case 'sensors':
      return withStats(ship, { sensor: lose(stats.sensor, stats.sensor.left) });
    case 'superstructure':
      return loseSuperstructure(ship, points);
    case 'engine': {
      const power = lose(stats.power, points);
      const impulse = stats['impulse-power'];
      return withStats(ship, { power, 'impulse-power': { ...impulse, left: Math.min(impulse.left, power.left) } });
    }
  }
}

export function plasmaHit(ship: Starship, through: Transit['through'], shielding: number, dice: Dice): PlasmaHit {
  const points = Math.max(0, PLASMA_POINTS[through] - shielding);
  if (points === 0) return { points, roll: undefined, before: ship, after: ship };
  const face = dice.roll(LOCATIONS.length);
  const location = LOCATIONS[face - 1] as Location;
  const chance = LOCATIONS.filter((each) => each === location).length / LOCATIONS.length;
  return { points, roll: { face, location, chance }, before: ship, after: strike(ship, location, points) };
}
