import { expect, test } from 'vitest';
import { deploy } from '../../../src/rules/fighters/deployment.js';
import { FIGHTER_IMPORT_CHECKS } from '../../../src/rules/fighters/import-checks.js';
import { compassPointOf } from '../../../src/rules/fighters/terrain.js';
import { seeded } from '../../support/dice.js';
import { refusalOf, tableWith } from '../../support/table.js';
import { heading, SET_UP, SIDES } from '../support.js';

/** After the mapless dice: the 1st of 16 squares, the 1st of 12, the 8th of 8; drift east; the intruder south. */
const ON_MAP = `${SET_UP},1,1,8,3,3`;
/** Three burn-outs, a drift, and Red first. */
const DRIFT = '/turn next rolled:1,1,1,1,1,1,6,2,1';

const mapped = (...lines) => tableWith(...SIDES, '/table rule entered-dice anyone', '/map start', ...lines);
const pieces = async (seat) => (await seat.game()).openTable.markers.map(({ kind, at }) => [kind, at.x, at.y]);
const spots = async (seat) => (await seat.game()).ships.map(({ spot }) => [spot.x, spot.y, spot.heading]);

function pick(seat, { selects }, placeholder, value) {
  const { customId } = selects.find((select) => select.placeholder === placeholder);
  return seat.send({ kind: 'press', customId, picked: [value] });
}

test('the set-up places terrain by its dice, and lines the sides up on opposite edges', async () => {
  const gm = await mapped();
  const { plain, described } = await gm.as('red').run(ON_MAP);
  expect(await pieces(gm)).toEqual([
    ['large', 9, 9],
    ['small', 21, 9],
    ['cluster', 27, 27],
  ]);
  expect(await spots(gm)).toEqual([
    [15, 36, 0],
    [21, 36, 0],
    [18, 0, 180],
  ]);
  expect(plain).toContain('1 large object, 1 small object, 1 cluster, drifting east.');
  expect(plain).toContain('Red south, Blue north');
  expect(plain).toContain('To move: Ace, Bat.');
  expect(described).toContain('Ace');
});

test('a map started after the set-up gets its terrain and edges', async () => {
  const gm = await tableWith(...SIDES);
  await gm.run(`${SET_UP} interceptor-edge:east`);
  const started = await gm.as('red').run('/map start');
  expect((await pieces(gm)).map(([kind]) => kind)).toEqual(['large', 'small', 'cluster']);
  expect(await spots(gm)).toEqual([
    [0, 15, 90],
    [0, 21, 90],
    [36, 18, 270],
  ]);
  expect(started.plain).toContain('Red west, Blue east');
});

test('terrain never overlaps, keeps 6 inches from each edge, and is shared evenly by the quarters', async () => {
  const game = await (await mapped(ON_MAP)).game();
  for (let count = 3; count <= 20; count++) {
    const terrain = { large: 1, small: 1, cluster: count - 2 };
    const { openTable, dogfight } = deploy({ ...game, dogfight: { ...game.dogfight, terrain } }, seeded(count));
    const places = openTable.markers.map(({ at }) => at);
    expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(Math.min(16, count));
    expect(dogfight.terrain.cluster).toBe(Math.min(16, count) - 2);
    for (const { x, y } of places) expect([9, 15, 21, 27]).toEqual(expect.arrayContaining([x, y]));
    const quarters = [0, 1, 2, 3].map((n) => places.filter(({ x, y }) => (x > 18) + 2 * (y > 18) === n).length);
    expect(Math.max(...quarters) - Math.min(...quarters)).toBeLessThanOrEqual(1);
  }
});

test('the intruder picks an edge and the interceptor another, each for itself and before the first move', async () => {
  const gm = await mapped();
  const [red, blue] = [gm.as('red'), gm.as('blue')];
  const offer = await red.run(ON_MAP);
  const [INTRUDER, INTERCEPTOR] = ['Intruder: pick an edge', 'Interceptor: pick an edge'];
  const refused = async (...choice) => (await refusalOf(gm, () => pick(choice[0], offer, ...choice.slice(1)))).plain;
  expect(await refused(blue, INTRUDER, 'north')).toContain('The intruder picks its own edge');
  expect(await refused(red, 'Interceptor: pick the drift', 'north')).toContain('The interceptor picks the drift');
  expect((await pick(red, offer, INTRUDER, 'north')).plain).toContain('Red north, Blue south');
  expect(await refused(blue, INTERCEPTOR, 'north')).toContain('The intruder has the north edge');
  await pick(blue, offer, INTERCEPTOR, 'west');
  expect(await spots(gm)).toEqual([
    [21, 0, 180],
    [15, 0, 180],
    [0, 18, 90],
  ]);
  expect(await refused(red, INTRUDER, 'east')).toContain('the interceptor has answered');
  await red.run('/move 1 ship:Ace');
  expect(await refused(blue, INTERCEPTOR, 'east')).toContain('fixed by the first move');
  expect(await refused(blue, 'Interceptor: pick the drift', 'west')).toContain('fixed by the first move');
});

