import { Canvas, COLOURS, INNER, MARGIN, WIDTH } from './canvas.js';
import {
  badgeWidth,
  columnWidth,
  drawBadge,
  drawBar,
  drawCaption,
  drawHeading,
  GUTTER,
  HEADING_HEIGHT,
  LABEL,
} from './marks.js';
import type { Board, BoardRow, Track } from './picture.js';

const GAP = 8;
/** A track this short shows each of its points. */
const MOST_NOTCHED = 10;
const ACROSS = 3;
const TITLE_HEIGHT = 24;
const TRACK_HEIGHT = 21;

function drawTitle(canvas: Canvas, { title, condition, facts }: BoardRow, baseline: number): void {
  const badge = condition ? badgeWidth(canvas, condition) + GAP : 0;
  const colour = condition?.final ? COLOURS.faint : COLOURS.text;
  const written = canvas.write(title, MARGIN, baseline, {
    size: 15,
    smallest: 12,
    bold: true,
    colour,
    width: INNER - badge,
  });
  if (condition?.final) canvas.box(MARGIN, baseline - 5, written, 1, colour);
  if (condition) drawBadge(canvas, condition, MARGIN + written + GAP, baseline);
  const room = INNER - written - badge - GAP;
  const shown = facts
    .map((_, index) => facts.slice(0, index + 1).join(' · '))
    .findLast((text) => canvas.measure(text, LABEL) <= room);
  if (shown) canvas.write(shown, WIDTH - MARGIN, baseline, { ...LABEL, align: 'right' });
}

function drawGauge(canvas: Canvas, track: Track, x: number, y: number, width: number): void {
  drawCaption(canvas, track, x, y + 9, width);
  const bar = { x, y: y + 12, width, height: 5 };
  drawBar(canvas, track, bar);
  if (track.rating || track.full > MOST_NOTCHED) return;
  for (let notch = 1; notch < track.full; notch++)
    canvas.box(x + Math.round((width * notch) / track.full) - 1, bar.y, 2, bar.height, COLOURS.ground);
}

/** Gives the `y` under the row. */
function drawRow(canvas: Canvas, row: BoardRow, y: number): number {
  drawTitle(canvas, row, y + 17);
  const across = Math.min(ACROSS, Math.max(2, row.tracks.length));
  const width = columnWidth(across);
  for (const [index, track] of row.tracks.entries()) {
    const top = y + TITLE_HEIGHT + Math.floor(index / across) * TRACK_HEIGHT;
    drawGauge(canvas, track, MARGIN + (index % across) * (width + GUTTER), top - 1, width);
  }
  return y + TITLE_HEIGHT + Math.ceil(row.tracks.length / ACROSS) * TRACK_HEIGHT;
}

export function drawBoard({ title, subtitle, groups }: Board): Canvas {
  const canvas = new Canvas();
  const written = canvas.write(title, MARGIN, 29, { size: 20, bold: true, width: INNER / 2 });
  canvas.write(subtitle, WIDTH - MARGIN, 29, {
    size: 14,
    colour: COLOURS.faint,
    align: 'right',
    width: INNER - written - GAP,
  });
  let y = 40;
  for (const group of groups) {
    if (group.title) {
      drawHeading(canvas, group.title, y);
      y += HEADING_HEIGHT;
    }
    for (const [index, row] of group.rows.entries()) {
      if (index > 0 || !group.title) canvas.box(0, y, WIDTH, 0.5, COLOURS.rule);
      y = drawRow(canvas, row, y);
    }
  }
  canvas.height = y + 6;
  return canvas;
}
