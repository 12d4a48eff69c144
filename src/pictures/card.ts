import { Canvas, COLOURS, INNER, MARGIN, WIDTH } from './canvas.js';
import {
  type Area,
  badgeWidth,
  captionWidth,
  columnWidth,
  drawBadge,
  drawBar,
  drawCaption,
  drawHeading,
  drawLost,
  GUTTER,
  HEADING_HEIGHT,
  LABEL,
} from './marks.js';
import type { Card, Fact, Track } from './picture.js';

const VALUE = { size: 14, bold: true };
const FACT_HEIGHT = 34;
const PROSE = { size: 13 };
const MOST_LINES = 8;

/** Boxes come in fives, for counting at a glance. */
const BOX = { group: 5, groupGap: 2, gap: 1.5, leastPitch: 7, mostPitch: 18, mostRows: 3 };
const BAR_HEIGHT = 7;

interface Grid {
  perRow: number;
  pitch: number;
}

/** The largest boxes that suit all of a section's tracks. */
function gridFor(tracks: readonly Track[], width: number): Grid {
  const room = BOX.group * Math.floor((width + BOX.groupGap) / (BOX.group * BOX.leastPitch + BOX.groupGap));
  const perRow = Math.min(room, Math.max(1, ...tracks.map(({ full }) => full)));
  const gaps = (Math.ceil(perRow / BOX.group) - 1) * BOX.groupGap - BOX.gap;
  return { perRow, pitch: Math.min(BOX.mostPitch, Math.floor((2 * (width - gaps)) / perRow) / 2) };
}

// Each of these draws from `y` down, and gives the `y` under what it drew.

function drawTrack(
  canvas: Canvas,
  track: Track,
  { x, y, width }: Omit<Area, 'height'>,
  { perRow, pitch }: Grid,
): number {
  drawCaption(canvas, track, x, y + 14, width);
  const top = y + 18;
  const rows = Math.ceil(track.full / perRow);
  if (track.rating || rows === 0 || rows > BOX.mostRows) {
    drawBar(canvas, track, { x, y: top, width, height: BAR_HEIGHT });
    return top + BAR_HEIGHT;
  }
  const side = pitch - BOX.gap;
  for (let index = 0; index < track.full; index++) {
    const column = index % perRow;
    const boxX = x + column * pitch + Math.floor(column / BOX.group) * BOX.groupGap;
    const boxY = top + Math.floor(index / perRow) * pitch;
    if (index < track.left) canvas.box(boxX, boxY, side, side, COLOURS.cool);
    else drawLost(canvas, { x: boxX, y: boxY, width: side, height: side });
  }
  return top + rows * pitch;
}

function drawTracks(canvas: Canvas, tracks: readonly Track[], most: number, y: number): number {
  const needed = Math.max(0, ...tracks.map((track) => captionWidth(canvas, track)));
  const across = Math.min(most, tracks.length, Math.max(2, Math.floor((INNER + GUTTER) / (needed + GUTTER))));
  const width = columnWidth(across);
  const grid = gridFor(tracks, width);
  let [top, bottom] = [y, y];
  for (const [index, track] of tracks.entries()) {
    if (index % across === 0) top = bottom;
    const x = MARGIN + (index % across) * (width + GUTTER);
    bottom = Math.max(bottom, drawTrack(canvas, track, { x, y: top, width }, grid));
  }
  return bottom;
}

/** As many to a row as fit, spread out a little where there is room. */
function drawFacts(canvas: Canvas, facts: readonly Fact[], y: number): number {
  const widest = columnWidth(2);
  const cells = facts.map((fact) => ({
    ...fact,
    width: Math.min(widest, Math.max(canvas.measure(fact.label, LABEL), canvas.measure(fact.value, VALUE))),
  }));
  const spare = INNER - cells.reduce((total, { width }) => total + width, 0);
  const gap = Math.max(GUTTER, Math.min(3 * GUTTER, Math.floor(spare / Math.max(1, cells.length - 1))));
  let [x, bottom] = [Infinity, y];
  for (const { label, value, width } of cells) {
    if (x + width > WIDTH - MARGIN) [x, bottom] = [MARGIN, bottom + FACT_HEIGHT];
    canvas.write(label, x, bottom - 19, { ...LABEL, width });
    canvas.write(value, x, bottom - 3, { ...VALUE, width });
    x += width + gap;
  }
  return bottom;
}

function drawProse(canvas: Canvas, text: string, y: number): number {
  const lines = canvas.wrap(text, MOST_LINES, PROSE);
  for (const [index, line] of lines.entries()) canvas.write(line, MARGIN, y + 16 + index * 17, PROSE);
  return y + lines.length * 17 + 1;
}

export function drawCard({ title, subtitle, condition, sections }: Card): Canvas {
  const canvas = new Canvas();
  const badge = badgeWidth(canvas, condition);
  canvas.write(title, MARGIN, 30, { size: 22, smallest: 13, bold: true });
  canvas.write(subtitle, MARGIN, 50, { size: 14, colour: COLOURS.faint, width: INNER - (badge && badge + GUTTER) });
  if (condition) drawBadge(canvas, condition, WIDTH - MARGIN - badge, 50);
  let y = 60;
  for (const { title, facts = [], tracks = [], across = 3, text } of sections) {
    drawHeading(canvas, title, y);
    y = drawFacts(canvas, facts, y + HEADING_HEIGHT + 1);
    y = drawTracks(canvas, tracks, across, y);
    y = (text ? drawProse(canvas, text, y) : y) + 7;
  }
  canvas.height = y + 4;
  return canvas;
}
