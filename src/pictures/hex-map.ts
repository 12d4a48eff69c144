import { setImmediate as standAside } from 'node:timers/promises';
import type { AtlasStar, Fleet } from '../rules/warpwar/atlas.js';
import { formatHex, type Hex } from '../rules/warpwar/hex.js';
import { inRegion } from '../rules/warpwar/region.js';
import { beside, Crowd, LEFT, ON, OVER, RIGHT, UNDER, type Way } from './hex-map-crowd.js';
import { centreOf, type Frame, frameOf, type Point, SPACE } from './hex-map-frame.js';
import { drawBorder, drawFinePrint, drawNumbers, drawSpace } from './hex-map-grid.js';
import { legendOf } from './hex-map-legend.js';
import {
  drawFleet,
  drawRoute,
  drawStar,
  drawWarpline,
  figuresOf,
  fleetSize,
  LIVERIES,
  starRadius,
} from './hex-map-marks.js';
import type { HexMap } from './picture.js';
import { INK, INNER, MARGIN, Sheet, WIDTH } from './sheet.js';

/** The least height of lettering, in pixels. */
const LEGIBLE = 14;
const MOST_SCALE = 4;
const BACKING = `${SPACE.unexplored}d0`;
const FIGURES = '#ffe9a8';

interface Drawing {
  sheet: Sheet;
  frame: Frame;
  crowd: Crowd;
}

function placeStar({ sheet, frame, crowd }: Drawing, star: AtlasStar): void {
  const [at, across] = [centreOf(frame, star.hex), 2 * starRadius(star, frame.size)];
  crowd.claim([beside(at, 0, { width: across, height: across }, ON)], true);
  drawStar(sheet, star, at, frame.size);
}

function placeFleet({ sheet, frame, crowd }: Drawing, fleet: Fleet, star: AtlasStar | undefined): void {
  const [at, flag] = [centreOf(frame, fleet.hex), fleetSize(sheet, fleet, frame.size)];
  const gap = star ? starRadius(star, frame.size) : flag.height / 2;
  const near = (star ? [RIGHT, LEFT] : [ON]).map((way) => beside(at, gap, flag, way));
  const stacked = [1, -1, 2, -2].flatMap((step) => near.map((area) => ({ ...area, y: area.y + step * flag.height })));
  const area = crowd.claim([...near, ...stacked], true);
  if (area) drawFleet(sheet, fleet, area, frame.size);
}

/** On a crowded map, a label with no room is left to the text and to a closer look. */
function placeLabel({ sheet, frame, crowd }: Drawing, by: AtlasStar, text: string, colour: string, ways: Way[]): void {
  const { size, numbered } = frame;
  const lettering = { size: size * (numbered ? 0.85 : 1), colour, bold: numbered };
  const room = { width: sheet.measure(text, lettering) + size * 0.1, height: lettering.size * 1.02 };
  const places = ways.map((way) => beside(centreOf(frame, by.hex), starRadius(by, size), room, way));
  const area = crowd.claim(places, numbered);
  if (!area) return;
  sheet.box(area.x, area.y, area.width, area.height, BACKING);
  sheet.write(text, area.x + size * 0.05, area.y + lettering.size * 0.85, lettering);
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
  const number = (by: AtlasStar, colour: string): void =>
    placeLabel(drawing, by, formatHex(by.hex), colour, [OVER, LEFT, RIGHT, UNDER]);
  if (!numbered) for (const star of stars.values()) number(star, INK.text);
  await standAside();
  for (const star of stars.values()) {
    const figures = figuresOf(star);
    if (figures) placeLabel(drawing, star, figures, FIGURES, numbered ? [UNDER] : [UNDER, RIGHT, LEFT, OVER]);
  }
  const sides = new Map(adrift.map(({ hex, side }) => [hex, side]));
  if (!numbered) for (const [hex, side] of sides) number({ hex }, LIVERIES[side].colour);
}

/** It stands aside between its stages, so that the largest map holds up no other table. */
export async function drawHexMap(map: HexMap): Promise<Sheet> {
  const { title, subtitle, atlas, region, routes } = map;
  const [sheet, frame] = [new Sheet(), frameOf(region)];
  const legend = legendOf(sheet, map, frame.bottom + (frame.numbered ? 6 : 18));
  sheet.height = legend.bottom + 6;
  sheet.scale = Math.max(sheet.scale, Math.min(MOST_SCALE, Math.ceil(LEGIBLE / (frame.finePrint ?? frame.size))));

  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(frame, hex));
  drawSpace(sheet, frame, map);
  if (frame.finePrint) drawFinePrint(sheet, frame, map);
  const stars = centres(atlas.stars.map(({ hex }) => hex));
  for (const ends of atlas.warplines) drawWarpline(sheet, centres(ends), frame.size, stars);
  for (const route of routes) drawRoute(sheet, centres(route), frame.size);
  if (frame.numbered) drawNumbers(sheet, frame, map);
  drawBorder(sheet, frame);
  await standAside();
  await placeMarks({ sheet, frame, crowd: new Crowd(frame) }, map);

  const written = sheet.write(title, MARGIN, 26, { size: 18, bold: true, width: INNER * 0.72, smallest: 13 });
  sheet.write(subtitle, WIDTH - MARGIN, 26, {
    size: 12,
    colour: INK.faint,
    align: 'right',
    width: INNER - written - 8,
  });
  legend.draw();
  return sheet;
}
