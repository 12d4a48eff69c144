import { afterEach, expect, test, vi } from 'vitest';
import { inView, onCanvas } from '../../src/pictures/battle/view.js';
import { Canvas } from '../../src/pictures/canvas.js';
import { drawPicture } from '../../src/pictures/draw.js';
import { drawOpenTable } from '../../src/pictures/open-table/index.js';
import { viewFor } from '../../src/pictures/open-table/view.js';

afterEach(() => vi.restoreAllMocks());

const square = (side) => ({ width: side, height: side });

const TERRAIN = Array.from({ length: 9 }, (_, index) => ({
  name: `Rock ${index + 1}`,
  kind: ['large', 'small', 'cluster'][index % 3],
  at: { x: 9 + 9 * (index % 3), y: 9 + 9 * Math.floor(index / 3) },
}));

const LAYOUTS = {
  'in a furball': [36, (index) => [14 + ((index * 2.3) % 9), 14 + ((index * 3.7) % 9)]],
  'on one spot': [36, () => [18, 18]],
  'along the edges': [36, (index) => [(index * 7) % 37, 36 * (index % 2)]],
  'across the largest table': [240, (index) => [(index * 53) % 241, 240 * (index % 2)]],
  'in a corner of the largest table': [240, (index) => [240 - index, 240]],
};

function pictureOf(count, layout, more = {}, each = {}) {
  const [side, placeOf] = LAYOUTS[layout];
  const ships = Array.from({ length: count }, (_, index) => {
    const [x, y] = placeOf(index);
    return { name: `Ship ${index + 1}`, side: index % 2, x, y, heading: 45, track: [], arcs: [], ...each };
  });
  const entries = ['south', 'north'].map((edge, side) => ({ side, edge }));
  const table = { size: square(side), entries, markers: TERRAIN, drift: 90, shots: [] };
  return { type: 'open-table', title: 'Turn 1', subtitle: '', sides: ['Blue', 'Red'], ships, ...table, ...more };
}

async function textsOf(picture) {
  const write = vi.spyOn(Canvas.prototype, 'write');
  await drawOpenTable(picture);
  return write.mock.calls.map(([text]) => text);
}

test.each([2, 6, 40].flatMap((count) => Object.keys(LAYOUTS).map((layout) => [count, layout])))(
  '%i fighters %s are all framed, and named with the letter of their energy',
  async (count, layout) => {
    const picture = pictureOf(count, layout, {}, { energy: 'amber' });
    const view = viewFor(picture);
    expect(picture.ships.filter((ship) => !inView(view, onCanvas(view, ship)))).toEqual([]);
    const write = vi.spyOn(Canvas.prototype, 'write');
    const { height } = await drawOpenTable(picture);
    const names = write.mock.calls.filter(([text]) => text.startsWith('Ship '));
    expect(names.map(([text]) => text).sort()).toEqual(picture.ships.map(({ name }) => name).sort());
    for (const [, x, y, { smallest }] of names)
      expect([x > 0 && x < 360, y < height, smallest >= 10]).toEqual([true, true, true]);
    // The legend has one more.
    expect(write.mock.calls.filter(([text]) => text === 'A')).toHaveLength(count + 1);
  },
);

test.each([1, 36, 48, 60])('a table of %i inches is shown whole, wherever its ships are', (side) => {
  const view = viewFor(pictureOf(1, 'on one spot', { size: square(side) }, { x: 1, y: 1 }));
  for (const inches of [0, side]) expect(inView(view, onCanvas(view, { x: inches, y: inches }))).toBe(true);
});

test('a close view is centred on its ship, and reaches long range but not the whole table', () => {
  const view = viewFor(pictureOf(2, 'along the edges', { centre: { x: 5, y: 30 } }));
  const shows = (x, y) => inView(view, onCanvas(view, { x, y }));
  expect(view.middle).toEqual({ x: 5, y: 30 });
  expect([shows(17, 30), shows(5, 18), shows(25, 30)]).toEqual([true, true, false]);
});

test('terrain stands on a base of 6 inches about its centre', async () => {
  const picture = pictureOf(0, 'on one spot', { markers: TERRAIN.slice(0, 1) });
  const shape = vi.spyOn(Canvas.prototype, 'shape');
  await drawOpenTable(picture);
  const [base] = shape.mock.calls.flatMap(([outline]) => [...outline.matchAll(/^M(\S+) (\S+)h(\S+)v(\S+)h/g)]);
  const [first, last] = [6, 12].map((inches) => onCanvas(viewFor(picture), { x: inches, y: inches }));
  const expected = [first.x, first.y, last.x - first.x, last.y - first.y];
  expect(base.slice(1).map(Number)).toEqual(expected.map((figure) => expect.closeTo(figure, 6)));
});

test('the legend explains only what is shown', async () => {
  const texts = await textsOf(pictureOf(1, 'on one spot', { markers: TERRAIN.slice(0, 2), entries: [] }, { depth: 3 }));
  expect(texts).toEqual(expect.arrayContaining(['Blue', '↓3', 'depth', 'large', 'small', 'drift']));
  for (const absent of ['Red', 'cluster', 'entry edge', 'wreck', 'hit']) expect(texts).not.toContain(absent);
});

test('a wreck has no energy', async () => {
  const texts = await textsOf(pictureOf(1, 'on one spot', {}, { energy: 'red', out: 'wreck' }));
  expect([texts.includes('wreck'), texts.includes('R')]).toEqual([true, false]);
});

test('range bands are numbered', async () => {
  const arcs = [{ from: -45, degrees: 90, bands: [4, 8, 12] }];
  expect(await textsOf(pictureOf(1, 'on one spot', {}, { arcs }))).toEqual(expect.arrayContaining(['4', '8', '12']));
});

test.each([6, 40, 60])('%i fighters with long names among terrain take under 150 kB', async (count) => {
  const each = { energy: 'red', name: 'The Wandering Star of Aldebaran' };
  expect((await drawPicture(pictureOf(count, 'along the edges', {}, each))).length).toBeLessThan(150_000);
});

test.each(Object.keys(LAYOUTS))('250 ships %s take a bounded number of shapes', async (layout) => {
  const shape = vi.spyOn(Canvas.prototype, 'shape');
  const { height } = await drawOpenTable(pictureOf(250, layout));
  expect(shape.mock.calls.length).toBeLessThan(1000);
  expect(height).toBeLessThan(650);
});
