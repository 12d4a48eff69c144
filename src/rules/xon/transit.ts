import type { Dice } from '../dice/dice.js';
import { type Game, type Played, shipsOf, withShips } from '../game.js';
import { Refusal } from '../refusal.js';
import type { Starship } from '../ships/ship.js';
import { QUARTER_IMPULSE } from './movement-chart.js';
import { type PlasmaHit, plasmaHit } from './plasma.js';
import { phaseMovement, requireMovement, sublightOf } from './power.js';
import { warpOf } from './runners.js';
import type { Transit } from './state.js';
import { requireOpen } from './wormhole.js';

export const TRANSIT_COST: Record<Transit['through'], number> = { vortex: 3, wormhole: 6 };

/** One phase of a transit. */
export interface Passage {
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

export function enter(game: Game, ship: Starship, approach: Approach, dice: Dice): Passage {
  const { through, heading, speed } = approach;
  requireOutside(ship);
  if (through === 'wormhole') requireOpen(game);
  const movement = requireMovement(ship, approach.movement);
  const fast = speed === undefined ? tooFast(game, ship) : speed > QUARTER_IMPULSE;
  const hit = fast ? plasmaHit(ship, through, approach.shielding, dice) : undefined;
  const transit = { through, owed: TRANSIT_COST[through], heading, speedSettled: fast || speed !== undefined };
  const paid = payable(transit, movement);
  return {
    type: 'passage',
    transit,
    ship: settled(hit?.after ?? ship, transit, paid),
    movement,
    paid,
    face: undefined,
    hit,
  };
}

export function transitsDue(game: Game): InTransit[] {
  return shipsOf(game, 'starship').flatMap((ship) =>
    ship.transit ? [{ type: 'transit', ship, transit: ship.transit }] : [],
  );
}

/** Even a ship with no power drifts a point a phase, so nothing is stuck for good. */
export function carryOn(game: Game, dice: Dice): Played<Passage> {
  const events = transitsDue(game).map(({ ship, transit }): Passage => {
    const movement = Math.max(1, phaseMovement(ship));
    const paid = payable(transit, movement);
    const leaving = paid === transit.owed;
    const face = leaving && transit.through === 'vortex' ? dice.roll(6) : undefined;
    const hit =
      leaving && !transit.speedSettled && tooFast(game, ship) ? plasmaHit(ship, transit.through, 0, dice) : undefined;
    return { type: 'passage', transit, ship: settled(hit?.after ?? ship, transit, paid), movement, paid, face, hit };
  });
  return { game: withShips(game, ...events.map(({ ship }) => ship)), events };
}

export function exitTurn(face: number): number {
  return (face - 1) * 60;
}
