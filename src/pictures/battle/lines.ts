import type { Canvas } from '../canvas.js';
import { type Point, through } from '../hex-map/grid.js';
import type { Drawing } from './labels.js';
import { LINES } from './symbols.js';
import { clipped, inView } from './view.js';

const SHOT_OFFSET = 2.5;

export function drawLine(
  { canvas, view }: Drawing,
  points: readonly Point[],
  paint: Parameters<Canvas['shape']>[1],
): void {
  const parts = points.every((point) => inView(view, point))
    ? [[...points]]
    : points.slice(1).map((to, index) => clipped(view, points[index] ?? to, to));
  const outline = parts.flatMap((part) => (part.length > 1 ? through(part) : [])).join('');
  if (outline) canvas.shape(outline, paint);
}

/** It keeps to the right of the line between the two, so that return fire shows too. */
export function drawShot({ canvas, view }: Drawing, start: Point, end: Point, hit: boolean): void {
  const aside = SHOT_OFFSET / (Math.hypot(end.x - start.x, end.y - start.y) || 1);
  const ends = clipped(view, start, end).map(({ x, y }) => ({
    x: x - (end.y - start.y) * aside,
    y: y + (end.x - start.x) * aside,
  }));
  if (ends.length > 0) canvas.shape(through(ends), hit ? LINES.hit : LINES.miss);
}

export function drawTrack(drawing: Drawing, points: readonly Point[], side: number): void {
  drawLine(drawing, points, { ...LINES.track, stroke: `${drawing.colours[side]}a0` });
}
