import { lose } from '../core/count.js';
import { type Game, shipsOf } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { warpOf } from './chase-state.js';
import { loseSuperstructure, phaseMovement, QUARTER_IMPULSE, requireMovement, sublightOf } from './power.js';
import type { Transit } from './state.js';
import { requireOpen } from './wormhole.js';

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
  return locatedHit(ship, Math.max(0, PLASMA_POINTS[through] - shielding), dice);
}

/** Rolls where the points land. A weapon's hit is located as plasma's is. */
export function locatedHit(ship: Starship, points: number, dice: Dice): PlasmaHit {
  if (points === 0) return { points, roll: undefined, before: ship, after: ship };
  const face = dice.roll(LOCATIONS.length);
  const location = LOCATIONS[face - 1] as Location;
  const chance = LOCATIONS.filter((each) => each === location).length / LOCATIONS.length;
  return { points, roll: { face, location, chance }, before: ship, after: strike(ship, location, points) };
}

export const TRANSIT_COST: Record<Transit['through'], number> = { vortex: 3, wormhole: 6 };

/** One phase of a transit. */
export interface TransitPhase {
  type: 'passage';
  /** As it stood before this phase. */
  transit: Transit;
  /** Afterwards: it has a transit if it is still inside. */
  ship: Starship;
  movement: number;
  paid: number;
  /** The d6 for the way out of a vortex. */
  face: number | undefined;
  hit: PlasmaHit | undefined;
  /** It was played on a map, where no tractor beam lasts into an anomaly. */
  mapped?: { beamsEnded: boolean };
}

export interface InTransit {
  type: 'transit';
  ship: Starship;
  transit: Transit;
}

export interface Approach {
  through: Transit['through'];
  movement: number | undefined;
  /** In c, in place of the ship's own. */
  speed: number | undefined;
  heading: number | undefined;
  shielding: number;
}

function tooFast(game: Game, ship: Starship): boolean {
  return warpOf(game, ship) !== undefined || sublightOf(ship) > QUARTER_IMPULSE;
}

/** A vortex keeps its last point back for the phase after the ship reaches the centre. */
function payable({ through, owed }: Transit, movement: number): number {
  return Math.min(movement, through === 'vortex' && owed > 1 ? owed - 1 : owed);
}

function settled(ship: Starship, transit: Transit, paid: number): Starship {
  const inside = paid < transit.owed && !ship.stats.destroyed;
  return { ...ship, transit: inside ? { ...transit, owed: transit.owed - paid } : undefined };
}

function requireOutside({ name, transit }: Starship): void {
  if (transit)
    throw new Refusal(`${name} is still inside a ${transit.through}.`, '/turn next step:phase carries it on.');
}

export function enterAnomaly(game: Game, ship: Starship, approach: Approach, dice: Dice): TransitPhase {
  const { through, heading, speed } = approach;
  requireOutside(ship);
  if (through === 'wormhole') requireOpen(game);
  const movement = requireMovement(ship, approach.movement);
  const fast = speed === undefined ? tooFast(game, ship) : speed > QUARTER_IMPULSE;
  const hit = fast ? plasmaHit(ship, through, approach.shielding, dice) : undefined;
  const transit = { through, owed: TRANSIT_COST[through], heading, speedSettled: fast || speed !== undefined };
  const paid = payable(transit, movement);
  const after = settled(hit?.after ?? ship, transit, paid);
  return { type: 'passage', transit, ship: after, movement, paid, face: undefined, hit };
}

export function transitsDue(game: Game): InTransit[] {
  return shipsOf(game, 'starship').flatMap((ship) =>
    ship.transit ? [{ type: 'transit', ship, transit: ship.transit }] : [],
  );
}

/** Even a ship with no power drifts a point a phase, so nothing is stuck for good. */
export function continueTransit(
  game: Game,
  { ship, transit }: InTransit,
  figures: Pick<Approach, 'movement' | 'shielding'>,
  dice: Dice,
): TransitPhase {
  const movement = Math.max(1, figures.movement ?? phaseMovement(ship));
  const paid = payable(transit, movement);
  const leaving = paid === transit.owed;
  const face = leaving && transit.through === 'vortex' ? dice.roll(6) : undefined;
  const struck = leaving && !transit.speedSettled && tooFast(game, ship);
  const hit = struck ? plasmaHit(ship, transit.through, figures.shielding, dice) : undefined;
  return { type: 'passage', transit, ship: settled(hit?.after ?? ship, transit, paid), movement, paid, face, hit };
}

export function exitTurn(face: number): number {
  return (face - 1) * 60;
}
