import { type Game, shipsOf } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { positionOf } from './positions.js';
import type { Position } from './state.js';

/** Equal for ships that fight together. Those with no side are grouped by owner, and an unclaimed one stands alone. */
export function sideKey({ side, owner, id }: Ship): string {
  if (side !== undefined) return `side ${side}`;
  return owner === undefined ? `ship ${id}` : `owner ${owner}`;
}

export function areEnemies(one: Ship, other: Ship): boolean {
  return sideKey(one) !== sideKey(other);
}

export type PlacedShip = Starship & { position: Position };

/** Those on the map that are neither destroyed nor captured for good. */
export function shipsInPlay(game: Game): PlacedShip[] {
  return shipsOf(game, 'starship').filter(
    (ship): ship is PlacedShip => !ship.stats.destroyed && !ship.prize && positionOf(game, ship) !== undefined,
  );
}
