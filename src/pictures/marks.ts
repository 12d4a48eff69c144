import { type Canvas, COLOURS, INNER, MARGIN, type TextStyle, WIDTH } from './canvas.js';
import type { Badge, Track } from './picture.js';

// What cards and boards share. A loss is hollow and struck through as well as red, so it reads without colour.

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const LABEL = { size: 12, smallest: 10, colour: COLOURS.faint };
const CAPTION_GAP = 4;
const BADGE = { size: 11, bold: true, colour: COLOURS.ground };
const BADGE_PADDING = 5;
const HATCH_PITCH = 6;
export const GUTTER = 12;
export const HEADING_HEIGHT = 20;

/** To a whole pixel, so that small boxes are sharp. */
function snapped(points: number): number {
  return Math.round(points * 2) / 2;
}

export function columnWidth(columns: number): number {
  return snapped((INNER - GUTTER * (columns - 1)) / columns);
}

export function drawLost(canvas: Canvas, { x, y, width, height }: Area): void {
  canvas.box(x, y, width, height, COLOURS.alarm);
  if (width <= 2) return;
  canvas.box(x + 0.5, y + 0.5, width - 1, height - 1, COLOURS.ground);
  for (let along = 0; along + height <= width; along += HATCH_PITCH)
    canvas.line(x + along + 0.5, y + height - 0.5, x + along + height - 0.5, y + 0.5, COLOURS.alarm);
}

/** The first loss and the last point left both show, however long the track. */
export function drawBar(canvas: Canvas, { left, full }: Track, area: Area): void {
  const { x, y, width, height } = area;
  const share = Math.min(width - 3, Math.max(2, snapped((width * left) / full)));
  const kept = left === full ? width : left === 0 ? 0 : share;
  canvas.box(x, y, kept, height, full === 0 ? COLOURS.rule : COLOURS.cool);
  if (kept < width) drawLost(canvas, { ...area, x: x + kept, width: width - kept });
}

/** A track's figure as it is typed: `left/full` once it is damaged. */
function figureOf({ left, full }: Track): [string, TextStyle] {
  const colour = left === full ? COLOURS.text : left === 0 ? COLOURS.alarm : COLOURS.warm;
  return [left === full ? `${full}` : `${left}/${full}`, { size: 12, bold: true, colour }];
}

/** The least width in which a track's label is whole. */
export function captionWidth(canvas: Canvas, track: Track): number {
  return canvas.measure(track.label, { size: LABEL.smallest }) + CAPTION_GAP + canvas.measure(...figureOf(track));
}

/** A track's label and figure. The label is shortened if both do not fit. */
export function drawCaption(canvas: Canvas, track: Track, x: number, baseline: number, width: number): void {
  const [figure, style] = figureOf(track);
  const room = width - canvas.measure(figure, style) - CAPTION_GAP;
  const written = canvas.write(track.label, x, baseline, { ...LABEL, width: room });
  canvas.write(figure, x + written + CAPTION_GAP, baseline, style);
}

export function badgeWidth(canvas: Canvas, condition: Badge | undefined): number {
  return condition ? Math.ceil(canvas.measure(condition.text.toUpperCase(), BADGE)) + 2 * BADGE_PADDING : 0;
}

export function drawBadge(canvas: Canvas, condition: Badge, x: number, baseline: number): void {
  const colour = condition.final ? COLOURS.alarm : COLOURS.warm;
  canvas.box(snapped(x), baseline - 13, badgeWidth(canvas, condition), 16, colour);
  canvas.write(condition.text.toUpperCase(), x + BADGE_PADDING, baseline - 1, BADGE);
}

export function drawHeading(canvas: Canvas, title: string, y: number): void {
  canvas.box(0, y, WIDTH, HEADING_HEIGHT, COLOURS.band);
  canvas.write(title, MARGIN, y + 14.5, { size: 12, bold: true, colour: COLOURS.cool });
}
