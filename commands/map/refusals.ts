import { type Context, RefusalWith } from '../../src/command/action.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { NearMiss } from '../../src/rules/map/hex-names.js';
import type { OpenTable } from '../../src/rules/map/open-state.js';
import { eitherMap } from '../../src/rules/map/set-up.js';
import type { TableShip } from '../../src/rules/map/sides.js';
import { KIND_ON_TABLE } from '../../src/rules/map/spots.js';
import type { BattleMap } from '../../src/rules/map/state.js';
import type { Starship } from '../../src/rules/starships/starship.js';

/** For whatever needs a map when there is none. */
export function noMapRefusal(
  reason = 'This table has no map.',
  fix = '/map start lines the ships up on one.',
): RefusalWith {
  return new RefusalWith(new Refusal(reason, fix), [
    { label: 'Start a map', style: 'primary', action: 'map start', options: {}, once: true },
  ]);
}

export function requireMap(game: Game): BattleMap | OpenTable {
  const map = eitherMap(game);
  if (map) return map;
  throw noMapRefusal();
}

function otherGame({ name, kind }: Ship, map: BattleMap | OpenTable): Refusal {
  return new Refusal(
    `${name} is a ${kind}, and the map is for ${map.game}.`,
    'It plays without one: measure on your own table, and type the ranges.',
  );
}

export function requireStarship(map: BattleMap, ship: Ship): Starship {
  if (ship.kind === 'starship') return ship;
  throw otherGame(ship, map);
}

export function requireTableShip(table: OpenTable, ship: Ship): TableShip {
  if (ship.kind !== 'starship' && ship.kind === KIND_ON_TABLE[table.game]) return ship;
  throw otherGame(ship, table);
}

/** What `parse` gives. A near miss is refused with a button that puts the nearest thing in `option`. */
export function parsedOrOffered<Value>(option: string, again: Context['again'], parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof NearMiss)) throw error;
    throw new RefusalWith(error, [again(`Use ${error.nearest}`, { [option]: error.nearest })]);
  }
}
