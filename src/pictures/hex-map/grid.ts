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
  edge: '#525f7d',
  number: '#a3afc7',
};
const HEADER = 38;
const EDGE = 4;
const RULER = { size: 10, colour: COLOURS.faint, room: 16 };
const MOST_SIZE = 11.5;
const MOST_NUMBERED_COLUMNS = 12;
const LEAST_ROUNDED_PITCH = 5;

/** A little less than `pitch`, so that pairs of columns are a whole number of pixels apart. Such a grid compresses well. */
export function repeatingPitch(pitch: number): number {
  return pitch < LEAST_ROUNDED_PITCH ? pitch : Math.floor(pitch * 4) / 4;
}

export function frameOf(region: Region): Frame {
  const numbered = region.columns <= MOST_NUMBERED_COLUMNS;
  const ruler = numbered ? 0 : RULER.room;
  const across = region.columns + 1 / 3;
  const pitch = repeatingPitch((WIDTH - 2 * (EDGE + ruler)) / across);
  const [left, top, right] = [(WIDTH - across * pitch) / 2, HEADER + ruler, (WIDTH + across * pitch) / 2];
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

/** The edges of columns of `count` hexes, given each one's top hex. A column leaves its right side to the next. */
export function drawHexEdges(
  canvas: Canvas,
  firsts: readonly Point[],
  pitch: number,
  count: number,
  stroke: string,
): void {
  const [across, down] = [pitch / 3, pitch / Math.sqrt(3)].map((length) => Number(length.toFixed(4))) as [
    number,
    number,
  ];
  const [toLeft, toRight] = [`l${-across} ${down}`, `l${across} ${down}`];
  const leftSides = `h${-2 * across}${toLeft}${toRight}m${2 * across} 0`.repeat(count);
  const foot = `m${-2 * across} 0h${2 * across}l${across} ${-down}`;
  for (const [index, { x, y }] of firsts.entries()) {
    const start = `M${x + across} ${y - down}`;
    const rightSides = index === firsts.length - 1 ? (toRight + toLeft).repeat(count) : toRight;
    canvas.shape(start + leftSides + foot + start + rightSides, { stroke, width: 1 / canvas.scale });
  }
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
  const firsts = columns.map(([first = 0]) => centreOf(frame, first));
  drawHexEdges(canvas, firsts, pitch, region.rows, SPACE.edge);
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
