import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { fly, mapWith, placeOf } from '../map-support.js';

async function annAt(stats, options) {
  return (
    await mapWith(
      [
        ['Kestrel', '1020', 'A', stats],
        ['Raptor', '1005', 'D'],
      ],
      options,
    )
  ).as('ann');
}

test('a course is answered in private, with where it leads, and the log tells nothing of it', async () => {
  const ann = await annAt('speed=16');
  const answer = await ann.run('/move r1sl1l3');
  expect(answer).toMatchObject({
    audience: 'private',
    plain: "Kestrel's course: R 1 SL 1 L 3\nIt ends the turn at 1306 · A.",
  });
  expect(answer.files).toHaveLength(1);
  expect(answer.notices).toBeUndefined();
  await ann.run('/move straight');
  expect((await ann.ship('Kestrel')).course).toBeUndefined();
  const given = (await ann.journal()).filter(({ action }) => action === 'move');
  expect(given.map(({ line }) => line)).toEqual(['Gave Kestrel a private order.', 'Gave Kestrel a private order.']);
});

test.each([
  ['speed=16', 'R 2 L', 'At speed 16, Kestrel needs 4 hexes between turns, and that L comes after 3.', 'R 3 L'],
  ['speed=110', 'R L evade', 'needs 11 hexes between turns', 'R 10 L evade Raptor'],
  ['speed=16', 'SL SR', 'needs another move', 'SL 1 SR'],
  ['speed=16', 'HET D 1 HET A', 'within 8 impulses', 'HET D 4 HET A'],
  ['speed=16', 'HET A 2 R', 'would already face A', '2 R'],
  ['speed=40', 'HET C', 'in transwarp mode', 'R 6 R'],
  ['speed=16', '2 pursue Rapter', 'There is no ship called “Rapter”.', '2 pursue Raptor'],
  ['speed=16', 'evade Kestrel', 'Kestrel cannot evade itself.', 'evade Raptor'],
  ['speed=16', 'to 5015', '5015 is off the map.', 'to 4215'],
])('with %s, %s is refused, and the nearest legal course is a button', async (stats, path, reason, nearest) => {
  const ann = await annAt(stats, { size: '42x30' });
  const refusal = await refusalOf(ann, `/move ${path}`);
  expect(refusal.plain).toContain(reason);
  expect(refusal.labels).toEqual([nearest]);
  expect((await ann.press(refusal, nearest)).plain).toContain(`Kestrel's course: ${nearest}\n`);
});

test('a course may come before a speed', async () => {
  const ann = await annAt('speed=0');
  expect((await ann.run('/move R')).plain).toContain('It will not move until you give it a speed with /speed.');
  await ann.run('/speed speed:2');
  expect(placeOf(fly(await ann.game(), 32).game)).toBe('1219 B');
});

test('a course is judged by a speed that is still sealed', async () => {
  const ann = await annAt('speed=8', { before: ['/table rule name:aces.sealed value:yes'] });
  await ann.run('/speed speed:16');
  expect((await refusalOf(ann, '/move R 1 L')).labels).toEqual(['R 3 L']);
  expect((await ann.run('/move straight')).plain).toContain('1004 · A');
});

test('the reply warns of the edge, and gives the risk of a high energy turn', async () => {
  const ann = await annAt('speed=16 het-bonus=no', { size: '42x30' });
  const { plain } = await ann.run('/move het d');
  expect(plain).toContain("It will cross the map's edge on impulse 22");
  expect(plain).toMatch(/On impulse 2 its high energy turn has a 33/);
});

test('another player cannot give a course, and a GM who does is named without it', async () => {
  const ann = await annAt('speed=16');
  await refusalOf(ann.as('bob'), '/move R ship:Kestrel');
  const { notices } = await ann.as('gm').run('/move SL 7 ship:Kestrel');
  expect(notices.map(({ plain }) => plain).join()).toMatch(/^\S+ acted for Kestrel, as a GM\.$/);
});

test('a course that a GM allows anyway is flown as given', async () => {
  const gm = (await annAt('speed=16')).as('gm');
  await gm.press(await refusalOf(gm, '/move R R ship:Kestrel'), 'Do it anyway');
  expect(placeOf(fly(await gm.game(), 4).game)).toBe('1220 C');
});

test('a new tractor link needs range', async () => {
  const ann = await annAt('speed=0');
  expect((await refusalOf(ann, '/tractor use target:Raptor')).plain).toContain(
    'Raptor is at range 15, and a tractor link reaches 3.',
  );
  await ann.as('gm').run('/table rule name:aces.tractor-range value:15');
  expect((await ann.run('/tractor use target:Raptor')).plain).toContain('breaks beyond range 15');
});

test('an impulse on a map has no list of who moves, and tells of a high energy turn', async () => {
  const ann = await annAt('speed=16');
  await ann.run('/move het d');
  const { plain } = await ann.as('gm').run('/turn next step:impulse', '/turn next step:impulse rolled:3');
  expect(plain).toContain('Kestrel makes a high energy turn to face D.');
  expect(plain).not.toMatch(/moves/);
});
