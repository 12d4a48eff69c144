import { type Game, shipsOf, withShips } from '../core/game.js';
import { groupBy } from '../core/group-by.js';
import {
  bearingOf,
  FACINGS,
  type Facing,
  hexAhead,
  hexDistance,
  hexName,
  type MapHex,
  type Placement,
  turned,
} from '../core/hex.js';
import { tableSetting } from '../core/settings.js';
import type { Starship } from '../starships/starship.js';
import { nearestOnMap } from './hex-names.js';
import { shipsInPlay, sideKey } from './sides.js';
import type { BattleMap, MapSize } from './state.js';

/** A map with no edge is centred where ships can go farthest and still have four-digit hexes. */
const OPEN_MIDDLE: MapHex = { column: 50, row: 50 };
/** From one column to the next, where from one row to the next is 1. */
const COLUMN_PITCH = Math.sqrt(3) / 2;
const SHIP_SPACING = 2;
const SHORTEST_FULL_RANK = 5;
const MOST_WIDENINGS = 40;

function middleOf(size: MapSize | undefined): MapHex {
  return size ? { column: Math.ceil(size.columns / 2), row: Math.ceil(size.rows / 2) } : OPEN_MIDDLE;
}

/** The hexes of the map that are just `reach` columns or rows from `centre`. */
function squareAround(size: MapSize | undefined, centre: MapHex, reach: number): MapHex[] {
  const [first, last] = [-reach, reach].map((offset) =>
    nearestOnMap(size, { column: centre.column + offset, row: centre.row + offset }),
  ) as [MapHex, MapHex];
  const hexes: MapHex[] = [];
  for (let column = first.column; column <= last.column; column++) {
    if (Math.abs(column - centre.column) === reach)
      for (let row = first.row; row <= last.row; row++) hexes.push({ column, row });
    else for (const row of [first.row, last.row]) if (Math.abs(row - centre.row) === reach) hexes.push({ column, row });
  }
  return hexes;
}

/** Takes a free hex near to the one wanted. Ships share a hex only once the map is full. */
function takeHex({ size }: BattleMap, taken: Set<string>, wanted: MapHex): MapHex {
  const start = nearestOnMap(size, wanted);
  if (size && taken.size >= size.columns * size.rows) return start;
  for (let reach = 0; ; reach++) {
    const free = squareAround(size, start, reach).find((hex) => !taken.has(hexName(hex)));
    if (!free) continue;
    taken.add(hexName(free));
    return free;
  }
}

/** The least range between two ships of different sides, which is infinite with one side. */
export function leastGap(sides: readonly (readonly { hex: MapHex }[])[]): number {
  const ships = sides.flatMap((members, side) => members.map(({ hex }) => ({ hex, side })));
  let least = Number.POSITIVE_INFINITY;
  for (const one of ships)
    for (const other of ships) if (one.side < other.side) least = Math.min(least, hexDistance(one.hex, other.hex));
  return least;
}

/**
 * Sides of these sizes in ranks, evenly round a circle about the map's middle and facing into it. The first faces
 * `hexsides` clockwise from A. A circle that is too large for the map is squeezed onto it.
 */
function inCircle(map: BattleMap, counts: readonly number[], radius: number, hexsides: number): Placement[][] {
  const sides = counts.map((count, side) => {
    const heading = hexsides + (6 * side) / counts.length;
    const [sin, cos] = [Math.sin((heading * Math.PI) / 3), Math.cos((heading * Math.PI) / 3)];
    const width = Math.min(count, Math.max(SHORTEST_FULL_RANK, Math.ceil(Math.sqrt(2 * count))));
    return Array.from({ length: count }, (_, place) => {
      const aside = ((place % width) - Math.floor((width - 1) / 2)) * SHIP_SPACING * COLUMN_PITCH;
      const back = radius + Math.floor(place / width) * SHIP_SPACING;
      const [across, down] = [(aside * cos - back * sin) / COLUMN_PITCH, aside * sin + back * cos];
      return { across, down, facing: turned('A', Math.round(heading)) };
    });
  });
  const squeeze = (axis: 'across' | 'down', length = Number.POSITIVE_INFINITY): number =>
    Math.min(1, (length - 1) / 2 / Math.max(1, ...sides.flat().map((spot) => Math.abs(spot[axis]))));
  const [wide, deep] = [squeeze('across', map.size?.columns), squeeze('down', map.size?.rows)];
  const [middle, taken] = [middleOf(map.size), new Set<string>()];
  // The small addition keeps a rank that lies halfway between two rows in one of them.
  const whole = (offset: number): number => Math.round(offset + 1e-6);
  return sides.map((spots) =>
    spots.map(({ across, down, facing }) => {
      const wanted = { column: middle.column + whole(across * wide), row: middle.row + whole(down * deep) };
      return { hex: takeHex(map, taken, wanted), facing };
    }),
  );
}

