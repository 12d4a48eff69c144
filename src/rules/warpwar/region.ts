import type { MapData } from './atlas.js';
import { isExplored } from './chart.js';
import { columnOf, type Grid, type Hex, hexAt, hexesOf, rowOf } from './hex.js';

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

/** All that an atlas knows and the hexes in `also`, with a margin. It is never taller than it is wide. */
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
