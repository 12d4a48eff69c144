import { hexName } from '../../rules/core/hex.js';
import type { MapSize } from '../../rules/map/state.js';
import { type Canvas, COLOURS, WIDTH } from '../canvas.js';
import { drawColumnEdges, type Point, run, SPACE, through } from '../hex-map/grid.js';
import { clipped, cornersOf, pointOf, type View } from './view.js';

/** Below this, hexes give way to a line for each figure on the rulers. */
const LEAST_DRAWN_RISE = 7;
const LEAST_NUMBERED_RISE = 30;
const RULER = { size: 10, colour: COLOURS.faint, align: 'center' } as const;
const EDGE = '#323c54';

/** Round figures from `first` to `last`, which are `room` or more apart at `pitch` each. */
function roundFigures(first: number, last: number, pitch: number, room: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / pitch)));
  const step = power * ([1, 2, 5].find((each) => each * power * pitch >= room) ?? 10);
  const start = Math.ceil(first / step);
  return run(start, Math.max(0, Math.floor(last / step) - start + 1)).map((count) => count * step);
}

function figureText(place: number): string {
  return place > 0 ? `${place}`.padStart(2, '0') : `${place}`;
}

/** The columns and rows that show, within any edges. */
function extentOf(view: View, size: MapSize | undefined): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const [first, last] = cornersOf(view);
  const least = size ? 1 : Number.NEGATIVE_INFINITY;
  return {
    left: Math.max(first.column, least),
    top: Math.max(first.row, least),
    right: Math.min(last.column, size?.columns ?? last.column),
    bottom: Math.min(last.row, size?.rows ?? last.row),
  };
}

type Ruler = { text: string; at: number }[];

function rulersOf(view: View, size: MapSize | undefined): { columns: Ruler; rows: Ruler } {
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

function drawEdges(canvas: Canvas, view: View, { columns, rows }: MapSize): void {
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

export function drawGrid(canvas: Canvas, view: View, size: MapSize | undefined): void {
  canvas.box(view.left, view.top, view.right - view.left, view.bottom - view.top, SPACE.unexplored);
  if (size) drawEdges(canvas, view, size);
  if (view.rise < LEAST_DRAWN_RISE) {
    const { columns, rows } = rulersOf(view, size);
    for (const { at } of columns) canvas.box(at, view.top, 0.5, view.bottom - view.top, EDGE);
    for (const { at } of rows) canvas.box(view.left, at, view.right - view.left, 0.5, EDGE);
    return;
  }
  const { left, top, right, bottom } = extentOf(view, size);
  for (const column of run(left, right - left + 1)) {
    drawColumnEdges(canvas, pointOf(view, { column, row: top }), view.pitch, bottom - top + 1, EDGE);
    if (view.rise < LEAST_NUMBERED_RISE) continue;
    for (const row of run(top, bottom - top + 1)) {
      const [{ x, y }, name] = [pointOf(view, { column, row }), hexName({ column, row })];
      if (name.length <= 6) canvas.write(name, x, y - view.rise / 2 + 9, { ...RULER, size: 8, colour: '#66728e' });
    }
  }
}

/** Paints over whatever has run out of the view, then numbers its columns and rows. */
export function drawRulers(canvas: Canvas, view: View, size: MapSize | undefined): void {
  const { left, top, right, bottom } = view;
  canvas.box(0, 0, WIDTH, top, COLOURS.ground);
  canvas.box(0, 0, left, bottom, COLOURS.ground);
  canvas.box(right, 0, WIDTH - right, bottom, COLOURS.ground);
  canvas.box(0, bottom, WIDTH, bottom, COLOURS.ground);
  const { columns, rows } = rulersOf(view, size);
  for (const { text, at } of columns) canvas.write(text, at, top - 4, RULER);
  // A long figure runs into the view, where it is clear of the ships.
  for (const { text, at } of rows)
    canvas.write(text, text.length > 3 ? 2 : left - 4, at + 3.5, {
      ...RULER,
      align: text.length > 3 ? 'left' : 'right',
    });
}
