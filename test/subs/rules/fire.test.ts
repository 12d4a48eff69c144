import { expect, test } from 'vitest';
import { legalShots, shotOdds } from '../../../src/rules/subs/fire.js';
import { subSighting } from '../../../src/rules/subs/sighting.js';
import { duelOf } from '../support.js';

const game = await duelOf({ Orca: 'red', Pike: 'blue' });

function placed(from, to, { weapons, settings = {} } = {}) {
  const [orca, pike] = [from, to].map(({ depth = 3, heading = 0, x, y }, index) => {
    const sub = game.ships[index];
    return { ...sub, moved: true, spot: { x, y, heading }, stats: { ...sub.stats, depth, weapons } };
  });
  return [{ ...game, settings, ships: [orca, pike] }, orca, pike];
}

/** A target `inches` away and `off` degrees to starboard, for a firer in mid-table on this heading. */
function lying(heading, off, inches, more) {
  const radians = ((heading + off) * Math.PI) / 180;
  const to = { x: 24.1 + inches * Math.sin(radians), y: 23.7 - inches * Math.cos(radians) };
  return placed({ x: 24.1, y: 23.7, heading }, to, more);
}

const HEADINGS = Array.from({ length: 52 }, (_, index) => index * 7);

test.each([
  [3, 0, 4, 5],
  [6, 0, 1, 10],
  [3, 4, 6, 13],
  [3, 4, 3, 5],
  [3.01, 0, 2, 6],
  [0, 0, 3, 0],
  [0, 0, 5, 8],
])('%d across, %d along and at depth %d is range %d from depth 3', (across, along, depth, range) => {
  const [table, orca, pike] = placed({ x: 10, y: 10 }, { x: 10 + across, y: 10 + along, depth });
  expect(subSighting(table, orca, pike).range).toBe(range);
  expect(subSighting(table, pike, orca).range).toBe(range);
});

test('the edges of the arc and of the range are the same on every heading, and on either side', () => {
  for (const heading of HEADINGS)
    for (const side of [1, -1]) {
      const ranges = (off, inches) => legalShots(...lying(heading, side * off, inches)).map(({ range }) => range);
      expect([ranges(30, 12), ranges(30, 4), ranges(0, 8), ranges(12, 8.001)]).toEqual([[12], [4], [8], [9]]);
      expect([ranges(30.001, 5), ranges(180, 5), ranges(0, 12.001)]).toEqual([[], [], []]);
    }
});

test.each([
  ['R', 'L', 60, 120],
  ['RF', 'LF', 0, 60],
  ['RS', 'LS', 0, 180],
])('%s and its mirror %s keep their angles, %d to %d', (starboard, port, from, to) => {
  for (const heading of HEADINGS)
    for (const [arc, side] of [
      [starboard, 1],
      [port, -1],
    ]) {
      const weapons = [{ count: 1, weapon: 'cannon', arcs: [arc] }];
      const shots = (off) => legalShots(...lying(heading, side * off, 6, { weapons })).length;
      expect([from - 0.001, from, to, to + 0.001].map(shots)).toEqual([0, 1, 1, 0]);
    }
});

test('a sub right under the firer is in arc', () => {
  expect(legalShots(...placed({ x: 5, y: 5 }, { x: 5, y: 5, depth: 4 }))).toMatchObject([{ range: 4 }]);
});

test('the arc and the depth of a level are settings', () => {
  const settings = { 'subs.arc': 45, 'subs.level-range': 3 };
  const shots = legalShots(...placed({ x: 5, y: 9, heading: 45 }, { x: 5, y: 5, depth: 4 }, { settings }));
  expect(shots).toMatchObject([{ range: 5 }]);
});

test.each([
  [4, 8 / 9, 4 / 3],
  [8, 3 / 4, 1],
  [12, 5 / 9, 2 / 3],
])('two cannon at range %d have exact odds', (range, chance, mean) => {
  const odds = shotOdds(legalShots(...lying(0, 0, range))[0]);
  expect(odds.chance).toBeCloseTo(chance, 12);
  expect(odds.mean).toBeCloseTo(mean, 12);
});

test('there is no shot before the move, after a failed test, at a friend or at a wreck', () => {
  const [table, orca, pike] = lying(0, 0, 4);
  const at = (target) => legalShots({ ...table, ships: [orca, target] }, orca);
  expect(at(pike)).toHaveLength(1);
  expect(legalShots(table, { ...orca, moved: undefined })).toEqual([]);
  expect(legalShots(table, { ...orca, test: 'minor' })).toEqual([]);
  expect(at({ ...pike, side: orca.side })).toEqual([]);
  expect(at({ ...pike, stats: { ...pike.stats, destroyed: true } })).toEqual([]);
});
