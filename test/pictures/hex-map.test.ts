import { createCanvas } from '@napi-rs/canvas';
import { afterEach, expect, test, vi } from 'vitest';
import { Canvas } from '../../src/pictures/canvas.js';
import { centreOf, frameOf } from '../../src/pictures/hex-map/grid.js';
import { drawContents } from '../../src/pictures/hex-map/hex-contents.js';
import { drawHexMap, stretchesOf } from '../../src/pictures/hex-map/index.js';
import { SEAT_COLOURS } from '../../src/pictures/hex-map/markers.js';
import { newCampaign } from '../../src/rules/warpwar/galaxy.js';
import { distance, hexesOf } from '../../src/rules/warpwar/hex.js';
import { mapDataOf, mapDataSchema, wholeMapData } from '../../src/rules/warpwar/map-data.js';
import { SEATS } from '../../src/rules/warpwar/seats.js';
import { viewOf } from '../../src/rules/warpwar/view.js';
import { mapPicture } from '../../src/wording/warpwar/map.js';
import { seeded } from '../support/dice.js';
import { campaignWith, RULES, ship } from '../warpwar/support/state.js';

afterEach(() => vi.restoreAllMocks());

const players = SEATS.map((seat) => ({ seat, computer: false }));
const LARGEST = wholeMapData(newCampaign({ hexes: 4000, homes: 'spread', players, rules: RULES }, seeded(5)));

async function writtenOn(mapData, look = {}) {
  const write = vi.spyOn(Canvas.prototype, 'write');
  await drawHexMap(mapPicture(mapData, { title: 'Map', ...look }));
  return write.mock.calls.map(([text, , , { size }]) => ({ text, size }));
}

test('hexes touch on the picture exactly where the rules make them neighbours', () => {
  const frame = frameOf({ left: 2, top: 1, columns: 6, rows: 6 });
  const hexes = hexesOf({ columns: 7, rows: 6 });
  const touch = (a, b) => Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - frame.rise) < 1e-6;
  for (const hex of hexes) {
    const touching = hexes.filter((other) => touch(centreOf(frame, hex), centreOf(frame, other)));
    expect(touching).toEqual(hexes.filter((other) => distance(hex, other) === 1));
  }
});

test('a close map numbers each of its 81 hexes, in letters of 11 points or more', async () => {
  const numbers = (await writtenOn(LARGEST, { around: 3030 })).filter(({ text }) => /^\d{4}$/.test(text));
  expect(numbers.map(({ text }) => Number(text))).toEqual(hexesOf({ columns: 9, rows: 9 }).map((hex) => hex + 2525));
  expect(Math.min(...numbers.map(({ size }) => size))).toBeGreaterThanOrEqual(11);
});

test('owners, ships and figures are in letters, so that none rests on colour', async () => {
  const contacts = ['green', 'gold'].map((side) => ({ hex: 303, side, warpships: 2, systemships: 1, seen: 0 }));
  const campaign = campaignWith({ ships: [ship('red', 1, 303, 'PD5')], charts: { red: { contacts } } });
  const texts = (await writtenOn(mapDataOf(viewOf(campaign, 'red')))).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['R', 'W1', 'Gr3', 'Go3', '+10\u2009(20)', "Green's", "Gold's"]));
  expect(new Set(SEATS.map((seat) => SEAT_COLOURS[seat].letters)).size).toBe(8);
});

test('a map is cropped to what is known and planned, with a margin of two', () => {
  const mapData = mapDataOf(viewOf(campaignWith(), 'blue'));
  const regionWith = (routes) => mapPicture(mapData, { title: 'Map', routes }).region;
  expect(regionWith([])).toEqual({ left: 12, top: 14, columns: 9, rows: 7 });
  expect(regionWith([[1818, 811]])).toEqual({ left: 6, top: 9, columns: 15, rows: 12 });
});

test('map data is stored as it is', () => {
  for (const mapData of [LARGEST, mapDataOf(viewOf(campaignWith(), 'red'))])
    expect(mapDataSchema.parse(JSON.parse(JSON.stringify(mapData)))).toStrictEqual(mapData);
});

