import { expect, test } from 'vitest';
import { ACES_FIRE_RULES, hasReadyWeapon } from '../../src/rules/aces/fire.js';
import { sightingOf } from '../../src/rules/map/positions.js';
import { aimAt } from '../../src/rules/weapons/aim.js';
import { refusalOf } from '../support/table.js';
import { duel, set, steps, twoShips } from './support.js';

const ONE_BEAM = set('Kestrel', 'weapons=1xbeam(FA)');

test('a cruiser at 1010 A fires on another at 1005 D, for 28 on the shield and 18 internals', async () => {
  const { ann } = await duel('aces', '1005 D');
  const internals = Array(18).fill('3,4').join();
  const answer = await ann.run(`/fire target:Raptor rolled:1,2,3,4,5,6,1,4,5,1,${internals}`);
  expect(answer.plain.split('\n').slice(0, 5)).toEqual([
    'Kestrel hits Raptor for 46: 18 internals',
    'Range 5 · shield 1',
    'Beam: 1→5, 2→5, 3→4, 4→4, 5→3, 6→2, 1→5',
    'Torpedo, 4 or less: 4→9, 5 miss, 1→9',
    'Shield 1 takes 28, and is down.',
  ]);
  expect(answer).toMatchObject({ audience: 'public', labels: ['Raptor: fire on Kestrel'] });
  expect(answer.files).toHaveLength(1);
  // Row 7 of the chart: no cargo, then 12 forward hull, 3 batteries, no centre engine, 3 shuttles.
  expect(await ann.stats('Raptor')).toMatchObject({ 'f-hull': '0/12', battery: '0/3', shuttle: '0/3' });
  expect((await ann.game()).map.shots.lines).toEqual([
    { from: { column: 10, row: 10 }, to: { column: 10, row: 5 }, hit: true },
  ]);
});

test('reinforcement stops damage before the shield does', async () => {
  const { ann, bob } = await duel('aces', '1005 D');
  await bob.run('/power shields:3+0+0+0+0+0');
  const { plain } = await ann.run('/fire target:Raptor weapons:1 beam rolled:1');
  expect(plain).toContain('Reinforcement stops 3. Shield 1 takes 2, and has 26 left.');
});

test.each([
  ['20+20+20+20+20+20', 1],
  ['20+21+20+20+20+20', 2],
])('between shields 1 and 2 of %s, shield %i is struck', async (shields, struck) => {
  const { ann } = await duel('aces', '1410 E', set('Raptor', `shields=${shields}`));
  expect((await ann.run('/fire target:Raptor preview:true')).plain).toContain('shield 1 or 2');
  expect((await ann.run('/fire target:Raptor rolled:1,1')).plain).toContain(`Shield ${struck} takes 10`);
});

test('typed figures replace the map’s, and the reply says so', async () => {
  const { ann } = await duel('aces', '1005 D', ONE_BEAM);
  const { plain } = await ann.run('/fire target:Raptor range:1 shield:4 rolled:1');
  expect(plain).toContain('Shield 4 takes 8');
  expect(plain).toContain('As typed: the map gives range 5 and shield 1.');
});

test('a weapon that fires on impulse 25 is next ready on impulse 1', async () => {
  const { gm, ann } = await twoShips('aces', ONE_BEAM, ...steps(25));
  const fire = '/fire target:Raptor range:5 shield:1';
  await ann.run(fire);
  await gm.run(...steps(7));
  expect((await refusalOf(ann, fire)).plain).toContain('once a turn');
  await gm.run(...steps(1));
  expect((await refusalOf(ann, fire)).plain).toContain('Wait 1 more impulse.');
  await gm.run(...steps(1));
  expect((await ann.run(fire)).plain).toContain('Kestrel hits Raptor');
});

test('interference doubles the range, and stops fire past true range 5', async () => {
  const { ann } = await twoShips('aces', set('Kestrel', 'weapons=1xbeam(FA) speed=40'));
  expect((await refusalOf(ann, '/fire target:Raptor range:6 shield:1')).plain).toContain('past range 5');
  const { plain } = await ann.run('/fire target:Raptor range:5 shield:1 rolled:1');
  expect(plain).toContain('Range 5, doubled to 10');
  expect(plain).toContain('1→2');
});

test('a shield in transwarp mode stops 5 points', async () => {
  const { ann } = await twoShips('aces', ONE_BEAM, set('Raptor', 'speed=40'));
  expect((await ann.run('/fire target:Raptor range:1 shield:1 rolled:1')).plain).toContain('for 8: 3 internals');
});

test('a breakdown stops fire for 8 impulses', async () => {
  const { gm, ann } = await twoShips('aces', '/breakdown ship:Kestrel modifier:5 rolled:6,1,3,4,3,4', ...steps(7));
  const fire = '/fire target:Raptor range:20 shield:1';
  expect((await refusalOf(ann, fire)).plain).toContain('has broken down');
  expect(hasReadyWeapon(await gm.game(), await gm.ship('Kestrel'))).toBe(false);
  await gm.run(...steps(1));
  expect(hasReadyWeapon(await gm.game(), await gm.ship('Kestrel'))).toBe(true);
  await ann.run(fire);
});

test('a weapon that is knocked out may answer on that impulse, but not on the next', async () => {
  const hit = async () => {
    const seats = await duel(
      'aces',
      '1005 D',
      ONE_BEAM,
      set('Raptor', 'weapons=1xbeam(FA) phaser=1 shields=1'),
      ...steps(1),
    );
    // 2 damage, and the one internal is a 4: a phaser.
    await seats.ann.run('/fire target:Raptor rolled:6,2,2');
    expect((await seats.gm.stats('Raptor')).phaser).toBe('0/1');
    return seats;
  };
  expect((await (await hit()).bob.run('/fire target:Kestrel')).plain).toContain('Raptor hits Kestrel');
  const { gm, bob } = await hit();
  await gm.run(...steps(1));
  expect((await refusalOf(bob, '/fire target:Kestrel')).plain).toContain('knocked out');
});

test.each([
  ['1005 D', true],
  ['1015 D', false],
  ['1,-40 D', false],
])('whether a forward beam can fire on a ship at %s is %s', async (place, can) => {
  const { gm } = await duel('aces', place, ONE_BEAM);
  const [game, ship, target] = [await gm.game(), await gm.ship('Kestrel'), await gm.ship('Raptor')];
  expect(aimAt(ACES_FIRE_RULES, game, { ship, target }, sightingOf(game, ship, target)) !== undefined).toBe(can);
});
