import { afterEach, expect, test, vi } from 'vitest';
import { clipped, inView } from '../../src/pictures/battle/view.js';
import { drawBattleMap } from '../../src/pictures/battle-map/index.js';
import { pointOf, viewFor } from '../../src/pictures/battle-map/view.js';
import { Canvas } from '../../src/pictures/canvas.js';
import { hexDistance } from '../../src/rules/core/hex.js';

afterEach(() => vi.restoreAllMocks());

function pictureOf(count, hexOf, more = {}) {
  const ships = Array.from({ length: count }, (_, index) => {
    const [column, row] = hexOf(index);
    return {
      name: `Ship ${index + 1}`,
      side: index % 2,
      hex: { column, row },
      facing: 'B',
      track: [],
      course: [],
      arcs: [],
    };
  });
  return { title: 'Turn 1', subtitle: '', sides: ['Blue', 'Red'], ships, markers: [], shots: [], ...more };
}

const LAYOUTS = {
  'in ranks': (index) => [10 + 2 * (index % 8), 10 + 2 * Math.floor(index / 8)],
  'in one hex': () => [10, 10],
  '300 hexes apart': (index) => [10 + index, 10 + 300 * (index % 2)],
  'as far apart as can be': (index) => [index % 2 ? 999_999_999 : -999_999_999, index],
};

test.each([2, 8, 40].flatMap((count) => Object.keys(LAYOUTS).map((layout) => [count, layout])))(
  '%i ships %s are all framed, and all named in letters of 10 points or more',
  async (count, layout) => {
    const picture = pictureOf(count, LAYOUTS[layout]);
    const view = viewFor(picture);
    expect(picture.ships.filter(({ hex }) => !inView(view, pointOf(view, hex)))).toEqual([]);
    const write = vi.spyOn(Canvas.prototype, 'write');
    const { height } = await drawBattleMap(picture);
    const names = write.mock.calls.filter(([text]) => text.startsWith('Ship '));
    expect(names.map(([text]) => text).sort()).toEqual(picture.ships.map(({ name }) => name).sort());
    for (const [, x, y, { smallest }] of names)
      expect([x > 0 && x < 360, y < height, smallest >= 10]).toEqual([true, true, true]);
  },
);

test('hexes touch on the picture exactly where the rules make them neighbours', () => {
  const picture = pictureOf(36, (index) => [(index % 6) - 3, Math.floor(index / 6) - 3]);
  const [view, hexes] = [viewFor(picture), picture.ships.map(({ hex }) => hex)];
  const touch = (a, b) => Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - view.rise) < 1e-6;
  for (const hex of hexes) {
    const touching = hexes.filter((other) => touch(pointOf(view, hex), pointOf(view, other)));
    expect(touching).toEqual(hexes.filter((other) => hexDistance(hex, other) === 1));
  }
});

test('a distant marker does not shrink the ships, and a line is cut to the view', () => {
  const markers = [{ name: 'Vega', kind: 'planet', hex: { column: 9000, row: 1 } }];
  expect(viewFor(pictureOf(2, LAYOUTS['in ranks'], { markers }))).toEqual(viewFor(pictureOf(2, LAYOUTS['in ranks'])));
  const view = { left: 0, top: 0, right: 100, bottom: 100 };
  expect(clipped(view, { x: 50, y: 50 }, { x: 50, y: 850 })).toEqual([
    { x: 50, y: 50 },
    { x: 50, y: 100 },
  ]);
  expect(clipped(view, { x: 150, y: 0 }, { x: 150, y: 100 })).toEqual([]);
});

test.each(Object.keys(LAYOUTS))('250 ships %s take a bounded number of shapes', async (layout) => {
  const shape = vi.spyOn(Canvas.prototype, 'shape');
  const { height } = await drawBattleMap(pictureOf(250, LAYOUTS[layout]));
  expect(shape.mock.calls.length).toBeLessThan(1000);
  expect(height).toBeLessThan(600);
});
