import { isExplored } from '../rules/warpwar/chart.js';
import { columnOf, formatHex, type Hex, hexAt, rowOf } from '../rules/warpwar/hex.js';
import type { Region } from '../rules/warpwar/region.js';
import type { HexMap } from './picture.js';
import { INK, type Sheet, WIDTH } from './sheet.js';

export interface Point {
  x: number;
  y: number;
}

/** Where a region falls on the sheet. */
export interface Frame {
  region: Region;
  /** From one column to the next, and from one row to the next. */
  pitch: number;
  rise: number;
  /** Every hex has room for its number. Otherwise rulers give the columns and rows. */
  numbered: boolean;
  /** The size of lettering, which every mark is in proportion to. */
  size: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SPACE = { unexplored: '#10141e', explored: '#303c56', edge: '#4a5672', number: '#8592ad' };
const HEADER = 38;
const EDGE = 4;
const RULER = { size: 10, colour: INK.faint, room: 16 };
const MOST_NUMBERED_COLUMNS = 12;

export function frameOf(region: Region): Frame {
  const numbered = region.columns <= MOST_NUMBERED_COLUMNS;
  const ruler = numbered ? 0 : RULER.room;
  const [left, top, right] = [EDGE + ruler, HEADER + ruler, WIDTH - EDGE - ruler];
  const pitch = (right - left) / (region.columns + 1 / 3);
  const rise = (pitch * 2) / Math.sqrt(3);
  const size = numbered ? pitch * 0.27 : 2.4 + pitch * 0.33;
  return { region, pitch, rise, numbered, size, left, top, right, bottom: top + (region.rows + 0.5) * rise };
}

export function centreOf({ region, pitch, rise, left, top }: Frame, hex: Hex): Point {
  const drop = columnOf(hex) % 2 === 0 ? 1 : 0.5;
  return { x: left + (columnOf(hex) - region.left + 2 / 3) * pitch, y: top + (rowOf(hex) - region.top + drop) * rise };
}

/** The SVG path through some points. */
export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** The outline of `count` hexes, one under another. */
export function hexOutline({ x, y }: Point, pitch: number, count = 1): string {
  const half = pitch / Math.sqrt(3);
  const side = (towards: number): Point[] =>
    Array.from({ length: 2 * count + 1 }, (_, corner) => ({
      x: x + (towards * pitch * (corner % 2 === 0 ? 1 : 2)) / 3,
      y: y + (corner - 1) * half,
    }));
  return `${through([...side(1), ...side(-1).reverse()])}Z`;
}

function run(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** A column at a time, since one path of thousands of hexes is slow to fill. */
export function drawSpace(sheet: Sheet, frame: Frame, { atlas: { grid, explored } }: HexMap): void {
  const { region, pitch, rise, size } = frame;
  const columns = run(region.left, region.columns).map((column) =>
    run(region.top, region.rows).map((row) => hexAt(column, row)),
  );
  const entered = (hex: Hex): boolean => explored === undefined || isExplored(grid, { explored }, hex);
  for (const hexes of columns) {
    const [first = 0] = hexes;
    const marks = hexes.map((hex) => Number(entered(hex))).join('');
    for (const { 0: stretch, index } of marks.matchAll(/0+|1+/g)) {
      const fill = stretch.startsWith('1') ? SPACE.explored : SPACE.unexplored;
      sheet.shape(hexOutline(centreOf(frame, first + index), pitch, stretch.length), { fill });
    }
  }
  for (const hexes of columns) {
    const tops = hexes.slice(1).map((hex) => {
      const { x, y } = centreOf(frame, hex);
      return through([-1, 1].map((side) => ({ x: x + (side * pitch) / 3, y: y - rise / 2 })));
    });
    const outline = hexOutline(centreOf(frame, hexes[0] ?? 0), pitch, hexes.length);
    sheet.shape(outline + tops.join(''), { stroke: SPACE.edge, width: 1 / sheet.scale });
  }
  if (!frame.numbered) return;
  for (const hex of columns.flat()) {
    const { x, y } = centreOf(frame, hex);
    const colour = entered(hex) ? INK.text : SPACE.number;
    sheet.write(formatHex(hex), x, y - rise / 2 + size * 1.05, { size, colour, align: 'center' });
  }
}

/** Paints over whatever has run off the region, then numbers its edges. */
export function drawBorder(sheet: Sheet, frame: Frame): void {
  const { region, pitch, left, top, right, bottom } = frame;
  sheet.box(0, 0, WIDTH, top - 0.5, INK.ground);
  sheet.box(0, 0, left - 0.5, sheet.height, INK.ground);
  sheet.box(right + 0.5, 0, left, sheet.height, INK.ground);
  sheet.box(0, bottom + 0.5, WIDTH, sheet.height, INK.ground);
  if (frame.numbered) return;
  const every = [1, 2].find((step) => step * pitch >= RULER.room) ?? 5;
  const write = (place: number, x: number, y: number): void => {
    if (place % every === 0) sheet.write(`${place}`.padStart(2, '0'), x, y, { ...RULER, align: 'center' });
  };
  for (const column of run(region.left, region.columns))
    for (const y of [top - 4, bottom + 11]) write(column, centreOf(frame, hexAt(column, 1)).x, y);
  for (const row of run(region.top, region.rows)) {
    write(row, left - 9, centreOf(frame, hexAt(region.left, row)).y + 3.5);
    write(row, right + 9, centreOf(frame, hexAt(region.left + region.columns - 1, row)).y + 3.5);
  }
}
