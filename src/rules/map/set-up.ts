import { isPlayedBy } from '../core/crew.js';
import { type Game, shipsOf, withShips } from '../core/game.js';
import type { MapHex } from '../core/hex.js';
import { withNobodyReady } from '../core/ready.js';
import { Refusal } from '../core/refusal.js';
import { tableSetting } from '../core/settings.js';
import type { Ship } from '../core/ship.js';
import { findNamed } from '../core/spelling.js';
import { lineUp } from './line-up.js';
import type { Point, Pose, TableSize } from './open-geometry.js';
import { lineUpOnTable } from './open-line-up.js';
import { isTerrain, kindInName, TABLE_MARKER_KINDS } from './open-markers.js';
import type { OpenTable, TableMarker } from './open-state.js';
import { type TableShip, tableShips } from './sides.js';
import { type BattleMap, MARKER_KINDS, MARKER_LIMIT, type MapSize, type Marker } from './state.js';

export const MAP_GAMES = ['aces', 'xon', 'fighters', 'subs'] as const;
export type MapGame = (typeof MAP_GAMES)[number];

const GAME_BY_KIND: Record<Ship['kind'], MapGame> = { starship: 'aces', fighter: 'fighters', sub: 'subs' };

/** On an `any` table, starships follow ACES. */
export function mayServe(served: MapGame, ruleSet: string): boolean {
  return ruleSet === 'any' ? served !== 'xon' : ruleSet === served;
}

/** The games that a new map could be for: the table's, or else those of its ships. */
export function mapGamesFor({ ruleSet, ships }: Game): MapGame[] {
  const allowed = MAP_GAMES.filter((each) => mayServe(each, ruleSet));
  if (ruleSet !== 'any') return allowed;
  const played = allowed.filter((each) => ships.some(({ kind }) => GAME_BY_KIND[kind] === each));
  return played.length > 0 ? played : ['aces'];
}

/** The hex map or the open table. */
export function eitherMap({ map, openTable }: Game): BattleMap | OpenTable | undefined {
  return map ?? openTable;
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
  'moveOver',
  'reactedTo',
  'initiative',
];

function without(ship: Ship, keys: readonly string[]): Ship {
  if (!keys.some((key) => key in ship)) return ship;
  return Object.fromEntries(Object.entries(ship).filter(([key]) => !keys.includes(key))) as Ship;
}

/** Outside a dogfight, a fighter that flew off an open table is back once that has gone. */
export function clearMap({ map: _, scenario: _scenario, openTable, ...game }: Game): Game {
  const keys = openTable && !game.dogfight ? [...KEPT_WITH_MAP, 'place'] : KEPT_WITH_MAP;
  return { ...game, ships: game.ships.map((ship) => without(ship, keys)) };
}

/** A hex map, which takes the place of any map that is there. */
export function startMap(game: Game, size: MapSize | undefined): Game {
  const map: BattleMap = { game: game.ruleSet === 'xon' ? 'xon' : 'aces', ...(size && { size }), markers: [] };
  return lineUp({ ...clearMap(game), map }, map).game;
}

/** A new table is a new battle, which the verdict of the last must not stand for. */
function withoutFinishedDogfight(game: Game): Game {
  if (!game.dogfight?.losers) return game;
  return { ...game, dogfight: null, ships: game.ships.map((ship) => without(ship, ['enlisted', 'place'])) };
}

/** What a fighter or a sub has used of its turn. */
const SPENT_IN_TURN = ['moved', 'manoeuvred', 'fired', 'lastTarget', 'test', 'passTotal', 'firedAt', 'firedOnAt'];

/** It takes the place of any map that is there, and its ships begin the turn again. */
export function startOpenTable(game: Game, served: OpenTable['game'], size?: TableSize): Game {
  const usual = tableSetting(game.settings, `map-${served}`);
  const openTable: OpenTable = { game: served, ...(size ?? { width: usual, height: usual }), markers: [] };
  const cleared = clearMap(served === 'fighters' ? withoutFinishedDogfight(game) : game);
  const laid = withNobodyReady({ ...cleared, openTable });
  const fresh = tableShips(laid).map((ship) => without(ship, SPENT_IN_TURN));
  return lineUpOnTable(withShips(laid, ...fresh), openTable).game;
}

/** It brings back a fighter that has left. */
export function placeOnTable(game: Game, ship: TableShip, spot: Pose): Game {
  if (ship.kind === 'fighter' && ship.place === 'awaited')
    throw new Refusal(`${ship.name} has yet to arrive.`, 'It rolls to arrive as each turn opens, and is placed then.');
  const back = ship.kind === 'fighter' && ship.place === 'gone' ? (without(ship, ['place']) as TableShip) : ship;
  return withShips(game, { ...back, spot });
}

/** Before the first move or shot, the interceptor lays out a dogfight's terrain. */
export function mayLayTerrain(game: Game, user: string): boolean {
  const { openTable, dogfight } = game;
  if (openTable?.game !== 'fighters' || openTable.underWay || !dogfight || dogfight.losers) return false;
  return shipsOf(game, 'fighter').some((ship) => ship.enlisted?.role === 'interceptor' && isPlayedBy(ship, user));
}

interface Marked<Each> {
  markers: Each[];
}

export function findMarker<Each extends { name: string }>({ markers }: Marked<Each>, name: string): Each | undefined {
  return findNamed(markers, name);
}

/** That of a new marker, or of the one of that name as changed. A new one with no kind is of any that its name holds. */
function nameAndKind<Kind extends string>(
  map: Marked<{ name: string; kind: Kind }>,
  name: string,
  kind: Kind | undefined,
  kinds: readonly Kind[],
): { name: string; kind: Kind | 'token' } {
  const known = findMarker(map, name);
  if (!known && map.markers.length >= MARKER_LIMIT)
    throw new Refusal(`A map holds ${MARKER_LIMIT} markers.`, 'Remove one by giving its name with at:none.');
  return { name: known?.name ?? name, kind: kind ?? known?.kind ?? kindInName(name, kinds) ?? 'token' };
}

function checkNotTerrain(kind: TableMarker['kind'] | undefined): asserts kind is Marker['kind'] | undefined {
  if (kind && isTerrain({ kind }))
    throw new Refusal(`Only a table for fighters has ${kind} terrain.`, 'Use kind:terrain for a plain marker.');
}

export function markerFor(map: BattleMap, name: string, hex: MapHex, kind: TableMarker['kind'] | undefined): Marker {
  checkNotTerrain(kind);
  return { ...nameAndKind(map, name, kind, MARKER_KINDS), hex };
}

export function tableMarkerFor(table: OpenTable, name: string, at: Point, kind?: TableMarker['kind']): TableMarker {
  if (table.game === 'subs') checkNotTerrain(kind);
  return { ...nameAndKind(table, name, kind, table.game === 'subs' ? MARKER_KINDS : TABLE_MARKER_KINDS), at };
}

export function withMarker<Kept extends Marked<{ name: string }>>(map: Kept, marker: Kept['markers'][number]): Kept {
  const index = map.markers.findIndex(({ name }) => name === marker.name);
  return { ...map, markers: index === -1 ? [...map.markers, marker] : map.markers.with(index, marker) };
}

export function withoutMarker<Kept extends Marked<{ name: string }>>(map: Kept, name: string): Kept {
  return { ...map, markers: map.markers.filter((marker) => marker.name !== name) };
}
