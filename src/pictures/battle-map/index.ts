import { setImmediate as nextTick } from 'node:timers/promises';
import type { MapHex } from '../../rules/core/hex.js';
import { Canvas, COLOURS } from '../canvas.js';
import { SPACE, through } from '../hex-map/grid.js';
import { drawTitle } from '../hex-map/legend.js';
import { circle } from '../hex-map/markers.js';
import type { BattlePicture } from '../picture.js';
import { drawGrid, drawRulers } from './grid.js';
import { drawKey } from './key.js';
import { type Drawing, drawShips, groupsOf, MOST_NAMED } from './labels.js';
import { drawArc, drawMarker, LINES, sideColours } from './symbols.js';
import { clipped, inView, pointOf, viewFor } from './view.js';

/** Each of a ship's arcs reaches a little farther than the last, so that those that overlap can be told apart. */
const [ARC_REACH, ARC_STEP] = [54, 16];
const SHOT_OFFSET = 2.5;

function drawLine({ canvas, view }: Drawing, hexes: readonly MapHex[], paint: Parameters<Canvas['shape']>[1]): void {
  const points = hexes.map((hex) => pointOf(view, hex));
  const parts = points.every((point) => inView(view, point))
    ? [points]
    : points.slice(1).map((to, index) => clipped(view, points[index] ?? to, to));
  const outline = parts.flatMap((part) => (part.length > 1 ? through(part) : [])).join('');
  if (outline) canvas.shape(outline, paint);
}

/** It keeps to the right of the line between the two, so that return fire shows too. */
function drawShot({ canvas, view }: Drawing, { from, to, hit }: BattlePicture['shots'][number]): void {
  const [start, end] = [pointOf(view, from), pointOf(view, to)];
  const aside = SHOT_OFFSET / (Math.hypot(end.x - start.x, end.y - start.y) || 1);
  const ends = clipped(view, start, end).map(({ x, y }) => ({
    x: x - (end.y - start.y) * aside,
    y: y + (end.x - start.x) * aside,
  }));
  if (ends.length > 0) canvas.shape(through(ends), hit ? LINES.hit : LINES.miss);
}

function drawOwn(drawing: Drawing): void {
  const { canvas, view, picture } = drawing;
  for (const { hex, facing, arcs, course } of picture.ships) {
    const at = pointOf(view, hex);
    for (const [index, arc] of inView(view, at) ? arcs.entries() : []) {
      const { x, y } = drawArc(canvas, arc, facing, at, ARC_REACH + index * ARC_STEP);
      canvas.write(arc, x, y + 3.5, { size: 10, bold: true, colour: COLOURS.cool, align: 'center' });
    }
    drawLine(drawing, [hex, ...course], LINES.course);
    for (const end of course.slice(-1).map((last) => pointOf(view, last)))
      if (inView(view, end))
        canvas.shape(circle(end, 3.5), { fill: SPACE.unexplored, stroke: COLOURS.text, width: 1.5 });
  }
}

/** It yields to the event loop between its stages, so that the largest battle holds up no other table. */
export async function drawBattleMap(picture: BattlePicture): Promise<Canvas> {
  const { ships, markers, shots, size } = picture;
  const [canvas, view] = [new Canvas(), viewFor(picture)];
  const radius = Math.min(10, Math.max(ships.length > MOST_NAMED ? 4 : 6.5, view.rise * 0.27));
  const drawing = { canvas, view, picture, radius, colours: sideColours(picture.sides) };

  drawGrid(canvas, view, size);
  for (const { kind, hex } of markers) {
    const at = pointOf(view, hex);
    if (inView(view, at)) drawMarker(canvas, kind, at, Math.max(7, radius * 1.35));
  }
  drawOwn(drawing);
  for (const { track, hex, side } of ships)
    drawLine(drawing, [...track, hex], { ...LINES.track, stroke: `${drawing.colours[side]}a0` });
  for (const shot of shots) drawShot(drawing, shot);
  drawRulers(canvas, view, size);
  await nextTick();
  const groups = groupsOf(drawing);
  const keyed = drawShips(drawing, groups);
  await nextTick();
  canvas.height = drawKey(drawing, groups, keyed) + 6;
  drawTitle(canvas, picture);
  return canvas;
}
