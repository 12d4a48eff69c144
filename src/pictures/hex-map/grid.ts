import { isExplored } from '../../rules/warpwar/chart.js';
import { columnOf, formatHex, type Hex, hexAt, rowOf } from '../../rules/warpwar/hex.js';
import type { MapData, Region } from '../../rules/warpwar/map-data.js';
import { type Canvas, COLOURS, WIDTH } from '../canvas.js';
import type { HexMap } from '../picture.js';

export interface Point {
  x: number;
  y: number;
}

/** Where a region falls on the canvas. */
export interface Frame {
  region: Region;
  /** From one column to the next, and from one row to the next. */
  pitch: number;
  rise: number;
  /** Every hex has room for its number. Otherwise rulers give the columns and rows. */
  numbered: boolean;
  /** The size of lettering, which every marker is in proportion to. */
  size: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SPACE = {
  unexplored: '#10141e',
  explored: '#303c56',
  edge: '#4a5672',
  number: '#a3afc7',
};
const HEADER = 38;
const EDGE = 4;
const RULER = { size: 10, colour: COLOURS.faint, room: 16 };
const MOST_SIZE = 11.5;
const MOST_NUMBERED_COLUMNS = 12;

export function frameOf(region: Region): Frame {
  const numbered = region.columns <= MOST_NUMBERED_COLUMNS;
  const ruler = numbered ? 0 : RULER.room;
  const [left, top, right] = [EDGE + ruler, HEADER + ruler, WIDTH - EDGE - ruler];
  const pitch = (right - left) / (region.columns + 1 / 3);
  const rise = (pitch * 2) / Math.sqrt(3);
  const size = numbered ? pitch * 0.27 : Math.min(MOST_SIZE, Math.max(2.4 + pitch * 0.33, pitch * 0.58));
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

export function run(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** The edges of `count` hexes, from the one at `first` downwards. */
export function drawColumnEdges(canvas: Canvas, first: Point, pitch: number, count: number, stroke: string): void {
  const rise = (pitch * 2) / Math.sqrt(3);
  const tops = run(1, count - 1).map((row) =>
    through([-1, 1].map((side) => ({ x: first.x + (side * pitch) / 3, y: first.y + (row - 0.5) * rise }))),
  );
  canvas.shape(hexOutline(first, pitch, count) + tops.join(''), { stroke, width: 1 / canvas.scale });
}

function columnsOf({ left, top, columns, rows }: Region): Hex[][] {
  return run(left, columns).map((column) => run(top, rows).map((row) => hexAt(column, row)));
}

function isKnown({ grid, explored }: MapData, hex: Hex): boolean {
  return explored === undefined || isExplored(grid, { explored }, hex);
}

/** A column at a time, since one path of thousands of hexes is slow to fill. */
export function drawSpace(canvas: Canvas, frame: Frame, { mapData }: HexMap): void {
  const { region, pitch } = frame;
  const columns = columnsOf(region);
  for (const hexes of columns) {
    const [first = 0] = hexes;
    const marks = hexes.map((hex) => Number(isKnown(mapData, hex))).join('');
    for (const { 0: stretch, index } of marks.matchAll(/0+|1+/g)) {
      const fill = stretch.startsWith('1') ? SPACE.explored : SPACE.unexplored;
      canvas.shape(hexOutline(centreOf(frame, first + index), pitch, stretch.length), { fill });
    }
  }
  for (const hexes of columns) drawColumnEdges(canvas, centreOf(frame, hexes[0] ?? 0), pitch, hexes.length, SPACE.edge);
}

/** Each is on a patch of its hex's colour, so that a line passes under it. */
export function drawNumbers(canvas: Canvas, frame: Frame, { mapData }: HexMap): void {
  const { region, rise, size } = frame;
  for (const hex of columnsOf(region).flat()) {
    const { x, y } = centreOf(frame, hex);
    const [ground, colour] = isKnown(mapData, hex) ? [SPACE.explored, COLOURS.text] : [SPACE.unexplored, SPACE.number];
    const baseline = y - rise / 2 + size * 1.05;
    canvas.box(x - size * 1.25, baseline - size * 0.82, size * 2.5, size * 0.92, `${ground}d8`);
    canvas.write(formatHex(hex), x, baseline, { size, colour, align: 'center' });
  }
}

/** Paints over whatever has run off the region, then numbers its edges. */
export function drawBorder(canvas: Canvas, frame: Frame): void {
  const { region, pitch, left, top, right, bottom } = frame;
  canvas.box(0, 0, WIDTH, top - 0.5, COLOURS.ground);
  canvas.box(0, 0, left - 0.5, canvas.height, COLOURS.ground);
  canvas.box(right + 0.5, 0, left, canvas.height, COLOURS.ground);
  canvas.box(0, bottom + 0.5, WIDTH, canvas.height, COLOURS.ground);
  if (frame.numbered) return;
  const every = [1, 2].find((step) => step * pitch >= RULER.room) ?? 5;
  const write = (place: number, x: number, y: number): void => {
    if (place % every === 0) canvas.write(`${place}`.padStart(2, '0'), x, y, { ...RULER, align: 'center' });
  };
  for (const column of run(region.left, region.columns))
    for (const y of [top - 4, bottom + 11]) write(column, centreOf(frame, hexAt(column, 1)).x, y);
  for (const row of run(region.top, region.rows)) {
    write(row, left - 9, centreOf(frame, hexAt(region.left, row)).y + 3.5);
    write(row, right + 9, centreOf(frame, hexAt(region.left + region.columns - 1, row)).y + 3.5);
  }
}
