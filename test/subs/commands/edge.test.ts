import { expect, test } from 'vitest';
import { openHost, refusalOf, seatAt, tableWith } from '../../support/table.js';

/** Orca heads for the north edge at thrust 10, with this many inches to go. */
const orcaShortOfEdge = (inches, ...more) =>
  tableWith(
    '/table rule subs.edge-loses value:yes',
    '/ship add Orca class:agile-sub stats:thrust=10',
    '/map start game:subs',
    `/map place ship:Orca at:20,${inches} facing:0`,
    ...more,
  );

const isLost = async (seat) => (await seat.ship('Orca')).stats.destroyed;

test('a typed move over the edge waits to be confirmed, and then loses the sub there', async () => {
  const gm = await orcaShortOfEdge(6);
  const before = await gm.game();
  const warning = await refusalOf(gm, '/sub move thrust:7');
  expect(warning.plain).toContain('This move crosses the edge of the table, and the sub would be lost');
  expect(await gm.game()).toEqual(before);
  expect((await gm.press(warning, 'Move, and lose it')).plain).toContain(
    'Orca crosses the edge of the table, and is lost',
  );
  expect(await gm.ship('Orca')).toMatchObject({ spot: { x: 20, y: expect.closeTo(0) }, stats: { destroyed: true } });
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test('a move that ends on the edge is safe', async () => {
  const gm = await orcaShortOfEdge(6);
  await gm.run('/sub move thrust:6');
  expect(await gm.ship('Orca')).toMatchObject({ spot: { y: 0 }, stats: { destroyed: false } });
});

test.each([
  ['4,4', false],
  ['2,2', true],
])('a drag turn that has to pass is warned of, and keeps its dice of %s', async (rolled, lost) => {
  const gm = await orcaShortOfEdge(6);
  const warning = await refusalOf(gm, `/sub move thrust:10 maneuver:drag turn-mid:90 rolled:${rolled}`);
  expect(warning.plain).toContain('If it fails its piloting test, the sub runs over the edge');
  await gm.press(warning, 'Move');
  expect(await isLost(gm)).toBe(lost);
});

test('full boost needs 5 inches beyond its end, since half boost is the least that can follow', async () => {
  const gm = await orcaShortOfEdge(20);
  expect((await refusalOf(gm, '/sub move thrust:16')).plain).toContain('too near the edge to stop from full boost');
  await gm.run('/sub move thrust:15', '/turn next', '/sub move thrust:5');
  expect(await isLost(gm)).toBe(false);
});

test('the planner warns of a plan that crosses the edge', async () => {
  const gm = await orcaShortOfEdge(6);
  const plan = await gm.press(await gm.run('/play'), 'Plan another move');
  expect(plan.plain).toContain('⚠ This move crosses the edge');
  expect(plan.labels[0]).toBe('Move, and lose it');
});

test('the panel warns of a sub that would run off with no move, and it does', async () => {
  const gm = await orcaShortOfEdge(6);
  expect((await gm.run('/play')).plain).toContain('lost over the edge if given no move');
  expect((await gm.run('/turn next')).plain).toContain('Orca crosses the edge of the table, and is lost');
  expect(await isLost(gm)).toBe(true);
});

test('the public report warns of it too', async () => {
  const gm = await orcaShortOfEdge(6, '/ship add Pike class:sub');
  expect((await gm.run('/turn show')).plain).toMatch(/Lost over the edge if given no move.*: Orca\./);
});

test('the sub duel says that leaving loses, and plays by that', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  await ann.run('/play scenario:subs');
  expect((await ann.run('/play')).plain).toContain('A sub that leaves the table is lost');
  expect((await ann.game()).settings['subs.edge-loses']).toBe(true);
});
