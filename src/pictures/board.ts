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
import { INK, INNER, MARGIN, Sheet, WIDTH } from './sheet.js';

const GAP = 8;
/** A track this short shows each of its points. */
const MOST_NOTCHED = 10;
const ACROSS = 3;
const TITLE_HEIGHT = 24;
const TRACK_HEIGHT = 21;

function drawTitle(sheet: Sheet, { title, condition, facts }: BoardRow, baseline: number): void {
  const badge = condition ? badgeWidth(sheet, condition) + GAP : 0;
  const colour = condition?.final ? INK.faint : INK.text;
  const written = sheet.write(title, MARGIN, baseline, {
    size: 15,
    smallest: 12,
    bold: true,
    colour,
    width: INNER - badge,
  });
  if (condition?.final) sheet.box(MARGIN, baseline - 5, written, 1, colour);
  if (condition) drawBadge(sheet, condition, MARGIN + written + GAP, baseline);
  const room = INNER - written - badge - GAP;
  const shown = facts
    .map((_, index) => facts.slice(0, index + 1).join(' · '))
    .findLast((text) => sheet.measure(text, LABEL) <= room);
  if (shown) sheet.write(shown, WIDTH - MARGIN, baseline, { ...LABEL, align: 'right' });
}

function drawGauge(sheet: Sheet, track: Track, x: number, y: number, width: number): void {
  drawCaption(sheet, track, x, y + 9, width);
  const bar = { x, y: y + 12, width, height: 5 };
  drawBar(sheet, track, bar);
  if (track.rating || track.full > MOST_NOTCHED) return;
  for (let notch = 1; notch < track.full; notch++)
    sheet.box(x + Math.round((width * notch) / track.full) - 1, bar.y, 2, bar.height, INK.ground);
}

/** Gives the `y` under the row. */
function drawRow(sheet: Sheet, row: BoardRow, y: number): number {
  drawTitle(sheet, row, y + 17);
  const across = Math.min(ACROSS, Math.max(2, row.tracks.length));
  const width = columnWidth(across);
  for (const [index, track] of row.tracks.entries()) {
    const top = y + TITLE_HEIGHT + Math.floor(index / across) * TRACK_HEIGHT;
    drawGauge(sheet, track, MARGIN + (index % across) * (width + GUTTER), top - 1, width);
  }
  return y + TITLE_HEIGHT + Math.ceil(row.tracks.length / ACROSS) * TRACK_HEIGHT;
}

export function drawBoard({ title, subtitle, groups }: Board): Sheet {
  const sheet = new Sheet();
  const written = sheet.write(title, MARGIN, 29, { size: 20, bold: true, width: INNER / 2 });
  sheet.write(subtitle, WIDTH - MARGIN, 29, {
    size: 14,
    colour: INK.faint,
    align: 'right',
    width: INNER - written - GAP,
  });
  let y = 40;
  for (const group of groups) {
    if (group.title) {
      drawHeading(sheet, group.title, y);
      y += HEADING_HEIGHT;
    }
    for (const [index, row] of group.rows.entries()) {
      if (index > 0 || !group.title) sheet.box(0, y, WIDTH, 0.5, INK.rule);
      y = drawRow(sheet, row, y);
    }
  }
  sheet.height = y + 6;
  return sheet;
}
