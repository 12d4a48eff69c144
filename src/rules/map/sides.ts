import type { ShipKinds } from '../core/game.js';
import { type Game, shipsOf } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import type { Spot } from './open-state.js';
import { positionOf } from './positions.js';
import { KIND_ON_TABLE, spotOf } from './spots.js';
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

export type TableShip = ShipKinds['fighter' | 'sub'];

/** Those of the open table's game, wherever they are. */
export function tableShips(game: Game): TableShip[] {
  return game.openTable ? shipsOf(game, KIND_ON_TABLE[game.openTable.game]) : [];
}

/** Those on the open table that are neither destroyed nor on emergency power. */
export function inPlayOnTable(game: Game): (TableShip & { spot: Spot })[] {
  return tableShips(game).filter(
    (ship): ship is TableShip & { spot: Spot } =>
      !ship.stats.destroyed && (ship.kind === 'sub' || ship.stats.blocks.left > 0) && spotOf(game, ship) !== undefined,
  );
}
