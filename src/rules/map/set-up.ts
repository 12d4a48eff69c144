import { type Game, shipsOf } from '../core/game.js';
import type { MapHex } from '../core/hex.js';
import { Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import { foldName } from '../core/spelling.js';
import { lineUp } from './line-up.js';
import { type BattleMap, MARKER_KINDS, MARKER_LIMIT, type MapSize, type Marker } from './state.js';

/** The game that a table's hex map serves. Undefined for the games that are not played on hexes. */
export function mapGameOf(ruleSet: string): BattleMap['game'] | undefined {
  if (ruleSet === 'any') return 'aces';
  return ruleSet === 'aces' || ruleSet === 'xon' ? ruleSet : undefined;
}

/** What a ship has only while there is a map. */
export const KEPT_WITH_MAP: readonly string[] = [
  'position',
  'spot',
  'course',
  'standingOrder',
  'moves',
  'acceleration',
  'hexesSince',
];

function offMap(ship: Ship): Ship {
  if (!KEPT_WITH_MAP.some((key) => key in ship)) return ship;
  return Object.fromEntries(Object.entries(ship).filter(([key]) => !KEPT_WITH_MAP.includes(key))) as Ship;
}

export function clearMap({ map: _, ...game }: Game): Game {
  return { ...game, ships: game.ships.map(offMap) };
}

/** It takes the place of any map that is there. */
export function startMap(game: Game, size: MapSize | undefined): Game {
  const served = mapGameOf(game.ruleSet);
  if (!served || (game.ships.length > 0 && shipsOf(game, 'starship').length === 0))
    throw new Refusal(
      `The map is for starships, and this table ${served ? 'has none' : `plays ${game.ruleSet}`}.`,
      'Fighters and subs are played without one: measure on your own table, and type the ranges.',
    );
  const map: BattleMap = { game: served, ...(size && { size }), markers: [] };
  return lineUp({ ...clearMap(game), map }, map).game;
}

export function findMarker({ markers }: BattleMap, name: string): Marker | undefined {
  return markers.find((marker) => foldName(marker.name) === foldName(name));
}

/** A new marker, or the one of that name as changed. A new one with no kind is of any kind that its name holds. */
export function markerFor(map: BattleMap, name: string, hex: MapHex, kind: Marker['kind'] | undefined): Marker {
  const known = findMarker(map, name);
  if (!known && map.markers.length >= MARKER_LIMIT)
    throw new Refusal(`A map holds ${MARKER_LIMIT} markers.`, 'Remove one by giving its name with at:none.');
  const named = MARKER_KINDS.find((each) => foldName(name).includes(each));
  return { name: known?.name ?? name, kind: kind ?? known?.kind ?? named ?? 'token', hex };
}

export function withMarker(map: BattleMap, marker: Marker): BattleMap {
  const index = map.markers.findIndex(({ name }) => name === marker.name);
  return { ...map, markers: index === -1 ? [...map.markers, marker] : map.markers.with(index, marker) };
}
