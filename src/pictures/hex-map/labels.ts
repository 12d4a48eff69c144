import { setImmediate as nextTick } from 'node:timers/promises';
import { formatHex } from '../../rules/warpwar/hex.js';
import { inRegion, type MapFleet, type MapStar } from '../../rules/warpwar/map-data.js';
import { type Canvas, COLOURS } from '../canvas.js';
import type { Area } from '../marks.js';
import type { HexMap } from '../picture.js';
import { centreOf, type Frame, type Point, SPACE } from './grid.js';
import { drawFleet, drawStar, figuresOf, fleetSize, SEAT_COLOURS, starRadius } from './markers.js';

/** Which way from a hex's middle, across and down. */
type Offset = readonly [number, number];
const OVER: Offset = [0, -1];
const UNDER: Offset = [0, 1];
const LEFT: Offset = [-1, 0];
const RIGHT: Offset = [1, 0];
const ON: Offset = [0, 0];

/** The share of a marker that may be covered in a place that counts as clear. */
const ALLOWED_OVERLAP = 0.02;

export function beside(
  { x, y }: Point,
  gap: number,
  { width, height }: Omit<Area, 'x' | 'y'>,
  [across, down]: Offset,
): Area {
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

/** Keeps markers off each other, and on the map. They are kept in bands as deep as the tallest, to find neighbours. */
export class LabelPlacer {
  readonly #bands = new Map<number, Area[]>();
  readonly #depth: number;
  readonly #bounds: Area;

  constructor({ left, top, right, bottom, size }: Pick<Frame, 'left' | 'top' | 'right' | 'bottom' | 'size'>) {
    this.#depth = 2 * size;
    this.#bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }

  #hidden(place: Area): number {
    const band = Math.floor(place.y / this.#depth);
    let hidden = place.width * place.height - overlap(place, this.#bounds);
    for (const near of [band - 1, band, band + 1])
      for (const other of this.#bands.get(near) ?? []) hidden += overlap(place, other);
    return hidden;
  }

  /** The first place that is clear. A marker that `must` show takes the least crowded if none is. */
  claim(places: readonly Area[], must = false): Area | undefined {
    const place =
      places.find((each) => this.#hidden(each) < ALLOWED_OVERLAP * each.width * each.height) ??
      (must ? places.toSorted((a, b) => this.#hidden(a) - this.#hidden(b))[0] : undefined);
    if (!place) return undefined;
    const band = Math.floor(place.y / this.#depth);
    this.#bands.set(band, [...(this.#bands.get(band) ?? []), place]);
    return place;
  }
}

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
  const near = (star ? [RIGHT, LEFT] : [ON]).map((offset) => beside(at, gap, flag, offset));
  const stacked = [1, -1, 2, -2].flatMap((step) => near.map((area) => ({ ...area, y: area.y + step * flag.height })));
  const area = placer.claim([...near, ...stacked], true);
  if (area) drawFleet(canvas, fleet, area, frame.size);
}

/** On a crowded map, a label with no room is left to the text and to a closer look. */
function placeLabel(
  { canvas, frame, placer }: Drawing,
  by: MapStar,
  text: string,
  colour: string,
  offsets: Offset[],
): void {
  const { size, numbered } = frame;
  const lettering = { size: size * (numbered ? 0.85 : 1), colour, bold: numbered };
  const room = { width: canvas.measure(text, lettering) + size * 0.1, height: lettering.size * 1.02 };
  const places = offsets.map((offset) => beside(centreOf(frame, by.hex), starRadius(by, size), room, offset));
  const area = placer.claim(places, numbered);
  if (!area) return;
  canvas.box(area.x, area.y, area.width, area.height, BACKING);
  canvas.write(text, area.x + size * 0.05, area.y + lettering.size * 0.85, lettering);
}

/** The most important first, since each takes room from those after it. */
export async function placeMarkers(drawing: Drawing, { mapData, region }: HexMap): Promise<void> {
  const { numbered } = drawing.frame;
  const stars = new Map(mapData.stars.filter(({ hex }) => inRegion(region, hex)).map((star) => [star.hex, star]));
  const fleets = mapData.fleets.filter(({ hex }) => inRegion(region, hex));
  const inOpenSpace = fleets.filter(({ hex }) => !stars.has(hex));
  for (const star of stars.values()) placeStar(drawing, star);
  for (const fleet of new Set([...inOpenSpace, ...fleets])) placeFleet(drawing, fleet, stars.get(fleet.hex));
  await nextTick();
  const number = (by: MapStar, colour: string): void =>
    placeLabel(drawing, by, formatHex(by.hex), colour, [OVER, LEFT, RIGHT, UNDER]);
  if (!numbered) for (const star of stars.values()) number(star, COLOURS.text);
  await nextTick();
  for (const star of stars.values()) {
    const figures = figuresOf(star);
    if (figures) placeLabel(drawing, star, figures, FIGURES, numbered ? [UNDER] : [UNDER, RIGHT, LEFT, OVER]);
  }
  const sides = new Map(inOpenSpace.map(({ hex, side }) => [hex, side]));
  if (!numbered) for (const [hex, side] of sides) number({ hex }, SEAT_COLOURS[side].colour);
}
