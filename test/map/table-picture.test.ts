import { expect, test } from 'vitest';
import { withTableShot } from '../../src/rules/map/spots.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { tableWith } from '../support/table.js';

function subDuel(...more) {
  return tableWith(
    '/table game subs',
    '/ship add Orca class:sub side:Blue stats:depth=3',
    '/ship add Manta class:sub side:Red stats:depth=1',
    '/map start',
    '/map place ship:Orca at:10,40 facing:0',
    '/map place ship:Manta at:20.5,8 facing:180',
    ...more,
  );
}

function dogfight(...more) {
  return tableWith(
    '/table game fighters',
    '/ship add Viper class:fighter side:Blue stats:energy=red',
    '/ship add Hawk class:fighter side:Red',
    '/map start',
    '/map place ship:Viper at:10,30 facing:45',
    ...more,
  );
}

async function ownView(table, name) {
  return mapPicture(await table.game(), { own: [{ ship: await table.ship(name) }] });
}

test("the description has each sub's place, heading, side and depth", async () => {
  expect((await (await subDuel()).run('/map show')).described).toBe(
    'An open table, 48 by 48 inches. Orca · 10,40 · 0° · Blue · depth 3. Manta · 20.5,8 · 180° · Red · depth 1.',
  );
});

test("it has a fighter's energy, and the terrain", async () => {
  const { described } = await (await dogfight('/map marker name:Ceres at:18,18 kind:large')).run('/map show');
  expect(described).toContain('Viper · 10,30 · 45° · Blue · red.');
  expect(described).toContain('Ceres · 18,18 · large.');
});

test('a dogfight adds its entry edges and its drift', async () => {
  const game = await (await dogfight()).game();
  const [intruder, interceptor] = [
    { side: 'Red', edge: 'west' },
    { side: 'Blue', edge: 'south' },
  ];
  const picture = mapPicture({ ...game, dogfight: { intruder, interceptor, drift: 'SW' } });
  expect(picture.entries.map(({ side, edge }) => [picture.sides[side], edge])).toEqual([
    ['Red', 'west'],
    ['Blue', 'south'],
  ]);
  expect(picture.drift).toBe(225);
  expect(picture.description).toContain('Entry edge of Blue: south. Terrain drifts south-west.');
});

test("only a private view has arcs, for its own ships, and they follow the table's settings", async () => {
  const table = await dogfight('/table rule fighters.long-range 15');
  const arcsOf = ({ ships }) => ships.map(({ arcs }) => arcs);
  expect(arcsOf(mapPicture(await table.game()))).toEqual([[], []]);
  expect(arcsOf(await ownView(table, 'Viper'))).toEqual([[{ from: -45, degrees: 90, bands: [4, 8, 15] }], []]);
});

test("a sub's two cannon share one arc, 30° either side of the bow", async () => {
  const { ships, description } = await ownView(await subDuel(), 'Orca');
  expect(ships[0].arcs).toEqual([{ from: -30, degrees: 60, bands: [4, 8, 12] }]);
  expect(description).toContain('guns -30° to 30°, out to 12 inches');
});

test('shots show until the clock moves on', async () => {
  const game = withTableShot(await (await subDuel()).game(), { x: 10, y: 40 }, { x: 20.5, y: 8 }, true);
  expect(mapPicture(game).description).toContain('Just fired: 1 hit, 0 misses.');
  expect(mapPicture({ ...game, clock: { ...game.clock, now: game.clock.now + 1 } }).shots).toEqual([]);
});
