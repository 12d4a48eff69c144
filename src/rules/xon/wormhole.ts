import { stepsUntil, TICKS } from '../core/clock.js';
import { type Game, type Played, shipById, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { REJOIN } from './chase-state.js';
import { loseSuperstructure, statFix } from './power.js';
import { OPEN_WORMHOLE } from './state.js';

export const SHIPS_TO_CLOSE = 4;
export const TURNS_TO_CLOSE = 2;

export interface WormholeState {
  type: 'wormhole';
  /** Those firing at it. */
  ships: Starship[];
  turnsUnderFire: number;
  /** Phases until it may reopen, if it has collapsed. */
  closedFor: number | undefined;
}

export type WormholeEvent =
  { type: 'collapse'; thrownOut: Starship[] } | { type: 'wormhole-fire'; ships: number; turns: number };

export function insideWormhole(game: Game): Starship[] {
  return shipsOf(game, 'starship').filter(({ transit }) => transit?.through === 'wormhole');
}

export function wormholeOf(game: Game): WormholeState {
  const { firing, turnsUnderFire, collapsedAt } = game.wormhole;
  const closedFor = collapsedAt === undefined ? undefined : stepsUntil(game.clock, collapsedAt + TICKS.turn, 'phase');
  return { type: 'wormhole', ships: firing.map((id) => shipById(game, id, 'starship')), turnsUnderFire, closedFor };
}

export function wormholeDue(game: Game): WormholeState[] {
  return [wormholeOf(game)].filter(({ ships, closedFor }) => ships.length > 0 || closedFor !== undefined);
}

export function requireOpen({ wormhole }: Game): void {
  if (wormhole.collapsedAt === undefined) return;
  throw new Refusal('The wormhole has collapsed.', 'A turn later a GM can reopen it, with /xon anomaly action:reopen.');
}

function collapse(game: Game): Played<WormholeEvent> {
  const thrownOut = insideWormhole(game).map((ship) => ({ ...ship, transit: undefined }));
  return {
    game: { ...withShips(game, ...thrownOut), wormhole: { ...OPEN_WORMHOLE, collapsedAt: game.clock.now } },
    events: [{ type: 'collapse', thrownOut }],
  };
}

/** A ship that is not yet inside flies in first. */
export function selfDestruct(game: Game, ship: Starship): Played<WormholeEvent> {
  requireOpen(game);
  if (ship.transit?.through === 'vortex')
    throw new Refusal(
      `${ship.name} is inside a vortex, which cannot be collapsed.`,
      '/turn next step:phase carries it on.',
    );
  const wreck = loseSuperstructure({ ...ship, transit: undefined }, ship.stats.superstructure.full);
  return collapse(withShips(game, wreck));
}

export function openFire(game: Game, ship: Starship): Game {
  requireOpen(game);
  const { wormhole } = game;
  if (wormhole.firing.includes(ship.id))
    throw new Refusal(`${ship.name} is already firing at the wormhole.`, 'It keeps firing until action:cease.');
  if (ship.flight?.warpedOut) throw new Refusal(`${ship.name} has left the fight.`, REJOIN);
  if (ship.aux)
    throw new Refusal(`${ship.name} is on batteries, which run no weapons.`, 'Restore main power with /xon aux.');
  const { power } = ship.stats;
  if (power.left === 0)
    throw new Refusal(`${ship.name} has no power to fire with.`, statFix(ship, `power=${power.full || 40}`));
  return { ...game, wormhole: { ...wormhole, firing: [...wormhole.firing, ship.id] } };
}

export function withoutFirer(game: Game, ship: Ship): Game {
  const firing = game.wormhole.firing.filter((id) => id !== ship.id);
  return firing.length === game.wormhole.firing.length ? game : { ...game, wormhole: { ...game.wormhole, firing } };
}

export function ceaseFire(game: Game, ship: Starship): Game {
  if (game.wormhole.firing.includes(ship.id)) return withoutFirer(game, ship);
  throw new Refusal(`${ship.name} is not firing at the wormhole.`, '/turn show lists the ships that are.');
}

export function reopenWormhole(game: Game, anyway: boolean): Game {
  const { closedFor } = wormholeOf(game);
  if (closedFor === undefined)
    throw new Refusal('The wormhole is open.', 'Only one that has collapsed can be reopened.');
  if (closedFor > 0 && !anyway)
    throw new Objection('The wormhole collapsed less than a turn ago.', 'Move the clock on with /turn next.');
  return { ...game, wormhole: OPEN_WORMHOLE };
}

/** The turns must follow one another. A ship that can no longer fire is not counted. */
export function fireForTurn(game: Game): Played<WormholeEvent> {
  const { ships, turnsUnderFire } = wormholeOf(game);
  if (ships.length === 0 && turnsUnderFire === 0) return { game, events: [] };
  const able = ships.filter(({ aux, flight, stats }) => !aux && !flight?.warpedOut && stats.power.left > 0);
  const turns = able.length >= SHIPS_TO_CLOSE ? turnsUnderFire + 1 : 0;
  if (turns === TURNS_TO_CLOSE) return collapse(game);
  return {
    game: { ...game, wormhole: { firing: able.map(({ id }) => id), turnsUnderFire: turns } },
    events: [{ type: 'wormhole-fire', ships: able.length, turns }],
  };
}
