import type { MapHex } from '../../rules/core/hex.js';
import { WIDTH } from '../canvas.js';
import type { Point } from '../hex-map/grid.js';
import type { BattlePicture } from '../picture.js';

/** The part of the map that is shown, and where it falls on the canvas. */
export interface View {
  /** In rows, as `placeOf` measures. */
  middle: Point;
  /** From one row to the next, and from one column to the next. */
  rise: number;
  pitch: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const COLUMN_PITCH = Math.sqrt(3) / 2;
const [LEFT, RIGHT, TOP] = [26, WIDTH - 6, 52];
const [LEAST_HEIGHT, MOST_HEIGHT] = [250, 460];
/** Kept clear round the outermost ships, for their symbols and names. */
const PADDING = 36;
const MOST_RISE = 38;
/** A close view reaches this many hexes each way. */
const CLOSE_REACH = 8;
/** A track, course, shot or marker is framed too, unless that would shrink the ships' own frame below this share. */
const LEAST_SHARE = 0.5;
const LEAST_RISE_KEPT = 16;

function placeOf({ column, row }: MapHex): Point {
  return { x: column * COLUMN_PITCH, y: row + (column % 2 === 0 ? 0.5 : 0) };
}

interface Bounds {
  least: Point;
  most: Point;
}

function including({ least, most }: Bounds, hex: MapHex): Bounds {
  const { x, y } = placeOf(hex);
  return {
    least: { x: Math.min(least.x, x), y: Math.min(least.y, y) },
    most: { x: Math.max(most.x, x), y: Math.max(most.y, y) },
  };
}

function riseFor({ least, most }: Bounds): number {
  const [across, down] = [RIGHT - LEFT - 2 * PADDING, MOST_HEIGHT - 2 * PADDING];
  return Math.min(MOST_RISE, across / (most.x - least.x), down / (most.y - least.y));
}

function boundsOf({ ships, markers, shots, size, centre }: BattlePicture): Bounds {
  if (centre) {
    const { x, y } = placeOf(centre);
    return { least: { x: x - CLOSE_REACH, y: y - CLOSE_REACH }, most: { x: x + CLOSE_REACH, y: y + CLOSE_REACH } };
  }
  const corners = size
    ? [
        { column: 1, row: 1 },
        { column: size.columns, row: size.rows },
      ]
    : [];
  const wanted = [ships.filter(({ out }) => !out), ships, markers].find(({ length }) => length > 0) ?? [];
  const [first = { column: 50, row: 50 }, ...others] = wanted.length > 0 ? wanted.map(({ hex }) => hex) : corners;
  const needed = others.reduce(including, { least: placeOf(first), most: placeOf(first) });
  const leastRise = Math.min(LEAST_RISE_KEPT, riseFor(needed) * LEAST_SHARE);
  const extras = [
    ...shots.flatMap(({ from, to }) => [from, to]),
    ...ships.flatMap(({ hex, course, track }) => [hex, ...course, ...track]),
    ...markers.map(({ hex }) => hex),
  ];
  const framed = extras.reduce((sofar, hex) => {
    const wider = including(sofar, hex);
    return riseFor(wider) >= leastRise ? wider : sofar;
  }, needed);
  const whole = corners.reduce(including, framed);
  return riseFor(whole) >= LEAST_RISE_KEPT ? whole : framed;
}

export function viewFor(picture: BattlePicture): View {
  const bounds = boundsOf(picture);
  const [{ least, most }, rise] = [bounds, riseFor(bounds)];
  const height = Math.max(LEAST_HEIGHT, Math.round((most.y - least.y) * rise) + 2 * PADDING);
  const middle = { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 };
  return { middle, rise, pitch: rise * COLUMN_PITCH, left: LEFT, top: TOP, right: RIGHT, bottom: TOP + height };
}

export function pointOf({ middle, rise, left, top, right, bottom }: View, hex: MapHex): Point {
  const { x, y } = placeOf(hex);
  return { x: (left + right) / 2 + (x - middle.x) * rise, y: (top + bottom) / 2 + (y - middle.y) * rise };
}

/** The first and last hexes that may show. */
export function cornersOf({ middle, rise, left, top, right, bottom }: View): [MapHex, MapHex] {
  const [across, down] = [(right - left) / 2 / rise, (bottom - top) / 2 / rise];
  return [
    { column: Math.floor((middle.x - across) / COLUMN_PITCH), row: Math.floor(middle.y - down - 0.5) },
    { column: Math.ceil((middle.x + across) / COLUMN_PITCH), row: Math.ceil(middle.y + down) },
  ];
}

export function inView({ left, top, right, bottom }: View, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The part of a line that shows. A dashed one a million hexes long would be slow to draw whole. */
export function clipped({ left, top, right, bottom }: View, from: Point, to: Point): Point[] {
  let [enters, leaves] = [0, 1];
  for (const [axis, least, most] of [
    ['x', left, right],
    ['y', top, bottom],
  ] as const) {
    const change = to[axis] - from[axis];
    if (change === 0 && (from[axis] < least || from[axis] > most)) return [];
    if (change === 0) continue;
    const shares = [(least - from[axis]) / change, (most - from[axis]) / change];
    [enters, leaves] = [Math.max(enters, Math.min(...shares)), Math.min(leaves, Math.max(...shares))];
  }
  if (enters > leaves) return [];
  return [enters, leaves].map((share) => ({
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
  }));
}
