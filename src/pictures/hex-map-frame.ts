import { columnOf, type Hex, rowOf } from '../rules/warpwar/hex.js';
import type { Region } from '../rules/warpwar/region.js';
import { COLOURS, WIDTH } from './sheet.js';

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
  /** The size of the small numbers that a map of middling width has in its empty hexes, for those who open it. */
  finePrint: number | undefined;
  /** The size of lettering, which every mark is in proportion to. */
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
  finePrint: '#8591ad',
};
const HEADER = 38;
const EDGE = 4;
export const RULER = { size: 10, colour: COLOURS.faint, room: 16 };
const MOST_NUMBERED_COLUMNS = 12;
const MOST_FINE_COLUMNS = 21;

export function frameOf(region: Region): Frame {
  const numbered = region.columns <= MOST_NUMBERED_COLUMNS;
  const ruler = numbered ? 0 : RULER.room;
  const [left, top, right] = [EDGE + ruler, HEADER + ruler, WIDTH - EDGE - ruler];
  const pitch = (right - left) / (region.columns + 1 / 3);
  const rise = (pitch * 2) / Math.sqrt(3);
  const size = numbered ? pitch * 0.27 : 2.4 + pitch * 0.33;
  const finePrint = !numbered && region.columns <= MOST_FINE_COLUMNS ? pitch * 0.29 : undefined;
  return { region, pitch, rise, numbered, finePrint, size, left, top, right, bottom: top + (region.rows + 0.5) * rise };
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