test('the largest map is a finer picture, and is drawn in many turns of the event loop', async () => {
  const sheet = await drawHexMap(mapPicture(LARGEST, { title: 'Map' }));
  const painted = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
  const png = sheet.png();
  const atOnce = painted.mock.calls.length;
  expect((await png).readUInt32BE(16)).toBe(1600);
  expect(atOnce).toBeLessThan(painted.mock.calls.length / 3);
});

test.each([9, 12, 13, 20, 63])(
  'on a map %i hexes wide, every tag and its lettering is inside its own hex',
  (columns) => {
    const frame = frameOf({ left: 1, top: 1, columns, rows: columns });
    const inside = ([x, y]) =>
      [30, 90, 150].every((degrees) => {
        const angle = (degrees * Math.PI) / 180;
        return Math.abs(x * Math.cos(angle) + y * Math.sin(angle)) <= frame.rise / 2 + 0.01;
      });
    const fleets = [
      { side: 'red', ships: 1, name: 'The Indefatigable' },
      ...SEATS.slice(1).map((side, at) => ({ side, ships: [500, 2, 31][at % 3] })),
    ];
    for (const star of [undefined, { owner: 'gold' }, { owner: 'red', home: true }]) {
      for (const here of [fleets.slice(0, 1), fleets.slice(1, 2), fleets.slice(0, 2), fleets.slice(1, 4), fleets]) {
        const canvas = new Canvas();
        const [shape, write] = [vi.spyOn(canvas, 'shape'), vi.spyOn(canvas, 'write')];
        drawContents(canvas, frame, { x: 0, y: 0 }, star, here);
        const tags = shape.mock.calls.map(([outline]) => outline).filter((outline) => !outline.includes('a'));
        const corners = tags.flatMap((tag) =>
          tag
            .slice(1, -1)
            .split('L')
            .map((pair) => pair.split(' ').map(Number)),
        );
        const ends = write.mock.calls.flatMap(([, x, y], at) =>
          [-0.5, 0.5].map((way) => [x + way * write.mock.results[at].value, y]),
        );
        expect(tags).toHaveLength(here.length);
        expect([...corners, ...ends].filter((point) => !inside(point))).toEqual([]);
      }
    }
  },
);

test.each([
  ['close', {}],
  ['whole', { around: 1010, zoom: 'wide' }],
])('a %s map names a lone ship, and counts two', async (_, look) => {
  const ships = [505, 707, 707].map((hex, at) =>
    ship('red', at + 1, hex, 'PD5', { name: ['Scout', 'Ant', 'Bee'][at] }),
  );
  const texts = (await writtenOn(mapDataOf(viewOf(campaignWith({ ships }), 'red')), look)).map(({ text }) => text);
  expect(texts.filter((text) => ['Scout', 'Ant', 'Bee'].includes(text))).toEqual(['Scout']);
  expect(texts).toContain('R2');
});

test('a map of 400 hexes has no hex number under 10 points', async () => {
  const galaxy = newCampaign({ hexes: 400, homes: 'spread', players, rules: RULES }, seeded(5));
  const numbers = (await writtenOn(wholeMapData(galaxy))).filter(({ text }) => /^\d{4}$/.test(text));
  expect(numbers.length).toBeGreaterThanOrEqual(0.9 * galaxy.worlds.length);
  expect(Math.min(...numbers.map(({ size }) => size))).toBeGreaterThanOrEqual(10);
});

test('a map says how many players hold a home, and is the same whichever has fallen to whom', async () => {
  const fallen = (loser, owner) => {
    const campaign = campaignWith({ seats: ['red', 'blue', 'green', 'gold'] });
    const worlds = campaign.worlds.map((world) => (world.home === loser ? { ...world, owner } : world));
    return viewOf({ ...campaign, worlds }, 'red');
  };
  expect(fallen('gold', 'blue')).toEqual(fallen('blue', 'green'));
  const texts = (await writtenOn(mapDataOf(fallen('gold', 'blue')))).map(({ text }) => text);
  expect(texts).toContain('3 of 4 players hold a home world');
});

test('a step that several courses share is drawn once, and every other step is still drawn', () => {
  const course = [101, 102, 103, 104];
  expect(stretchesOf([course, course, [202, 102, 103, 204, 205]])).toEqual([course, [202, 102], [103, 204, 205]]);
});
