import { z } from 'zod';
import { chartSchema, isExplored, warplineSchema } from './chart.js';
import { columnOf, type Grid, gridSchema, type Hex, hexAt, hexesOf, hexSchema, rowOf } from './hex.js';
import { DEFENCE, seatSchema, sideSchema } from './seats.js';
import type { CampaignShip } from './ship.js';
import type { Campaign } from './state.js';
import type { View } from './view.js';

const count = z.int().min(0);

const starSchema = z.strictObject({
  hex: hexSchema,
  /** `someone` is another player, and a chart does not say which. */
  owner: z.union([seatSchema, z.literal('someone')]).optional(),
  home: z.literal(true).optional(),
  defended: z.literal(true).optional(),
  yield: count.optional(),
  stock: count.optional(),
  /** How many leave it, charted or not. */
  warplines: count.optional(),
});

const fleetSchema = z.strictObject({
  hex: hexSchema,
  side: sideSchema,
  ships: count,
  /** Of a lone ship, on its owner's map. */
  name: z.string().optional(),
  /** The turn of the sighting, if that was before the map's own. */
  seen: count.optional(),
});

/** What a map shows. It is stored with each report, so whatever is unknown or false is left out. */
export const mapDataSchema = z.strictObject({
  grid: gridSchema,
  /** Whose map it is. The whole galaxy's has no seat, and nothing unexplored. */
  seat: seatSchema.optional(),
  explored: chartSchema.shape.explored.optional(),
  stars: z.array(starSchema),
  warplines: z.array(warplineSchema),
  /** Home defences are shown by their stars. */
  fleets: z.array(fleetSchema),
  /** How many of the players still hold a home world. */
  homes: z.strictObject({ held: count, players: count }).optional(),
});

export type MapData = z.infer<typeof mapDataSchema>;
export type MapStar = MapData['stars'][number];
export type MapFleet = MapData['fleets'][number];

function starOf(hex: Hex, facts: { [Fact in keyof MapStar]?: MapStar[Fact] | false }): MapStar {
  return {
    hex,
    ...Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact !== undefined && fact !== false)),
  };
}

function fleetsOf(ships: readonly CampaignShip[]): MapFleet[] {
  const fleets = new Map<string, MapFleet>();
  for (const { hex, owner: side } of ships) {
    const key = `${hex} ${side}`;
    if (side !== DEFENCE) fleets.set(key, { hex, side, ships: (fleets.get(key)?.ships ?? 0) + 1 });
  }
  return [...fleets.values()];
}

export function mapDataOf({ seat, rivals, homesHeld, grid, turn, chart, worlds, ships }: View): MapData {
  const charted = new Map(chart.stars.map((star) => [star.hex, star]));
  const own = new Map(worlds.map((world) => [world.hex, world]));
  const stars = [...new Set([...charted.keys(), ...own.keys()])].map((hex) => {
    const [known, world] = [charted.get(hex), own.get(hex)];
    return starOf(hex, {
      owner: world ? seat : known?.owned && 'someone',
      home: known?.home || world?.home !== undefined,
      defended: known?.defended,
      yield: world?.yield ?? known?.yield,
      stock: world?.stock,
      warplines: known?.warplines,
    });
  });
  const contacts = chart.contacts
    .filter(({ side }) => side !== DEFENCE)
    .map(({ hex, side, warpships, systemships, seen }) => ({
      hex,
      side,
      ships: warpships + systemships,
      ...(seen < turn - 1 && { seen }),
    }));
  const { explored, warplines } = chart;
  const names = new Map(ships.map(({ hex, name }) => [hex, name]));
  const named = fleetsOf(ships).map((fleet) => (fleet.ships === 1 ? { ...fleet, name: names.get(fleet.hex) } : fleet));
  const homes = { held: homesHeld, players: rivals.length + 1 };
  return { grid, seat, explored, stars, warplines, fleets: [...named, ...contacts], homes };
}

/** For the referee, and for everyone once the campaign is over. */
export function wholeMapData({ grid, worlds, warplines, ships }: Campaign): MapData {
  const defended = new Set(ships.filter(({ owner }) => owner === DEFENCE).map(({ hex }) => hex));
  const stars = worlds.map(({ hex, owner, home, stock, ...world }) =>
    starOf(hex, {
      owner,
      home: home !== undefined,
      defended: defended.has(hex),
      yield: world.yield,
      stock: owner && stock,
    }),
  );
  return { grid, stars, warplines, fleets: fleetsOf(ships) };
}

/** A block of the grid, from its first column and row. */
export interface Region extends Grid {
  left: number;
  top: number;
}

/** Hexes across and down. A phone can show a `close` map with a number in every hex. */
export const ZOOMS = { close: 9, wide: 21 } as const;
export type Zoom = keyof typeof ZOOMS;

const MARGIN = 2;
const FEWEST_ROWS = 7;

export function inRegion({ left, top, columns, rows }: Region, hex: Hex): boolean {
  return columnOf(hex) >= left && columnOf(hex) < left + columns && rowOf(hex) >= top && rowOf(hex) < top + rows;
}

export function middleOf({ left, top, columns, rows }: Region): Hex {
  return hexAt(left + Math.floor((columns - 1) / 2), top + Math.floor((rows - 1) / 2));
}

/** Slid back onto the grid where it would hang over an edge. */
function placed(grid: Grid, column: number, row: number, size: Grid): Region {
  const [columns, rows] = [Math.min(size.columns, grid.columns), Math.min(size.rows, grid.rows)];
  const first = (middle: number, length: number, most: number): number =>
    Math.max(1, Math.min(most - length + 1, Math.ceil(middle - (length - 1) / 2)));
  return { left: first(column, columns, grid.columns), top: first(row, rows, grid.rows), columns, rows };
}

export function regionAround(grid: Grid, hex: Hex, zoom: Zoom): Region {
  return placed(grid, columnOf(hex), rowOf(hex), { columns: ZOOMS[zoom], rows: ZOOMS[zoom] });
}

/** All that the map shows and the hexes in `also`, with a margin. It is never taller than it is wide. */
export function knownRegion({ grid, explored, stars, fleets }: MapData, also: readonly Hex[] = []): Region {
  if (explored === undefined) return { left: 1, top: 1, ...grid };
  const entered = hexesOf(grid).filter((hex) => isExplored(grid, { explored }, hex));
  const known = [...new Set([...entered, ...[...stars, ...fleets].map(({ hex }) => hex), ...also])];
  const extent = (places: number[], most: number): [middle: number, length: number] => {
    const [first, last] = [Math.max(1, Math.min(...places) - MARGIN), Math.min(most, Math.max(...places) + MARGIN)];
    return [(first + last) / 2, last - first + 1];
  };
  const [column, columns] = extent(known.map(columnOf), grid.columns);
  const [row, rows] = extent(known.map(rowOf), grid.rows);
  return placed(grid, column, row, {
    columns: Math.max(ZOOMS.close, columns, rows),
    rows: Math.max(FEWEST_ROWS, rows),
  });
}
