import type { AtlasStar } from '../rules/warpwar/atlas.js';
import { formatHex, type Hex } from '../rules/warpwar/hex.js';
import { inRegion } from '../rules/warpwar/region.js';
import { centreOf, drawBorder, drawSpace, type Frame, frameOf, type Point, SPACE } from './hex-map-frame.js';
import { legendOf } from './hex-map-legend.js';
import { drawFleet, drawRoute, drawStar, drawWarpline, figuresOf, fleetSize, starRadius } from './hex-map-marks.js';
import type { Area } from './marks.js';
import type { HexMap } from './picture.js';
import { INK, INNER, MARGIN, Sheet, WIDTH } from './sheet.js';

/** The least height of lettering, in pixels. */
const LEGIBLE = 16;
const MOST_SCALE = 4;
const BACKING = `${SPACE.unexplored}b0`;

type Size = Pick<Area, 'width' | 'height'>;
/** Which way from a hex's middle, across and down. */
type Way = readonly [number, number];
const [OVER, UNDER, RIGHT, LEFT, ON] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, 0],
] as const;

function beside({ x, y }: Point, gap: number, { width, height }: Size, [across, down]: Way): Area {
  return {
    x: x - width / 2 + across * (gap + width / 2),
    y: y - height / 2 + down * (gap + height / 2),
    width,
    height,
  };
}

function overlap(a: Area, b: Area): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > 0 ? across * Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)) : 0;
}

/** Keeps marks off each other, and on the map. */
class Crowd {
  readonly #taken: Area[] = [];
  readonly #bounds: Area;

  constructor({ left, top, right, bottom }: Frame) {
    this.#bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** The first place that is clear. A mark that `must` show takes the least crowded if none is. */
  claim(places: readonly Area[], must = false): Area | undefined {
    const hidden = places.map((place) =>
      this.#taken.reduce(
        (total, other) => total + overlap(place, other),
        place.width * place.height - overlap(place, this.#bounds),
      ),
    );
    const clear = places.find((place, index) => (hidden[index] ?? 0) < 0.02 * place.width * place.height);
    const place = clear ?? (must ? places[hidden.indexOf(Math.min(...hidden))] : undefined);
    if (place) this.#taken.push(place);
    return place;
  }
}

function drawFleets(sheet: Sheet, frame: Frame, { atlas }: HexMap, stars: readonly AtlasStar[], crowd: Crowd): void {
  const { size, numbered } = frame;
  for (const fleet of atlas.fleets.filter(({ hex }) => inRegion(frame.region, hex))) {
    const star = stars.find(({ hex }) => hex === fleet.hex);
    const [at, flag] = [centreOf(frame, fleet.hex), fleetSize(sheet, fleet, size)];
    const gap = star ? starRadius(star, size) : flag.height / 2;
    const near = (star ? [RIGHT, LEFT] : [ON, UNDER, ...(numbered ? [] : [OVER])]).map((way) =>
      beside(at, gap, flag, way),
    );
    const stacked = [1, -1, 2, -2].flatMap((step) => near.map((area) => ({ ...area, y: area.y + step * flag.height })));
    const area = crowd.claim([...near, ...stacked], true);
    if (area) drawFleet(sheet, fleet, area, size);
  }
}

/** A star's number and figures. On a crowded map, those with no room are left to the text and to a closer look. */
function drawLabels(sheet: Sheet, frame: Frame, stars: readonly AtlasStar[], crowd: Crowd): void {
  const { size, numbered } = frame;
  const label = (star: AtlasStar, text: string | undefined, colour: string, ways: readonly Way[]): void => {
    if (!text) return;
    const lettering = { size: size * (numbered ? 0.88 : 1), colour, bold: numbered };
    const room = { width: sheet.measure(text, lettering) + size * 0.1, height: lettering.size * 0.95 };
    const at = centreOf(frame, star.hex);
    const area = crowd.claim(
      ways.map((way) => beside(at, starRadius(star, size), room, way)),
      numbered,
    );
    if (!area) return;
    sheet.box(area.x, area.y, area.width, area.height, BACKING);
    sheet.write(text, area.x + size * 0.05, area.y + lettering.size * 0.84, lettering);
  };
  if (!numbered) for (const star of stars) label(star, formatHex(star.hex), INK.text, [OVER, LEFT, RIGHT, UNDER]);
  for (const star of stars) label(star, figuresOf(star), '#ffe9a8', numbered ? [UNDER] : [UNDER, RIGHT, LEFT, OVER]);
}

export function drawHexMap(map: HexMap): Sheet {
  const { title, subtitle, atlas, region, routes } = map;
  const [sheet, frame] = [new Sheet(), frameOf(region)];
  const { size } = frame;
  const legend = legendOf(sheet, map, frame.bottom + (frame.numbered ? 6 : 18));
  sheet.height = legend.bottom + 6;
  sheet.scale = Math.max(sheet.scale, Math.min(MOST_SCALE, Math.ceil(LEGIBLE / size)));

  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(frame, hex));
  const stars = atlas.stars.filter(({ hex }) => inRegion(region, hex));
  const crowd = new Crowd(frame);
  drawSpace(sheet, frame, map);
  for (const ends of atlas.warplines) drawWarpline(sheet, centres(ends), size);
  for (const route of routes) drawRoute(sheet, centres(route), size);
  drawBorder(sheet, frame);
  for (const star of stars) {
    const [at, across] = [centreOf(frame, star.hex), 2 * starRadius(star, size)];
    crowd.claim([beside(at, 0, { width: across, height: across }, ON)], true);
    drawStar(sheet, star, at, size);
  }
  drawFleets(sheet, frame, map, stars, crowd);
  drawLabels(sheet, frame, stars, crowd);

  const written = sheet.write(title, MARGIN, 26, { size: 18, bold: true, width: INNER * 0.6, smallest: 13 });
  sheet.write(subtitle, WIDTH - MARGIN, 26, {
    size: 12,
    colour: INK.faint,
    align: 'right',
    width: INNER - written - 8,
  });
  legend.draw();
  return sheet;
}
