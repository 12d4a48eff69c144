import { type Game, type Played, shipsOf, withShips } from '../game.js';
import type { Starship } from '../ships/ship.js';
import { stepsUntil, TICKS } from '../turn/clock.js';
import { halt, INTERFERENCE } from './motion.js';

export const NO_MOVEMENT_IMPULSES = 16;
export const NO_FIRE_IMPULSES = 8;

/** The impulses that a broken-down ship has still to wait. */
export interface Lockout {
  type: 'lockout';
  ship: Starship;
  movement: number;
  fire: number;
  tumbling: boolean;
}

export interface Recovery {
  type: 'recovery';
  ship: Starship;
  may: 'fire' | 'move' | 'both';
  tumbled: boolean;
}

export function lockoutOf({ clock }: Game, ship: Starship): Lockout | undefined {
  if (!ship.lockout || ship.stats.destroyed) return undefined;
  const { since, tumbling } = ship.lockout;
  const left = (impulses: number): number => stepsUntil(clock, since + impulses * TICKS.impulse, 'impulse');
  const movement = left(NO_MOVEMENT_IMPULSES);
  return { type: 'lockout', ship, movement, fire: tumbling ? movement : left(NO_FIRE_IMPULSES), tumbling };
}

export function lockoutsDue(game: Game): Lockout[] {
  return shipsOf(game, 'starship').flatMap((ship) => lockoutOf(game, ship) ?? []);
}

function recovered({ lockout, ...ship }: Starship): Starship {
  return lockout?.tumbling
    ? halt(ship, lockout.since + NO_MOVEMENT_IMPULSES * TICKS.impulse, INTERFERENCE.usual)
    : ship;
}

/** Lifts the lock-outs that end by the moment `to`. A tumbling ship stops then. A wreck's lifts too, unannounced. */
export function advanceLockouts(game: Game, to: number): Played<Recovery> {
  const later = { ...game, clock: { ...game.clock, now: to } };
  const events = lockoutsDue(game).flatMap(({ ship, fire, tumbling }): Recovery[] => {
    const then = lockoutOf(later, ship);
    if (then?.movement === 0) return [{ type: 'recovery', ship, may: fire > 0 ? 'both' : 'move', tumbled: tumbling }];
    return fire > 0 && then?.fire === 0 ? [{ type: 'recovery', ship, may: 'fire', tumbled: false }] : [];
  });
  const freed = shipsOf(game, 'starship').filter(
    ({ lockout }) => lockout && lockout.since + NO_MOVEMENT_IMPULSES * TICKS.impulse <= to,
  );
  return { game: withShips(game, ...freed.map(recovered)), events };
}
