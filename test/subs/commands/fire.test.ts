import { expect, test, vi } from 'vitest';
import { subsToMove } from '../../../src/rules/subs/order.js';
import { refusalOf, tableWith } from '../../support/table.js';

vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

/** The sub that won the roll is at 20,20 heading 0, and the other is at `at`, a level deeper, with its stern to it. */
async function duel(at = '20,17') {
  const gm = await tableWith('/table game name:subs', '/table rule name:entered-dice value:anyone');
  for (const name of ['Orca', 'Pike']) await gm.as(name).run(`/ship add ${name}`);
  const started = await gm.as('Orca').run('/map start');
  const first = subsToMove(await gm.game())[0].name;
  const second = first === 'Orca' ? 'Pike' : 'Orca';
  await gm.run(
    `/map place ship:${first} at:20,20 facing:0`,
    `/map place ship:${second} at:${at} facing:0`,
    `/ship set ship:${second} stats:depth=4`,
  );
  return { gm, started, first, second, one: gm.as(first), two: gm.as(second) };
}

test('the first order is rolled as the map starts, with dice in the log', async () => {
  const { gm, started, first } = await duel();
  expect(started.plain).toMatch(new RegExp(`Order of moving, by d6: ${first} \\(\\d`));
  expect(started.labels).toContain(`Move ${first}`);
  expect((await gm.journal()).find(({ action }) => action === 'map start').line).toContain('Order of moving');
});

test('a move offers its shot, which takes its range from the table and is drawn on it', async () => {
  const { one, first, second } = await duel();
  expect((await one.run('/sub move thrust:0')).labels).toContain(`${first}: fire on ${second}`);
  const shot = await one.run(`/fire target:${second} rolled:3,4`);
  expect(shot.plain).toMatch(new RegExp(`^${first} hits ${second} for 1: hull 2/3\nRange 5\n`));
  expect(shot.plain).toContain('house rule');
  expect(shot.files).toHaveLength(1);
  expect(shot.labels).toEqual([`Move ${second}`]);
  expect((await one.game()).openTable.shots.lines).toEqual([
    { from: { x: 20, y: 20 }, to: { x: 20, y: 17 }, hit: true },
  ]);
});

test('a typed range wins, and the reply says so', async () => {
  const { one, second } = await duel();
  const shot = await one.run('/sub move thrust:0', `/fire target:${second} range:2 rolled:4,4`);
  expect(shot.plain).toContain('for 2');
  expect(shot.plain).toContain('As typed: the map gives range 5.');
});

test.each([
  ['20,17', [], 'only once its move is done'],
  ['23,17', ['/sub move thrust:0'], 'It lies 45° to starboard'],
  ['20,8', ['/sub move thrust:0'], 'The range is 13'],
  ['20,17', ['/pilot ship:FIRST rolled:2,2', '/sub move thrust:0'], 'fighting for control'],
])('a shot at %s after %j is refused with nothing rolled or stored', async (at, before, cause) => {
  const { one, first, second } = await duel(at);
  await one.run(...before.map((line) => line.replace('FIRST', first)));
  const refusal = await refusalOf(one, `/fire target:${second}`);
  expect(refusal.plain).toContain(cause);
  expect(refusal.labels.join()).not.toMatch(/Standing order|Turn /);
});

test('the second side waits, unless a GM overrules it or the first is ready', async () => {
  const { gm, one, two, first, second, started } = await duel();
  expect((await refusalOf(two, '/sub move thrust:2')).plain).toContain(`waits for ${first}`);
  expect((await refusalOf(gm, `/sub move thrust:2 ship:${second}`)).labels).toContain('Do it anyway');
  expect((await one.press(started, 'Ready')).notices).toMatchObject([{ labels: [`Move ${second}`] }]);
  await two.run('/sub move thrust:2');
  expect((await refusalOf(one, '/sub move thrust:2')).plain).toContain('gave up its move');
  expect((await two.press(started, 'Ready')).plain).toMatch(/^Turn 2\nOrder of moving/);
});

test('My shots gives the odds, or why there is no shot', async () => {
  const { one, first, second } = await duel();
  const report = await one.run('/turn show');
  expect((await one.press(report, 'My shots')).plain).toContain('only once its move is done');
  await one.run('/sub move thrust:0');
  expect((await one.press(report, 'My shots')).plain).toContain(
    `${first} on ${second}: 2 cannon at range 5, 75% to hit`,
  );
});

test('victory leads the reply to the killing shot, and undo takes both back', async () => {
  const { gm, one, second } = await duel();
  await gm.run(`/ship damage ship:${second} points:2`);
  await one.run('/sub move thrust:0');
  const before = await gm.game();
  const shot = await one.run(`/fire target:${second} rolled:1,6`);
  expect(shot.plain).toMatch(/^.* wins: .*\n.* destroys /);
  expect(shot.labels).toEqual([]);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});
