import { expect, test } from 'vitest';
import { refusalOf } from '../support/table.js';
import { duel, set, steps, twoShips } from './support.js';

test('hits take the shield points one at a time, and each that gets through is located', async () => {
  const { ann, bob } = await duel('xon', '1005 D');
  await ann.run('/power arm:emitter=3 shields:0');
  await bob.run('/power shields:0+7+0+0+0+0');
  // Range 5 is 7 or less, for 3 + 2 each: 5 is stopped, then 3 hit the engines, then 5 the superstructure.
  const { plain } = await ann.run('/fire target:Raptor weapons:4 emitters rolled:7,8,1,2,4,7');
  expect(plain).toContain('Kestrel hits Raptor for 15: 8 through');
  expect(plain).toContain('Emitter, 7 or less: 7→5, 8 miss, 1→5, 2→5\nShield 2 stops 7.');
  expect(await ann.stats('Raptor')).toMatchObject({ power: '41/44', superstructure: '17/22' });
});

test('a ship answers in the phase of a sensor hit, and cannot fire in the next', async () => {
  const { gm, ann, bob } = await duel('xon', '1005 D');
  await bob.run('/power shields:0');
  await ann.run('/fire target:Raptor weapons:1 missile rolled:1,10');
  const answer = '/fire target:Kestrel weapons:1 missile rolled:10';
  await bob.run(answer);
  await gm.run(...steps(1, 'phase'));
  expect((await refusalOf(bob, answer)).plain).toContain('sensors');
  await gm.run(...steps(1, 'phase'));
  await bob.run(answer);
});

test('no die is rolled for a hit on a ship that the volley has destroyed', async () => {
  const { ann, bob } = await duel('xon', '1005 D', set('Raptor', 'superstructure=5'));
  await bob.run('/power shields:0');
  const answer = await ann.run('/fire target:Raptor weapons:2 missile rolled:1,1,7');
  expect(answer.plain).toContain('Kestrel destroys Raptor');
  expect((await ann.journal()).find(({ action }) => action === 'fire').roll).toBeUndefined();
});

test('in a chase a cruiser is at −3 to hit, within 4 hexes', async () => {
  const { ann } = await twoShips(
    'xon',
    '/xon chase warp:6',
    '/xon chase action:pursue ship:Kestrel',
    '/xon chase action:flee ship:Raptor',
    '/xon chase action:reveal',
  );
  const fire = '/fire target:Raptor weapons:2 missile shield:5';
  expect((await refusalOf(ann, `${fire} range:5`)).plain).toContain('reaches 4 hexes');
  expect((await ann.run(`${fire} range:4 rolled:5,6`)).plain).toContain('Missile, 5 or less: 5→12, 6 miss');
});

test.each([
  ['/xon aux ship:Kestrel action:on', 'on batteries'],
  ['/xon helm ship:Kestrel action:jump warp:2', 'Kestrel has warped out'],
  ['/xon helm ship:Raptor action:jump warp:2', 'Raptor has warped out'],
])('after %s there is no shot', async (line, cause) => {
  const { ann } = await twoShips('xon', line);
  expect((await refusalOf(ann, '/fire target:Raptor range:3 shield:2')).plain).toContain(cause);
});

test('a preview is against max-shield', async () => {
  const { ann } = await duel('xon', '1005 D');
  // Each missile hits 6 times in 10 for 12, and it takes both to pass 12.
  const { plain } = await ann.run('/fire target:Raptor weapons:2 missile preview:true');
  expect(plain).toContain('14.4 damage on average, 36% to get through');
});
