import { expect, test } from 'vitest';
import { withShips } from '../../src/rules/core/game.js';
import { advanceClock } from '../../src/rules/core/turn.js';
import { refusalOf } from '../support/table.js';
import { duel, set, steps } from './support.js';

const ONE_BEAM = set('Kestrel', 'weapons=1xbeam(FA)');
const always = (face) => ({ roll: () => face });

/** The moments of the volleys in so many steps. */
function volleysIn(start, count, step = 'impulse') {
  let game = start;
  const moments = [];
  for (let made = 0; made < count; made++) {
    const played = advanceClock(game, step, always(1));
    game = played.game;
    if (played.events.some(({ type }) => type.endsWith('-volley'))) moments.push(game.clock.now);
  }
  return { game, moments };
}

test('an order is private, and the journal tells nothing of it', async () => {
  const { ann } = await duel('aces', '1005 D');
  expect(await ann.run('/fire target:Raptor within:3')).toMatchObject({ audience: 'private' });
  const entry = (await ann.journal()).find(({ action }) => action === 'fire');
  expect(entry.line).not.toMatch(/Raptor|3|fire/);
});

test('an order fires after the move that brings the target within its range', async () => {
  const { ann } = await duel('aces', '1003 D', ONE_BEAM, set('Raptor', 'speed=16'));
  await ann.run('/fire target:Raptor within:5');
  // Speed 16 moves on even impulses, so range 7 is 5 on impulse 4.
  const { game, moments } = volleysIn(await ann.game(), 6);
  expect(moments).toEqual([4 * 3]);
  expect(game.ships[1]).toMatchObject({ firedOnAt: 12, stats: { shields: { 0: { left: 23 } } } });
});

test('an order fires again as its weapons come ready', async () => {
  const { gm, ann } = await duel('aces', '1005 D', ONE_BEAM, ...steps(27));
  await ann.run('/fire target:Raptor within:5');
  // Impulse 28, then 8 impulses later, then the first impulse of the turn after.
  expect(volleysIn(await gm.game(), 45).moments).toEqual([28 * 3, 96 + 4 * 3, 192 + 3]);
});

test('an XON order fires as a phase ends, once a turn', async () => {
  const { gm, ann } = await duel('xon', '1005 D');
  await ann.run('/fire target:Raptor within:5 weapons:missiles');
  const game = await gm.game();
  expect(volleysIn(game, 3, 'phase').moments).toEqual([32]);
  expect((await gm.run(...steps(1, 'phase'))).plain).toMatch(/Kestrel (hits|misses|destroys) Raptor/);
});

test('two ships can destroy each other, and their orders go with them', async () => {
  const frail = 'weapons=2xmissile(FA) superstructure=1 max-shield=0';
  const { gm, ann, bob } = await duel('xon', '1005 D', set('Kestrel', frail), set('Raptor', frail));
  await ann.run('/fire target:Raptor within:5');
  await bob.run('/fire target:Kestrel within:5');
  const faces = [1, 1, 7, 1, 1, 7];
  const { game } = advanceClock(await gm.game(), 'phase', { roll: () => faces.shift() });
  expect(game.ships.map(({ stats, standingOrder }) => [stats.destroyed, standingOrder])).toEqual([
    [true, undefined],
    [true, undefined],
  ]);
});

test('an order is cancelled by its button, by weapons:none, or by the loss of its target', async () => {
  const { gm, ann, bob } = await duel('aces', '1005 D');
  const order = '/fire target:Raptor within:5';
  const ways = [
    (given) => ann.press(given, 'Cancel standing order'),
    () => ann.run('/fire target:Raptor weapons:none'),
    () => gm.run(set('Raptor', 'destroyed=yes')),
  ];
  for (const cancel of ways) {
    const given = await ann.run(order);
    await refusalOf(bob, () => bob.press(given, 'Cancel standing order'));
    await refusalOf(bob, '/fire target:Raptor ship:Kestrel weapons:none preview:true');
    expect((await ann.ship('Kestrel')).standingOrder).toBeDefined();
    await cancel(given);
    expect((await ann.ship('Kestrel')).standingOrder).toBeUndefined();
  }
});

test('an imported order that makes no sense fires nothing', async () => {
  const { gm } = await duel('aces', '1005 D');
  const start = await gm.game();
  const [kestrel, raptor] = start.ships;
  for (const order of [
    { target: '999999999999' },
    { target: kestrel.id },
    { target: raptor.id, weapons: [{ weapon: 'ghost' }] },
  ]) {
    const game = withShips(start, { ...kestrel, standingOrder: { within: 9, ...order } });
    expect(volleysIn(game, 1).moments).toEqual([]);
  }
});