/** Widens the circle until the sides are `gap` apart, or the map's edges allow no more. */
function widened(map: BattleMap, counts: readonly number[], gap: number, hexsides: number): Placement[][] {
  // What the radius gains for each hex more between neighbouring sides.
  const perHex = 0.5 / Math.sin(Math.PI / Math.max(2, counts.length));
  let radius = gap * perHex;
  let places = inCircle(map, counts, radius, hexsides);
  for (let found = leastGap(places), tries = 0; found < gap && tries < MOST_WIDENINGS; tries++) {
    radius += (gap - found + 1) * perHex;
    const wider = inCircle(map, counts, radius, hexsides);
    const gained = leastGap(wider);
    if (map.size && gained <= found) break;
    [places, found] = [wider, gained];
  }
  return places;
}

/** The first side starts at the bottom, unless the map has more room from left to right. */
function startingPlaces(map: BattleMap, counts: readonly number[], gap: number): Placement[][] {
  const upright = widened(map, counts, gap, 0);
  if (leastGap(upright) >= gap) return upright;
  const sideways = widened(map, counts, gap, 1.5);
  return leastGap(sideways) > leastGap(upright) ? sideways : upright;
}

function facingTowards(from: MapHex, to: MapHex): Facing {
  return turned('A', Math.round((bearingOf({ hex: from, facing: 'A' }, to) ?? 0) / 60));
}

/** Where a new side comes in: as near to the first ship as is `gap` from every ship, or else as far off as can be. */
function entryPlace(map: BattleMap, first: Placement, others: readonly MapHex[], gap: number): Placement {
  const farthest = Math.max(...others.map((hex) => hexDistance(first.hex, hex))) + gap;
  const distances = [gap, 2 * gap, farthest];
  const hexes = distances.flatMap((distance) =>
    FACINGS.map((_, turn) => nearestOnMap(map.size, hexAhead(first.hex, turned(first.facing, turn), distance))),
  );
  const room = (hex: MapHex): number => Math.min(gap, ...others.map((other) => hexDistance(hex, other)));
  const hex = hexes.reduce((best, each) => (room(each) > room(best) ? each : best));
  return { hex, facing: facingTowards(hex, first.hex) };
}

/** Each joins its side's last ship, or else comes in as a new side. */
function joining(game: Game, map: BattleMap, newcomers: readonly Starship[], gap: number): Starship[] {
  const present = shipsInPlay(game);
  const taken = new Set(present.map(({ position }) => hexName(position.hex)));
  return newcomers.map((ship) => {
    const friend = present.findLast((each) => sideKey(each) === sideKey(ship))?.position;
    const others = present.map(({ position }) => position.hex);
    const { hex, facing } = friend
      ? { ...friend, hex: hexAhead(hexAhead(friend.hex, turned(friend.facing, 1)), turned(friend.facing, 2)) }
      : entryPlace(map, present[0]?.position ?? { hex: middleOf(map.size), facing: 'A' }, others, gap);
    const placed = { ...ship, position: { hex: takeHex(map, taken, hex), facing } };
    present.push(placed);
    return placed;
  });
}

/** Gives a place to every starship that has none and is not a wreck. */
export function lineUp(game: Game, map: BattleMap): { game: Game; placed: Starship[] } {
  const newcomers = shipsOf(game, 'starship').filter(({ position, stats }) => !position && !stats.destroyed);
  if (newcomers.length === 0) return { game, placed: [] };
  const gap = tableSetting(game.settings, 'map-gap');
  const placed = shipsInPlay(game).length > 0 ? joining(game, map, newcomers, gap) : starting(map, newcomers, gap);
  return { game: withShips(game, ...placed), placed };
}

function starting(map: BattleMap, ships: readonly Starship[], gap: number): Starship[] {
  const sides = [...groupBy(ships, sideKey).values()];
  const places = startingPlaces(
    map,
    sides.map(({ length }) => length),
    gap,
  );
  return sides.flatMap((side, index) => side.map((ship, place) => ({ ...ship, position: places[index]?.[place] })));
}
