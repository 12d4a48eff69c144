import { ARC_SPANS, type Arc, FACINGS, type Facing, type MapHex } from '../../rules/core/hex.js';
import { finishBattle } from '../battle/finish.js';
import { lineEntry, shotEntries } from '../battle/key.js';
import { type Drawing, radiusFor } from '../battle/labels.js';
import { drawLine, drawShot, drawTrack } from '../battle/lines.js';
import { drawRulers } from '../battle/rulers.js';
import { ARC, ARC_NAME, drawMarker, LINES, sector, sideColours, towards } from '../battle/symbols.js';
import { inView } from '../battle/view.js';
import { Canvas, COLOURS } from '../canvas.js';
import { type Point, SPACE } from '../hex-map/grid.js';
import { circle } from '../hex-map/markers.js';
import type { BattlePicture, MapShip } from '../picture.js';
import { drawGrid, rulersOf } from './grid.js';
import { pointOf, viewFor } from './view.js';

/** Each of a ship's arcs reaches a little farther than the last, so that those that overlap can be told apart. */
const [ARC_REACH, ARC_STEP] = [54, 16];

function degreesOf(facing: Facing): number {
  return FACINGS.indexOf(facing) * 60;
}

function drawArc(canvas: Canvas, arc: Arc, facing: Facing, at: Point, reach: number): void {
  const [from, width] = ARC_SPANS[arc];
  const first = degreesOf(facing) + from;
  canvas.shape(sector(at, first, width, reach), ARC);
  const { x, y } = towards(at, first + width / 2, reach - 8);
  canvas.write(arc, x, y + 3.5, ARC_NAME);
}

function drawOwn(drawing: Drawing, { hex, facing, arcs, course }: MapShip): void {
  const { canvas, view } = drawing;
  const [at, ahead] = [pointOf(view, hex), course.map((each) => pointOf(view, each))];
  for (const [index, arc] of inView(view, at) ? arcs.entries() : [])
    drawArc(canvas, arc, facing, at, ARC_REACH + index * ARC_STEP);
  drawLine(drawing, [at, ...ahead], LINES.course);
  const end = ahead.at(-1);
  if (end && inView(view, end))
    canvas.shape(circle(end, 3.5), { fill: SPACE.unexplored, stroke: COLOURS.text, width: 1.5 });
}

export function drawBattleMap(picture: BattlePicture): Promise<Canvas> {
  const { ships, markers, shots, size, sides } = picture;
  const [canvas, view] = [new Canvas(), viewFor(picture)];
  const point = (hex: MapHex): Point => pointOf(view, hex);
  const radius = radiusFor(ships.length, view.rise * 0.27);
  const drawing: Drawing = {
    canvas,
    view,
    radius,
    sides,
    colours: sideColours(sides),
    ships: ships.map((ship) => ({ ...ship, at: point(ship.hex), heading: degreesOf(ship.facing) })),
    markers: markers.map(({ name, hex }) => ({ name, at: point(hex), gap: radius * 1.4 })),
  };

  drawGrid(canvas, view, size);
  for (const { kind, hex } of markers)
    if (inView(view, point(hex))) drawMarker(canvas, kind, point(hex), Math.max(7, radius * 1.35));
  for (const ship of ships) drawOwn(drawing, ship);
  for (const { track, hex, side } of ships) drawTrack(drawing, [...track, hex].map(point), side);
  for (const { from, to, hit } of shots) drawShot(drawing, point(from), point(to), hit);
  drawRulers(canvas, view, rulersOf(view, size));
  const plotted = ships.some(({ hex, course }) => course.length > 0 && inView(view, point(hex)));
  return finishBattle(drawing, picture, [
    ...shotEntries(canvas, shots),
    ...(plotted ? [lineEntry(canvas, 'your course', LINES.course)] : []),
  ]);
}
