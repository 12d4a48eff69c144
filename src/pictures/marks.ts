import type { Condition, Track } from './picture.js';
import { INK, INNER, type Lettering, MARGIN, type Sheet, WIDTH } from './sheet.js';

// What cards and boards share. A loss is hollow and struck through as well as red, so it reads without colour.

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const LABEL = { size: 12, smallest: 10, colour: INK.faint };
const CAPTION_GAP = 4;
const BADGE = { size: 11, bold: true, colour: INK.ground };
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

export function drawLost(sheet: Sheet, { x, y, width, height }: Area): void {
  sheet.box(x, y, width, height, INK.alarm);
  if (width <= 2) return;
  sheet.box(x + 0.5, y + 0.5, width - 1, height - 1, INK.ground);
  for (let along = 0; along + height <= width; along += HATCH_PITCH)
    sheet.line(x + along + 0.5, y + height - 0.5, x + along + height - 0.5, y + 0.5, INK.alarm);
}

/** The first loss and the last point left both show, however long the track. */
export function drawBar(sheet: Sheet, { left, full }: Track, area: Area): void {
  const { x, y, width, height } = area;
  const share = Math.min(width - 3, Math.max(2, snapped((width * left) / full)));
  const kept = left === full ? width : left === 0 ? 0 : share;
  sheet.box(x, y, kept, height, full === 0 ? INK.rule : INK.cool);
  if (kept < width) drawLost(sheet, { ...area, x: x + kept, width: width - kept });
}

/** A track's figure as it is typed: `left/full` once it is damaged. */
function figureOf({ left, full }: Track): [string, Lettering] {
  const colour = left === full ? INK.text : left === 0 ? INK.alarm : INK.warm;
  return [left === full ? `${full}` : `${left}/${full}`, { size: 12, bold: true, colour }];
}

/** The least width in which a track's label is whole. */
export function captionWidth(sheet: Sheet, track: Track): number {
  return sheet.measure(track.label, { size: LABEL.smallest }) + CAPTION_GAP + sheet.measure(...figureOf(track));
}

/** A track's label and figure. The label gives way. */
export function drawCaption(sheet: Sheet, track: Track, x: number, baseline: number, width: number): void {
  const [figure, lettering] = figureOf(track);
  const room = width - sheet.measure(figure, lettering) - CAPTION_GAP;
  const written = sheet.write(track.label, x, baseline, { ...LABEL, width: room });
  sheet.write(figure, x + written + CAPTION_GAP, baseline, lettering);
}

export function badgeWidth(sheet: Sheet, condition: Condition | undefined): number {
  return condition ? Math.ceil(sheet.measure(condition.text.toUpperCase(), BADGE)) + 2 * BADGE_PADDING : 0;
}

export function drawBadge(sheet: Sheet, condition: Condition, x: number, baseline: number): void {
  sheet.box(snapped(x), baseline - 13, badgeWidth(sheet, condition), 16, condition.final ? INK.alarm : INK.warm);
  sheet.write(condition.text.toUpperCase(), x + BADGE_PADDING, baseline - 1, BADGE);
}

export function drawHeading(sheet: Sheet, title: string, y: number): void {
  sheet.box(0, y, WIDTH, HEADING_HEIGHT, INK.band);
  sheet.write(title, MARGIN, y + 14.5, { size: 12, bold: true, colour: INK.cool });
}
