import { setImmediate as nextTick } from 'node:timers/promises';
import { groupBy } from '../../rules/core/group-by.js';
import { formatHex, type Hex } from '../../rules/warpwar/hex.js';
import { inRegion } from '../../rules/warpwar/map-data.js';
import { type Canvas, COLOURS } from '../canvas.js';
import type { Area } from '../marks.js';
import type { HexMap } from '../picture.js';
import { centreOf, type Frame, type Point, SPACE } from './grid.js';
import { drawContents } from './hex-contents.js';
import { figuresOf, SEAT_COLOURS } from './markers.js';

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
/** How far from a marked hex's middle its labels start, in heights of a hex. */
const MARKED = 0.45;
/** In heights of lettering. */
const LONGEST_LABEL = 5.5;

interface Drawing {
  canvas: Canvas;
  frame: Frame;
  placer: LabelPlacer;
}

/** On a crowded map, a label with no room is left to the text and to a closer look. */
function placeLabel(
  { canvas, frame, placer }: Drawing,
  hex: Hex,
  text: string,
  colour: string,
  offsets: Offset[],
): void {
  const { size, numbered, rise } = frame;
  const lettering = { size: size * (numbered ? 0.85 : 1), colour, bold: numbered, width: size * LONGEST_LABEL };
  const width = Math.min(lettering.width, canvas.measure(text, lettering)) + size * 0.1;
  const room = { width, height: lettering.size * 1.02 };
  const gap = numbered ? size : rise * MARKED;
  const area = placer.claim(
    offsets.map((offset) => beside(centreOf(frame, hex), gap, room, offset)),
    numbered,
  );
  if (!area) return;
  canvas.box(area.x, area.y, area.width, area.height, BACKING);
  canvas.write(text, area.x + size * 0.05, area.y + lettering.size * 0.85, lettering);
}

/** The most important labels first, since each takes room from those after it. */
export async function placeMarkers(drawing: Drawing, { mapData, region }: HexMap): Promise<void> {
  const { canvas, frame, placer } = drawing;
  const stars = new Map(mapData.stars.filter(({ hex }) => inRegion(region, hex)).map((star) => [star.hex, star]));
  const fleets = mapData.fleets.filter(({ hex }) => inRegion(region, hex));
  const fleetsAt = groupBy(fleets, ({ hex }) => hex);
  const across = 2 * MARKED * frame.rise;
  for (const hex of new Set([...stars.keys(), ...fleetsAt.keys()])) {
    const at = centreOf(frame, hex);
    drawContents(canvas, frame, at, stars.get(hex), fleetsAt.get(hex) ?? []);
    placer.claim([beside(at, 0, { width: across, height: across }, ON)], true);
  }
  await nextTick();
  if (!frame.numbered) {
    for (const hex of stars.keys()) placeLabel(drawing, hex, formatHex(hex), COLOURS.text, [OVER, LEFT, RIGHT, UNDER]);
    await nextTick();
    for (const { hex, side, name } of fleets)
      if (name) placeLabel(drawing, hex, name, SEAT_COLOURS[side].colour, [UNDER, RIGHT, LEFT, OVER]);
    for (const hex of fleetsAt.keys())
      if (!stars.has(hex)) placeLabel(drawing, hex, formatHex(hex), COLOURS.faint, [OVER, LEFT, RIGHT]);
  }
  for (const star of stars.values()) {
    const figures = figuresOf(star, frame.numbered);
    if (figures) placeLabel(drawing, star.hex, figures, FIGURES, frame.numbered ? [UNDER] : [UNDER, RIGHT, LEFT]);
  }
}