test('the set-up refuses one edge for both sides, and an edge for the other side', async () => {
  const gm = await mapped();
  expect((await refusalOf(gm, `${SET_UP} intruder-edge:east interceptor-edge:east`)).plain).toContain('has the east');
  expect((await refusalOf(gm.as('red'), `${SET_UP} interceptor-edge:east`)).plain).toContain('its own edge');
});

test('an interceptor arrives at its edge, and is not on the map until then', async () => {
  const gm = await mapped('/fighter setup intruder:Red intruder-edge:east rolled:1,1,1,3,2,1');
  expect((await gm.run('/map show')).plain).not.toContain('Cat · 0,18');
  await gm.run('/turn next rolled:1,1,1,1,1,4,2,1');
  expect((await gm.run('/map show')).plain).toContain('Cat · 0,18 · 90°');
});

test('terrain drifts 3 inches, is lost over the edge, and comes back with an undo', async () => {
  const gm = await mapped(ON_MAP, '/map marker name:Buoy at:5,5');
  await gm.as('blue').run('/map marker name:Junk 1 at:34,9');
  const before = await gm.game();
  expect((await gm.run(DRIFT)).plain).toContain('the terrain drifts 3 inches east (6). Off the table: Junk 1.');
  expect(await pieces(gm)).toEqual([
    ['large', 12, 9],
    ['cluster', 30, 27],
    ['token', 5, 5],
  ]);
  expect((await gm.game()).dogfight.terrain).toEqual({ large: 1, small: 0, cluster: 1 });
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test('the counts follow the markers', async () => {
  const gm = await mapped(ON_MAP, '/map marker name:Junk 1 at:none', '/map marker name:Ceres at:18,18 kind:large');
  expect((await gm.run('/fighter score')).plain).toContain('2 large objects, 0 small objects, 1 cluster');
});

test.each([
  ['N', 'north'],
  ['Northeast', 'north-east'],
  ['S.W.', 'south-west'],
  ['towards the south east', 'south-east'],
  ['westward', 'west'],
  ['the window', undefined],
])('the drift %s is %s', (typed, point) => {
  expect(compassPointOf(typed)).toBe(point);
});

test('any other drift is asked about, whichever came first', async () => {
  const first = await mapped();
  const asked = await refusalOf(first, '/fighter setup intruder:Red drift:the window');
  expect((await first.press(asked, 'South-west')).plain).toContain('drifting south-west');

  const gm = await tableWith(...SIDES, `${SET_UP} drift:the window`, '/map start', '/move 1 ship:Ace');
  const before = await pieces(gm);
  const report = await gm.run(DRIFT);
  expect(report.plain).toContain('Which way is “the window”?');
  expect(await pieces(gm)).toEqual(before);
  const blue = gm.as('blue');
  await pick(blue, await blue.press(report, 'Pick the drift…'), 'Interceptor: pick the drift', 'north');
  await gm.run(DRIFT);
  expect(await pieces(gm)).toEqual(before.map(([kind, x, y]) => [kind, x, y - 3]));
});

test('a fighter that leaves can lose the dogfight', async () => {
  const gm = await mapped(ON_MAP, '/map place ship:Ace at:15,35 facing:180');
  expect(heading(await gm.as('red').run('/move 1 ship:Ace'))).toBe(
    'Victory to Blue (the interceptor): the intruder is down to 20 of 40 points. Ace left the table.',
  );
});

test('both sides losing is a draw', async () => {
  const gm = await mapped(ON_MAP, '/ship set Ace stats:blocks=1/5', '/ship set Cat stats:blocks=1/5');
  expect(heading(await gm.run('/turn next rolled:6,6,1,1,6,6'))).toMatch(/^Draw, as both sides lose/);
});

test.each([
  [{ terrain: { large: 2, small: 1, cluster: 1 } }, 'not the terrain on the map'],
  [{ interceptor: { side: 'Blue', initiative: 0, start: 20, edge: 'south' } }, 'the same edge'],
  [{ interceptor: { side: 'Blue', initiative: 0, start: 20 } }, 'no edge'],
])('an import with %j is refused', async (change, fault) => {
  const game = await (await mapped(ON_MAP)).game();
  const check = (dogfight) => () => {
    for (const each of FIGHTER_IMPORT_CHECKS) each({ ...game, dogfight });
  };
  expect(check(game.dogfight)).not.toThrow();
  expect(check({ ...game.dogfight, ...change })).toThrow(fault);
});
