import { hexName } from '../../rules/core/hex.js';
import type { MapSize } from '../../rules/map/state.js';
import { RULER, type Rulers, roundFigures } from '../battle/rulers.js';
import { clipped } from '../battle/view.js';
import { type Canvas, COLOURS } from '../canvas.js';
import { drawHexEdges, type Point, run, SPACE, through } from '../hex-map/grid.js';
import { cornersOf, type HexView, pointOf } from './view.js';

/** Below this, hexes give way to a line for each figure on the rulers. */
const LEAST_DRAWN_RISE = 7;
const LEAST_NUMBERED_RISE = 30;
const EDGE = '#3a4560';

function figureText(place: number): string {
  return place > 0 ? `${place}`.padStart(2, '0') : `${place}`;
}

/** The columns and rows that show, within any edges. */
function extentOf(view: HexView, size: MapSize | undefined): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const [first, last] = cornersOf(view);
  const least = size ? 1 : Number.NEGATIVE_INFINITY;
  return {
    left: Math.max(first.column, least),
    top: Math.max(first.row, least),
    right: Math.min(last.column, size?.columns ?? last.column),
    bottom: Math.min(last.row, size?.rows ?? last.row),
  };
}

export function rulersOf(view: HexView, size: MapSize | undefined): Rulers {
  const { left, top, right, bottom } = extentOf(view, size);
  const room = (...ends: number[]): number =>
    Math.max(view.rise < LEAST_DRAWN_RISE ? 40 : 0, 8 + 7 * Math.max(...ends.map((end) => figureText(end).length)));
  // Rows are marked between the two heights that their hexes have.
  const heightOf = (row: number): number => pointOf(view, { column: 1, row }).y + view.rise / 4;
  return {
    columns: roundFigures(left, right, view.pitch, room(left, right))
      .map((column) => ({ text: figureText(column), at: pointOf(view, { column, row: 1 }).x }))
      .filter(({ at }) => at > view.left + 4 && at < view.right - 8),
    rows: roundFigures(top, bottom, view.rise, room(top, bottom))
      .map((row) => ({ text: figureText(row), at: heightOf(row) }))
      .filter(({ at }) => at > view.top + 4 && at < view.bottom - 4),
  };
}

function drawEdges(canvas: Canvas, view: HexView, { columns, rows }: MapSize): void {
  const [first, last] = [pointOf(view, { column: 1, row: 1 }), pointOf(view, { column: 1, row: rows })];
  const [left, right] = [first.x - view.pitch * 0.7, first.x + view.pitch * (columns - 0.3)];
  const [top, bottom] = [first.y - view.rise * 0.55, last.y + view.rise * 1.05];
  const corners: Point[] = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  for (const [index, corner] of corners.entries()) {
    const ends = clipped(view, corner, corners[(index + 1) % 4] as Point);
    if (ends.length > 0) canvas.shape(through(ends), { stroke: COLOURS.faint, width: 1.5 });
  }
}

export function drawGrid(canvas: Canvas, view: HexView, size: MapSize | undefined): void {
  canvas.box(view.left, view.top, view.right - view.left, view.bottom - view.top, SPACE.unexplored);
  if (size) drawEdges(canvas, view, size);
  if (view.rise < LEAST_DRAWN_RISE) {
    const { columns, rows } = rulersOf(view, size);
    for (const { at } of columns) canvas.box(at, view.top, 0.5, view.bottom - view.top, EDGE);
    for (const { at } of rows) canvas.box(view.left, at, view.right - view.left, 0.5, EDGE);
    return;
  }
  const { left, top, right, bottom } = extentOf(view, size);
  if (bottom < top) return;
  const columns = run(left, right - left + 1);
  const firsts = columns.map((column) => pointOf(view, { column, row: top }));
  drawHexEdges(canvas, firsts, view.pitch, bottom - top + 1, EDGE);
  if (view.rise < LEAST_NUMBERED_RISE) return;
  for (const column of columns) {
    for (const row of run(top, bottom - top + 1)) {
      const [{ x, y }, name] = [pointOf(view, { column, row }), hexName({ column, row })];
      if (name.length <= 6) canvas.write(name, x, y - view.rise / 2 + 9, { ...RULER, size: 8, colour: '#66728e' });
    }
  }
}
