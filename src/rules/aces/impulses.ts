import { impulseAt, impulseMoment, TICKS, ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import { NO_MOVEMENT_IMPULSES } from './breakdown.js';
import { plotOf } from './motion.js';
import { movesOn, speedOn } from './plot.js';
import { isSealed } from './settings.js';

export interface Mover {
  ship: Starship;
  speed: number;
  hexes: number;
}

export interface ImpulseCall {
  type: 'impulse-call';
  impulse: number;
  movers: Mover[];
}

export type Milestone =
  { type: 'new-leg'; ship: Starship; speed: number } | { type: 'interference-over'; ship: Starship };

export function heldStill({ lockout }: Starship, moment: number): boolean {
  if (!lockout) return false;
  const recovering = moment <= lockout.since + NO_MOVEMENT_IMPULSES * TICKS.impulse;
  return lockout.tumbling ? !recovering : recovering;
}

/** Who moves on an impulse of the turn on the game's clock, slowest first. Ships of one speed keep the table's order. */
export function moversOn(game: Game, impulse: number): Mover[] {
  const moment = game.clock.now - ticksIntoTurn(game.clock.now) + impulse * TICKS.impulse;
  return shipsOf(game, 'starship')
    .filter((ship) => !ship.stats.destroyed && !heldStill(ship, moment))
    .map((ship) => ({ ship, speed: speedOn(plotOf(ship), impulse), hexes: movesOn(plotOf(ship), impulse) }))
    .filter(({ hexes }) => hexes > 0)
    .sort((a, b) => a.speed - b.speed);
}

/** The moves of one impulse in order: everyone's first, and then a round for each extra one. */
export function roundsOf(movers: readonly Mover[]): Mover[][] {
  const most = Math.max(0, ...movers.map(({ hexes }) => hexes));
  return Array.from({ length: most }, (_, round) => movers.filter(({ hexes }) => hexes > round));
}

/** The impulse that a step of the clock to `to` plays, or 0 if it plays none or several. */
export function impulseEndingAt({ clock }: Game, to: number): number {
  return to - clock.now <= TICKS.impulse ? impulseAt(to) : 0;
}

/**
 * Calls the impulse that ends at `to`, unless a map moves the ships. A longer step calls no moves, and reports only the
 * end of interference.
 */
export function advanceImpulses(game: Game, to: number): Played<ImpulseCall | Milestone> {
  const ships = shipsOf(game, 'starship');
  const impulse = impulseEndingAt(game, to);
  const legs = ships.flatMap((ship): Milestone[] => {
    const plot = ship.stats.destroyed ? [] : (ship.order?.plot ?? []);
    const ended = plot.findIndex((leg) => leg.to === impulse - 1);
    return ended === -1 ? [] : [{ type: 'new-leg', ship, speed: speedOn(plot, impulse) }];
  });
  const calls =
    impulse > 0 && ships.length > 0 && !game.map
      ? [{ type: 'impulse-call', impulse, movers: moversOn(game, impulse) } as const]
      : [];
  const cleared = ships.filter(({ clearAt = Infinity }) => clearAt <= impulseMoment(to));
  const freed = cleared.filter(({ transwarp, stats }) => !transwarp && !stats.destroyed && !isSealed(game));
  return {
    game: withShips(game, ...cleared.map((ship) => ({ ...ship, clearAt: undefined }))),
    events: [...legs, ...calls, ...freed.map((ship): Milestone => ({ type: 'interference-over', ship }))],
  };
}
