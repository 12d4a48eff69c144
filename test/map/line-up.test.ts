import { expect, test } from 'vitest';
import { bearingOf, hexDistance, hexName, inArc } from '../../src/rules/core/hex.js';
import { addShips } from '../../src/rules/core/roster.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import { lineUp } from '../../src/rules/map/line-up.js';
import { startMap } from '../../src/rules/map/set-up.js';
import { seeded } from '../support/dice.js';

let lastId = 1e11;

function withSides(game, counts, name = 'Ship') {
  const add = (sofar, count, side) =>
    addShips(sofar, { name: `${name}${side}`, side: `side ${side}`, count }, seeded(1), () => `${lastId++}`).game;
  return counts.reduce(add, game);
}

function nearestEnemies({ ships }) {
  const ranges = ships.flatMap((one) =>
    ships.filter(({ side }) => side !== one.side).map((other) => hexDistance(one.position.hex, other.position.hex)),
  );
  return ranges.reduce((a, b) => Math.min(a, b));
}

function hexesUsed({ ships }) {
  return new Set(ships.map(({ position }) => hexName(position.hex))).size;
}

const FLEETS = [
  [1, 1],
  [2, 2],
  [125, 125],
  [249, 1],
  [3, 1, 2],
  [100, 100, 1, 1, 1, 40],
  Array(7).fill(1),
  Array(250).fill(1),
];

test.each(FLEETS.map((counts) => [counts.length, counts]))(
  '%i sides start 20 or more apart, each ship in its own hex',
  (_, counts) => {
    const game = startMap(withSides(NEW_GAME, counts), undefined);
    expect(nearestEnemies(game)).toBeGreaterThanOrEqual(20);
    expect(hexesUsed(game)).toBe(game.ships.length);
  },
);

test('two sides face each other at just the gap that is set', () => {
  for (const gap of [1, 9, 20, 33]) {
    const game = startMap(withSides({ ...NEW_GAME, settings: { 'map-gap': gap } }, [1, 1]), undefined);
    const [one, other] = game.ships.map(({ position }) => position);
    expect([nearestEnemies(game), bearingOf(one, other.hex), bearingOf(other, one.hex)]).toEqual([gap, 0, 0]);
  }
});

test.each([
  [1, 1],
  [2, 3],
  [16, 16],
  [42, 30],
  [1, 999],
  [999, 1],
])('any fleets fit a map of %i by %i, and share hexes only when it is full', (columns, rows) => {
  for (const counts of FLEETS) {
    const game = startMap(withSides(NEW_GAME, counts), { columns, rows });
    const off = game.ships.filter(
      ({ position: { hex } }) => hex.column < 1 || hex.column > columns || hex.row < 1 || hex.row > rows,
    );
    expect(off).toEqual([]);
    expect(hexesUsed(game)).toBe(Math.min(game.ships.length, columns * rows));
  }
});

test('a wide, shallow map is used from left to right', () => {
  const game = startMap(withSides(NEW_GAME, [2, 2]), { columns: 40, rows: 6 });
  expect(nearestEnemies(game)).toBeGreaterThanOrEqual(20);
  expect(inArc('FA', bearingOf(game.ships[0].position, game.ships[2].position.hex))).toBe(true);
});

test('latecomers join their side, or come in out of range, and move nobody', () => {
  const before = startMap(withSides(NEW_GAME, [1, 1]), undefined);
  const { game } = lineUp(withSides(before, [1, 1, 1, 1], 'Late'), before.map);
  expect(game.ships.slice(0, 2)).toEqual(before.ships);
  expect(hexDistance(game.ships[0].position.hex, game.ships[2].position.hex)).toBe(2);
  expect(nearestEnemies(game)).toBeGreaterThanOrEqual(20);
});
