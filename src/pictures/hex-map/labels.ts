import type { Area } from '../marks.js';
import type { Frame, Point } from './grid.js';

/** Which way from a hex's middle, across and down. */
export type Way = readonly [number, number];
export const OVER: Way = [0, -1];
export const UNDER: Way = [0, 1];
export const LEFT: Way = [-1, 0];
export const RIGHT: Way = [1, 0];
export const ON: Way = [0, 0];

/** The share of a mark that may be covered in a place that counts as clear. */
const ALLOWED_OVERLAP = 0.02;

export function beside(
  { x, y }: Point,
  gap: number,
  { width, height }: Omit<Area, 'x' | 'y'>,
  [across, down]: Way,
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

/** Keeps marks off each other, and on the map. They are kept in bands as deep as the tallest, to find neighbours. */
export class LabelPlacer {
  readonly #bands = new Map<number, Area[]>();
  readonly #depth: number;
  readonly #bounds: Area;

  constructor({ left, top, right, bottom, size }: Frame) {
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

  /** The first place that is clear. A mark that `must` show takes the least crowded if none is. */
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
