import { expect, test } from 'vitest';
import { routeBetween, routesTo } from '../../../src/rules/warpwar/chart.js';
import { routesThrough } from '../../../src/rules/warpwar/orders/course.js';
import { seeded } from '../../support/dice.js';

/** By plane geometry: the centres of neighbours are one apart, with even columns half a hex lower. */
function touching(one, other) {
  const centre = (hex) => [
    Math.floor(hex / 100) * Math.sqrt(0.75),
    (hex % 100) + (Math.floor(hex / 100) % 2 ? 0 : 0.5),
  ];
  const [[x, y], [u, v]] = [centre(one), centre(other)];
  return Math.abs(Math.hypot(x - u, y - v) - 1) < 0.01;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('routes on map %i are as short as a plain search finds, and unbroken', (seed) => {
  const dice = seeded(seed);
  const grid = { columns: 8 + dice.roll(8), rows: 8 + dice.roll(8) };
  const hexes = [...Array(2000).keys()].filter(
    (n) => n > 100 && n % 100 > 0 && n % 100 <= grid.rows && n < (grid.columns + 1) * 100,
  );
  const any = () => hexes[dice.roll(hexes.length) - 1];
  const warplines = Array.from({ length: seed * 2 - 2 }, () => [any(), any()].sort((a, b) => a - b));
  const joined = (a, b) => touching(a, b) || warplines.some(([c, d]) => (a === c && b === d) || (a === d && b === c));
  const from = any();
  const steps = new Map([[from, 0]]);
  for (const [hex, count] of steps)
    for (const next of hexes) if (!steps.has(next) && joined(hex, next)) steps.set(next, count + 1);

  for (const to of hexes) {
    const path = [from, ...routeBetween({ grid, chart: { warplines } }, from, to)];
    expect([path.length - 1, path.at(-1)]).toEqual([steps.get(to), to]);
    expect(path.slice(1).every((hex, index) => joined(path[index], hex))).toBe(true);
  }

  const routeBack = routesTo({ grid, chart: { warplines } }, from);
  for (const start of hexes) {
    const path = [start, ...routeBack(start)];
    expect([path.length - 1, path.at(-1)]).toEqual([steps.get(start), from]);
    expect(path.slice(1).every((hex, index) => joined(path[index], hex))).toBe(true);
  }
});

test('a list of adjacent hexes is followed exactly, and a gap is filled', () => {
  const known = { grid: { columns: 20, rows: 20 }, chart: { warplines: [] } };
  expect(routesThrough(known, [403, 304, 304, 307])(303)).toEqual([403, 304, 305, 306, 307]);
});

test('a course that is too long is refused before the rest of it is routed', () => {
  const known = { grid: { columns: 99, rows: 99 }, chart: { warplines: [] } };
  // Each leg is 98 steps, so the fourth passes 300. No route reaches the last stop, which is off the map.
  expect(() => routesThrough(known, [101, 199, 101, 199, 101, 20_000])).toThrow('at most 300 steps');
});

test('a route reaches the last hex of the largest map', () => {
  expect(routeBetween({ grid: { columns: 99, rows: 99 }, chart: { warplines: [[101, 9998]] } }, 101, 9999)).toEqual([
    9998, 9999,
  ]);
});
