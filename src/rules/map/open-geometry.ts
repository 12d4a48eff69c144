// Inches from the top left corner, and degrees clockwise from up.

export interface Point {
  x: number;
  y: number;
}

/** Where something is, and which way it points: from 0 to under 360. */
export interface Pose extends Point {
  heading: number;
}

export interface TableSize {
  width: number;
  height: number;
}

/**
 * Positions are stored unrounded, so their error stays far below this. Every comparison allows it, which is how a ship
 * exactly on the edge of an arc or a range counts as inside, whichever way the table is turned.
 */
export const TOLERANCE = 1e-7;

const RADIANS = Math.PI / 180;

export function normalHeading(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** To starboard, or to port if `degrees` is negative. */
export function turnedBy(pose: Pose, degrees: number): Pose {
  return { x: pose.x, y: pose.y, heading: normalHeading(pose.heading + degrees) };
}

export function pointAlong({ x, y }: Point, heading: number, inches: number): Point {
  const radians = normalHeading(heading) * RADIANS;
  const exact = heading % 90 === 0 ? Math.round : (ratio: number): number => ratio;
  // Adding 0 turns -0 into 0.
  return { x: x + inches * exact(Math.sin(radians)) + 0, y: y - inches * exact(Math.cos(radians)) + 0 };
}

export function ahead(pose: Pose, inches: number): Pose {
  const { x, y } = pointAlong(pose, pose.heading, inches);
  return { x, y, heading: pose.heading };
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function isWithin(inches: number, limit: number): boolean {
  return inches <= limit + TOLERANCE;
}

export function headingTowards(from: Point, to: Point): number {
  return normalHeading(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS);
}

/** Degrees off the nose, from -180 to under 180, and negative to port. Undefined for the same spot. */
export function angleOffNose(from: Pose, to: Point): number | undefined {
  if (isWithin(distanceBetween(from, to), 0)) return undefined;
  return normalHeading(headingTowards(from, to) - from.heading + 180) - 180;
}

/** Within `degrees` either side of the nose, edges included. On the same spot the guns bear. */
export function isAhead(from: Pose, to: Point, degrees: number): boolean {
  return isWithin(Math.abs(angleOffNose(from, to) ?? 0), degrees);
}

/** Within `degrees` either side of the tail, edges included. The same spot is not behind. */
export function isBehind(from: Pose, to: Point, degrees: number): boolean {
  return isWithin(180 - Math.abs(angleOffNose(from, to) ?? 0), degrees);
}

/** The edges belong to the table. */
export function isOnOpenTable({ width, height }: TableSize, { x, y }: Point): boolean {
  return isWithin(-x, 0) && isWithin(-y, 0) && isWithin(x, width) && isWithin(y, height);
}

/** The part of a line that lies in an upright box, as fractions of its length. Undefined if they do not touch. */
function partInBox(from: Point, to: Point, least: Point, most: Point): [number, number] | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [least[axis] - TOLERANCE - from[axis], most[axis] + TOLERANCE - from[axis]];
    const run = to[axis] - from[axis];
    if (run === 0 && (low > 0 || high < 0)) return undefined;
    if (run === 0) continue;
    enters = Math.max(enters, Math.min(low / run, high / run));
    leaves = Math.min(leaves, Math.max(low / run, high / run));
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

/** How far along a line it first touches an upright square, from 0 to 1. Undefined if it never does. */
export function touchesSquareAt(from: Point, to: Point, centre: Point, side: number): number | undefined {
  const corner = (offset: number): Point => ({ x: centre.x + offset, y: centre.y + offset });
  return partInBox(from, to, corner(-side / 2), corner(side / 2))?.[0];
}

export function nearestOnTable({ width, height }: TableSize, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}

/** Where a line that starts on the table ends, or else where it crosses the edge. */
export function lastPointOnTable(size: TableSize, from: Point, to: Point): Point {
  if (isOnOpenTable(size, to)) return nearestOnTable(size, to);
  const corner = { x: size.width - TOLERANCE, y: size.height - TOLERANCE };
  const part = Math.max(0, partInBox(from, to, { x: TOLERANCE, y: TOLERANCE }, corner)?.[1] ?? 0);
  return nearestOnTable(size, { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
}
