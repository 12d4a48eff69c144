import { WIDTH } from '../canvas.js';
import type { Point } from '../hex-map/grid.js';

// A place is a point in the map's own units, which are rows or inches.

/** The part of a map that is shown, and where it falls on the canvas. */
export interface View {
  middle: Point;
  /** Points to one of the map's units. */
  scale: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Framing {
  /** Kept clear round the outermost places, for their symbols and names. */
  padding: number;
  mostScale: number;
  /** At this scale or more, there is room to frame more than the ships. */
  roomyScale: number;
}

/** The places to frame. */
interface Subject {
  needed: readonly Point[];
  /** Each is framed too, unless that would shrink the picture too far. */
  extras?: readonly Point[];
  /** The map's corners, framed together if there is room. */
  corners?: readonly Point[];
}

const [LEFT, RIGHT, TOP] = [26, WIDTH - 6, 52];
const [LEAST_HEIGHT, MOST_HEIGHT] = [250, 460];
/** Extras may always shrink the frame of what is needed to this share. */
const LEAST_SHARE = 0.5;

interface Bounds {
  least: Point;
  most: Point;
}

function including({ least, most }: Bounds, { x, y }: Point): Bounds {
  return {
    least: { x: Math.min(least.x, x), y: Math.min(least.y, y) },
    most: { x: Math.max(most.x, x), y: Math.max(most.y, y) },
  };
}

function scaleFor({ least, most }: Bounds, { padding, mostScale }: Framing): number {
  const [across, down] = [RIGHT - LEFT - 2 * padding, MOST_HEIGHT - 2 * padding];
  return Math.min(mostScale, across / (most.x - least.x), down / (most.y - least.y));
}

function boundsOf({ needed, extras = [], corners = [] }: Subject, framing: Framing): Bounds {
  const [first = { x: 0, y: 0 }] = needed;
  const least = needed.reduce(including, { least: first, most: first });
  const leastScale = Math.min(framing.roomyScale, scaleFor(least, framing) * LEAST_SHARE);
  const framed = extras.reduce((sofar, place) => {
    const wider = including(sofar, place);
    return scaleFor(wider, framing) >= leastScale ? wider : sofar;
  }, least);
  const whole = corners.reduce(including, framed);
  return scaleFor(whole, framing) >= framing.roomyScale ? whole : framed;
}

export function viewOf(subject: Subject, framing: Framing): View {
  const bounds = boundsOf(subject, framing);
  const [{ least, most }, scale] = [bounds, scaleFor(bounds, framing)];
  const height = Math.max(LEAST_HEIGHT, Math.round((most.y - least.y) * scale) + 2 * framing.padding);
  const middle = { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 };
  return { middle, scale, left: LEFT, top: TOP, right: RIGHT, bottom: TOP + height };
}

/** Opposite corners of the square that reaches this far each way. */
export function squareAround({ x, y }: Point, reach: number): [Point, Point] {
  return [
    { x: x - reach, y: y - reach },
    { x: x + reach, y: y + reach },
  ];
}

export function onCanvas({ middle, scale, left, top, right, bottom }: View, { x, y }: Point): Point {
  return { x: (left + right) / 2 + (x - middle.x) * scale, y: (top + bottom) / 2 + (y - middle.y) * scale };
}

/** The places at the top left and bottom right. */
export function limitsOf({ middle, scale, left, top, right, bottom }: View): [Point, Point] {
  const [across, down] = [(right - left) / 2 / scale, (bottom - top) / 2 / scale];
  return [
    { x: middle.x - across, y: middle.y - down },
    { x: middle.x + across, y: middle.y + down },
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
