import type { Game } from '../core/game.js';
import { foldKeyword, foldName } from '../core/spelling.js';
import type { Dice } from '../dice/dice.js';
import {
  distanceBetween,
  isOnOpenTable,
  isWithin,
  nearestOnTable,
  type Point,
  pointAlong,
  type TableSize,
} from '../map/open-geometry.js';
import { isTerrain } from '../map/open-markers.js';
import { type OpenTable, type TableMarker, TERRAIN_BASE, TERRAINS } from '../map/open-state.js';
import { MARKER_LIMIT } from '../map/state.js';
import { fighterSetting } from './settings.js';
import type { Dogfight, Terrain } from './state.js';

/** Clockwise from up, 45° apart. */
export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type CompassPoint = (typeof COMPASS)[number];

const PIECE_NAMES: Record<Terrain, string> = { large: 'Asteroid', small: 'Junk', cluster: 'Meteors' };

export function newPieceName(markers: readonly TableMarker[], kind: Terrain): string {
  let number = 1;
  while (markers.some(({ name }) => foldName(name) === foldName(`${PIECE_NAMES[kind]} ${number}`))) number++;
  return `${PIECE_NAMES[kind]} ${number}`;
}

/** Reads `north-east`, `Northeast`, `NE` or `to the north east`. Undefined for any other text. */
export function compassPointOf(text: string | undefined): CompassPoint | undefined {
  const letters = foldKeyword(text ?? '').replace(/^(?:due|towards?|to)(?:the)?|wards?$|\./g, '');
  return COMPASS.find((point) => [point.replace('-', ''), point.replace(/(\w)\w+-?/g, '$1')].includes(letters));
}

export function terrainCounts({ markers }: OpenTable): Dogfight['terrain'] {
  const count = (terrain: Terrain): number => markers.filter(({ kind }) => kind === terrain).length;
  return { large: count('large'), small: count('small'), cluster: count('cluster') };
}

/** On the open table the markers are the terrain, and the dogfight's counts follow them. */
export function withTerrainCounted(game: Game): Game {
  const { dogfight, openTable } = game;
  if (!dogfight || openTable?.game !== 'fighters') return game;
  const terrain = terrainCounts(openTable);
  if (TERRAINS.every((kind) => terrain[kind] === dogfight.terrain[kind])) return game;
  return { ...game, dogfight: { ...dogfight, terrain } };
}

/** The centres of bases side by side, a base's width clear of each end. A short table has one, if it touches neither. */
function centresAlong(length: number): number[] {
  const count = Math.max(length > TERRAIN_BASE + 1 ? 1 : 0, Math.floor(length / TERRAIN_BASE) - 2);
  return Array.from({ length: count }, (_, index) => length / 2 + (index - (count - 1) / 2) * TERRAIN_BASE);
}

function quarterOf({ width, height }: TableSize, { x, y }: Point): string {
  return `${Math.sign(x - width / 2)},${Math.sign(y - height / 2)}`;
}

function withLeast(squares: readonly Point[], measure: (square: Point) => number): Point[] {
  const least = Math.min(...squares.map(measure));
  return squares.filter((square) => measure(square) === least);
}

/**
 * Replaces the table's terrain, and leaves out what there is no room for. Each piece rolls one die among the free squares
 * of the emptiest quarters that share the fewest sides with other pieces, counted in reading order. The large objects
 * go first, then the small, then the clusters.
 */
export function withTerrainPlaced(table: OpenTable, counts: Dogfight['terrain'], dice: Dice): OpenTable {
  const markers = table.markers.filter((marker) => !isTerrain(marker));
  const filled = new Map<string, number>();
  const crowding = (square: Point): number => filled.get(quarterOf(table, square)) ?? 0;
  const neighbours = (square: Point): number =>
    markers.filter((each) => isTerrain(each) && isWithin(distanceBetween(each.at, square), TERRAIN_BASE)).length;
  let free = centresAlong(table.height).flatMap((y) => centresAlong(table.width).map((x) => ({ x, y })));
  for (const kind of TERRAINS.flatMap((terrain) => Array<Terrain>(counts[terrain]).fill(terrain))) {
    if (markers.length >= MARKER_LIMIT) break;
    const squares = withLeast(withLeast(free, crowding), neighbours);
    const at = squares[squares.length > 1 ? dice.roll(squares.length) - 1 : 0];
    if (!at) break;
    markers.push({ name: newPieceName(markers, kind), kind, at });
    filled.set(quarterOf(table, at), crowding(at) + 1);
    free = free.filter((square) => square !== at);
  }
  return { ...table, markers };
}

export interface Drifted {
  inches: number;
  /** Absent while the interceptor has still to name a compass point, and then nothing moves. */
  towards: CompassPoint | undefined;
  /** The pieces whose centres crossed an edge. */
  lost: TableMarker[];
}

/** `drifted` is absent with no open table. */
export function driftTerrain(game: Game): { game: Game; drifted?: Drifted } {
  const { openTable, dogfight, settings } = game;
  if (openTable?.game !== 'fighters') return { game };
  const [inches, towards] = [fighterSetting(settings, 'fighters.drift-distance'), compassPointOf(dogfight?.drift)];
  if (!towards) return { game, drifted: { inches, towards, lost: [] } };
  const to = ({ at }: TableMarker): Point => pointAlong(at, COMPASS.indexOf(towards) * 45, inches);
  const lost = openTable.markers.filter((marker) => isTerrain(marker) && !isOnOpenTable(openTable, to(marker)));
  const markers = openTable.markers
    .filter((marker) => !lost.includes(marker))
    .map((marker) => (isTerrain(marker) ? { ...marker, at: nearestOnTable(openTable, to(marker)) } : marker));
  return {
    game: withTerrainCounted({ ...game, openTable: { ...openTable, markers } }),
    drifted: { inches, towards, lost },
  };
}
