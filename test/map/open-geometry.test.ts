import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ahead,
  angleOffNose,
  distanceBetween,
  isAhead,
  isBehind,
  lastPointOnTable,
  normalHeading,
  touchesSquareAt,
  turnedBy,
} from '../../src/rules/map/open-geometry.js';

const RUNS = { seed: 1, numRuns: 500 };
const whole = fc.integer({ min: 0, max: 36 });
const point = fc.record({ x: whole, y: whole });
const degrees = fc.integer({ min: 0, max: 359 });
const pose = fc.record({ x: whole, y: whole, heading: degrees });

/** Clockwise about the origin, on axes whose y runs down. */
function rotated({ x, y, heading = 0 }, by) {
  const [sin, cos] = [Math.sin((by * Math.PI) / 180), Math.cos((by * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos, heading: (heading + by) % 360 };
}

const mirrored = ({ x, y, heading = 0 }) => ({ x: 36 - x, y, heading: (360 - heading) % 360 });

test('1 R 1 from 10,30 ends 3√2 to the east and 3 + 3√2 to the north', () => {
  const end = ahead(turnedBy(ahead({ x: 10, y: 30, heading: 0 }, 3), 45), 6);
  expect(end.x).toBeCloseTo(10 + 3 * Math.SQRT2, 12);
  expect(end.y).toBeCloseTo(27 - 3 * Math.SQRT2, 12);
});

test('arcs of 45° agree with whole-number arithmetic on all eight headings, edges included', () => {
  const noses = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ];
  const offsets = Array.from({ length: 13 }, (_, index) => index - 6);
  for (const [eighth, [noseX, noseY]] of noses.entries())
    for (const x of offsets)
      for (const y of offsets) {
        const [from, to] = [
          { x: 18, y: 18, heading: 45 * eighth },
          { x: 18 + x, y: 18 + y },
        ];
        const [along, aside] = [x * noseX + y * noseY, Math.abs(x * noseY - y * noseX)];
        expect([isAhead(from, to, 45), isBehind(from, to, 45)]).toEqual([along >= aside, along < 0 && -along >= aside]);
      }
});

test('range and angle are kept by any rotation, and a mirror swaps port and starboard', () => {
  fc.assert(
    fc.property(pose, point, degrees, (from, to, by) => {
      fc.pre(from.x !== to.x || from.y !== to.y);
      const inNoseFrame = rotated({ x: to.x - from.x, y: to.y - from.y }, 360 - from.heading);
      for (const [one, other, side] of [
        [from, to, 1],
        [rotated(from, by), rotated(to, by), 1],
        [mirrored(from), mirrored(to), -1],
      ]) {
        const [range, radians] = [distanceBetween(one, other), (angleOffNose(one, other) * Math.PI) / 180];
        expect(range * Math.sin(radians)).toBeCloseTo(side * inNoseFrame.x, 9);
        expect(range * Math.cos(radians)).toBeCloseTo(-inNoseFrame.y, 9);
      }
    }),
    RUNS,
  );
});

test('the edge of an arc is inside it on any heading, and a hundredth of a degree more is not', () => {
  fc.assert(
    fc.property(
      pose,
      fc.constantFrom(30, 45),
      fc.constantFrom(1, -1),
      fc.integer({ min: 1, max: 40 }),
      (from, arc, side, range) => {
        const at = (angle) => {
          const { x, y } = rotated({ x: 0, y: -range }, from.heading + side * angle);
          return { x: from.x + x, y: from.y + y };
        };
        expect([isAhead(from, at(arc), arc), isAhead(from, at(arc + 0.01), arc)]).toEqual([true, false]);
        expect([isBehind(from, at(180 - arc), arc), isBehind(from, at(179.99 - arc), arc)]).toEqual([true, false]);
      },
    ),
    RUNS,
  );
});

test('a thousand laps of an octagon drift by less than a billionth of an inch', () => {
  const start = { x: 10, y: 30, heading: 17 };
  let at = start;
  for (let step = 0; step < 8000; step++) at = ahead(turnedBy(at, -45), 3);
  expect(distanceBetween(at, start)).toBeLessThan(1e-9);
  expect([at.heading, normalHeading(-360)]).toEqual([17, 0]);
});

test('a line touches a base just when no axis separates them, in a mirror too', () => {
  fc.assert(
    fc.property(point, point, point, (from, to, centre) => {
      const apart = (axis) =>
        Math.min(from[axis], to[axis]) > centre[axis] + 3 || Math.max(from[axis], to[axis]) < centre[axis] - 3;
      const [runX, runY] = [to.x - from.x, to.y - from.y];
      const beside =
        Math.abs(runX * (centre.y - from.y) - runY * (centre.x - from.x)) > 3 * (Math.abs(runX) + Math.abs(runY));
      const touches = !apart('x') && !apart('y') && !beside;
      expect(touchesSquareAt(from, to, centre, 6) !== undefined).toBe(touches);
      expect(touchesSquareAt(mirrored(from), mirrored(to), mirrored(centre), 6) !== undefined).toBe(touches);
    }),
    RUNS,
  );
});

test('a line that leaves the table ends where it crosses the edge', () => {
  const end = lastPointOnTable({ width: 48, height: 48 }, { x: 40, y: 4 }, { x: 52, y: -8 });
  expect(end.x).toBeCloseTo(44, 6);
  expect(end.y).toBeCloseTo(0, 6);
});
