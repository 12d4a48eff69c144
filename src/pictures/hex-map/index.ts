import { setImmediate as standAside } from 'node:timers/promises';
import { formatHex, type Hex } from '../../rules/warpwar/hex.js';
import { inRegion, type MapFleet, type MapStar } from '../../rules/warpwar/map-data.js';
import { Canvas, COLOURS, INNER, MARGIN, WIDTH } from '../canvas.js';
import type { HexMap } from '../picture.js';
import {
  centreOf,
  drawBorder,
  drawFinePrint,
  drawNumbers,
  drawSpace,
  type Frame,
  frameOf,
  type Point,
  SPACE,
} from './grid.js';
import { beside, LabelPlacer, LEFT, ON, OVER, RIGHT, UNDER, type Way } from './labels.js';
import { legendOf } from './legend.js';
import {
  drawFleet,
  drawRoute,
  drawStar,
  drawWarpline,
  figuresOf,
  fleetSize,
  SEAT_COLOURS,
  starRadius,
} from './markers.js';

/** The least height of lettering, in pixels. */
const LEGIBLE = 14;
const MOST_SCALE = 4;
const BACKING = `${SPACE.unexplored}d0`;
const FIGURES = '#ffe9a8';

interface Drawing {
  canvas: Canvas;
  frame: Frame;
  placer: LabelPlacer;
}

function placeStar({ canvas, frame, placer }: Drawing, star: MapStar): void {
  const [at, across] = [centreOf(frame, star.hex), 2 * starRadius(star, frame.size)];
  placer.claim([beside(at, 0, { width: across, height: across }, ON)], true);
  drawStar(canvas, star, at, frame.size);
}

function placeFleet({ canvas, frame, placer }: Drawing, fleet: MapFleet, star: MapStar | undefined): void {
  const [at, flag] = [centreOf(frame, fleet.hex), fleetSize(canvas, fleet, frame.size)];
  const gap = star ? starRadius(star, frame.size) : flag.height / 2;
  const near = (star ? [RIGHT, LEFT] : [ON]).map((way) => beside(at, gap, flag, way));
  const stacked = [1, -1, 2, -2].flatMap((step) => near.map((area) => ({ ...area, y: area.y + step * flag.height })));
  const area = placer.claim([...near, ...stacked], true);
  if (area) drawFleet(canvas, fleet, area, frame.size);
}

/** On a crowded map, a label with no room is left to the text and to a closer look. */
function placeLabel({ canvas, frame, placer }: Drawing, by: MapStar, text: string, colour: string, ways: Way[]): void {
  const { size, numbered } = frame;
  const lettering = { size: size * (numbered ? 0.85 : 1), colour, bold: numbered };
  const room = { width: canvas.measure(text, lettering) + size * 0.1, height: lettering.size * 1.02 };
  const places = ways.map((way) => beside(centreOf(frame, by.hex), starRadius(by, size), room, way));
  const area = placer.claim(places, numbered);
  if (!area) return;
  canvas.box(area.x, area.y, area.width, area.height, BACKING);
  canvas.write(text, area.x + size * 0.05, area.y + lettering.size * 0.85, lettering);
}

/** The most important first, since each takes room from those after it. */
async function placeMarks(drawing: Drawing, { atlas, region }: HexMap): Promise<void> {
  const { numbered } = drawing.frame;
  const stars = new Map(atlas.stars.filter(({ hex }) => inRegion(region, hex)).map((star) => [star.hex, star]));
  const fleets = atlas.fleets.filter(({ hex }) => inRegion(region, hex));
  const adrift = fleets.filter(({ hex }) => !stars.has(hex));
  for (const star of stars.values()) placeStar(drawing, star);
  for (const fleet of new Set([...adrift, ...fleets])) placeFleet(drawing, fleet, stars.get(fleet.hex));
  await standAside();
  const number = (by: MapStar, colour: string): void =>
    placeLabel(drawing, by, formatHex(by.hex), colour, [OVER, LEFT, RIGHT, UNDER]);
  if (!numbered) for (const star of stars.values()) number(star, COLOURS.text);
  await standAside();
  for (const star of stars.values()) {
    const figures = figuresOf(star);
    if (figures) placeLabel(drawing, star, figures, FIGURES, numbered ? [UNDER] : [UNDER, RIGHT, LEFT, OVER]);
  }
  const sides = new Map(adrift.map(({ hex, side }) => [hex, side]));
  if (!numbered) for (const [hex, side] of sides) number({ hex }, SEAT_COLOURS[side].colour);
}

/** It yields to the event loop between its stages, so that the largest map holds up no other table. */
export async function drawHexMap(map: HexMap): Promise<Canvas> {
  const { title, subtitle, atlas, region, routes } = map;
  const [canvas, frame] = [new Canvas(), frameOf(region)];
  const legend = legendOf(canvas, map, frame.bottom + (frame.numbered ? 6 : 18));
  canvas.height = legend.bottom + 6;
  canvas.scale = Math.max(canvas.scale, Math.min(MOST_SCALE, Math.ceil(LEGIBLE / (frame.finePrint ?? frame.size))));

  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(frame, hex));
  drawSpace(canvas, frame, map);
  if (frame.finePrint) drawFinePrint(canvas, frame, map);
  const stars = centres(atlas.stars.map(({ hex }) => hex));
  for (const ends of atlas.warplines) drawWarpline(canvas, centres(ends), frame.size, stars);
  for (const route of routes) drawRoute(canvas, centres(route), frame.size);
  if (frame.numbered) drawNumbers(canvas, frame, map);
  drawBorder(canvas, frame);
  await standAside();
  await placeMarks({ canvas, frame, placer: new LabelPlacer(frame) }, map);

  const written = canvas.write(title, MARGIN, 26, { size: 18, bold: true, width: INNER * 0.72, smallest: 13 });
  canvas.write(subtitle, WIDTH - MARGIN, 26, {
    size: 12,
    colour: COLOURS.faint,
    align: 'right',
    width: INNER - written - 8,
  });
  legend.draw();
  return canvas;
}
