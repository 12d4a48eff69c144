import { describe, expect, test } from 'vitest';
import { powerSplitOf } from '../../../src/rules/xon/allocation.js';
import { refusalOf, tableWith } from '../../support/table.js';
import { xonMap } from '../map-support.js';

/** Kestrel has 44 power at 4 a movement point. A tow on Raptor costs it 8, and a repel 8 a hex. */
async function duel(kestrel = {}, raptor = {}) {
  const gm = await xonMap({
    Kestrel: { at: '1010 A', owner: 'ann', move: 11, stats: 'power=44', ...kestrel },
    Raptor: { at: '1007 D', owner: 'bob', move: 30, stats: 'weight=50000', ...raptor },
  });
  await gm.run('/table rule name:entered-dice value:anyone');
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}
const unmapped = (...lines) =>
  tableWith('/table game name:xon', '/ship add Kestrel', '/ship add name:Raptor stats:weight=50000', ...lines);
const splitOf = async (gm) => powerSplitOf(await gm.game(), await gm.ship('Kestrel'));
const BEAM = '/tractor use ship:Kestrel target:Raptor';
const REPEL = `${BEAM} mode:repel hexes:4`;
const BOARD = '/board attacker:Kestrel defender:Raptor';

describe("a tractor's power", () => {
  test.each([
    [1, '1003 D'],
    [10, '1007 D'],
  ])('is gone for the phase after a repel that rolls %i', async (face, where) => {
    const { gm, ann } = await duel();
    expect((await ann.run(`${REPEL} rolled:${face}`)).labels).not.toContain('Try again');
    expect((await refusalOf(ann, REPEL)).plain).toMatch(/needs 32 power, and Kestrel has 12 to spare.*next phase/s);
    expect([await gm.where('Raptor'), (await splitOf(gm)).move]).toEqual([where, 3]);
    await gm.nextPhase();
    expect((await splitOf(gm)).move).toBe(11);
    await ann.run(REPEL);
  });

  test('is not counted with no map', async () => {
    const gm = await unmapped();
    const before = await gm.game();
    expect((await gm.run(`${REPEL} rolled:1`, `${REPEL} range:9 rolled:10`)).labels).toContain('Try again');
    expect(await gm.game()).toEqual(before);
  });

  test.each([true, false])('cannot come from weapons that have fired (map: %s)', async (mapped) => {
    const gm = mapped ? (await duel()).gm : await unmapped();
    await gm.run('/ship set ship:Raptor stats:superstructure=999/999', '/ship set ship:Kestrel stats:power=38/38');
    await gm.run('/power ship:Kestrel arm:emitter=5 move:0 shields:0');
    const armed = (await splitOf(gm)).arming;
    await gm.run(`/fire ship:Kestrel target:Raptor weapons:emitters ${mapped ? '' : 'range:3 shield:2'}`);
    expect((await refusalOf(gm, `${BEAM} willing:true`)).plain).toMatch(/needs 8 power.*next turn/s);
    expect((await splitOf(gm)).arming).toEqual(armed);
  });

  test('comes from the weapons that have not fired', async () => {
    const { gm, ann } = await duel();
    await ann.run('/power arm:emitter=5 move:2 shields:0');
    await ann.run('/fire target:Raptor weapons:2 emitters rolled:10,10', `${BEAM} rolled:1`);
    const { arming, cost } = await splitOf(gm);
    expect(arming.filter((energy) => energy === 5).length).toBeGreaterThanOrEqual(2);
    for (const [index, at] of (await gm.ship('Kestrel')).firedAt.entries())
      if (at !== null) expect(arming[index]).toBe(5);
    expect(cost.move + cost.weapons).toBeLessThanOrEqual(36);
  });

  test('cannot come from points moved earlier in the turn', async () => {
    const { gm, ann } = await duel();
    await ann.run('/move path:R R R R');
    await gm.nextPhase();
    await ann.run('/move path:R R R');
    await gm.nextPhase();
    expect((await refusalOf(ann, REPEL)).plain).toContain('has 16 to spare');
    await ann.run(`${BEAM} rolled:1`);
    // The 36 left buy 9 points, of which 7 have been moved.
    expect(await gm.points('Kestrel')).toBe(2);
  });
});

describe('the battle', () => {
  test.each([BOARD, `${BEAM} rolled:1`])('begins with %s', async (line) => {
    const { gm, ann } = await duel({ move: 0 });
    await ann.run(line, '/power shields:4');
    expect((await splitOf(gm)).shields).toEqual([0, 0, 0, 0, 0, 0]);
    expect((await refusalOf(ann, '/map place ship:Kestrel at:1515 facing:A')).plain).toContain('GM');
  });

  test('ends with a capture, though no ship has moved', async () => {
    const { gm, ann, bob } = await duel({}, { stats: 'security=40' });
    await ann.run(BOARD);
    await gm.nextPhase();
    await gm.nextPhase('rolled:1,99');
    await gm.nextPhase();
    await gm.nextPhase();
    await gm.nextPhase();
    expect((await refusalOf(ann, `${BOARD} rounds:2`)).plain).toContain('one round in each phase');
    await bob.press(await bob.run('/turn show'), 'Decline and yield the ship: Raptor');
    expect((await gm.game()).map.battle).toBe('over');
  });
});

describe("a boarding's timing", () => {
  test.each(['rounds:20', 'wait:false'])('is skipped with %s only by a GM', async (option) => {
    const { gm, ann } = await duel();
    const refused = await refusalOf(ann, `${BOARD} ${option}`);
    expect(refused.plain).toContain('2 phases after beaming');
    expect(refused.labels).not.toContain('Do it anyway');
    expect((await gm.press(await gm.say(`${BOARD} ${option}`), 'Do it anyway')).plain).toContain('Round 1');
  });

  test('stays at a round a phase', async () => {
    const { gm, ann } = await duel();
    await ann.run(BOARD);
    await gm.nextPhase();
    expect((await gm.nextPhase('rolled:1,99')).labels).not.toContain('Fight to the finish');
    expect((await refusalOf(ann, `${BOARD} rounds:20`)).plain).toContain('one round in each phase');
  });
});

test('a ship skipped for being ready does not get its move back by being fired on', async () => {
  const { gm, ann, bob } = await duel();
  await bob.run('/power arm:emitter=1');
  await ann.press(await ann.run('/turn show'), 'Ready');
  await bob.run('/move path:1', '/fire target:Kestrel weapons:1 emitter rolled:10');
  expect((await gm.game()).ready).toEqual([]);
  expect((await refusalOf(ann, '/move path:1')).plain).toContain('The move of Kestrel is over');
  await gm.nextPhase();
  await ann.run('/move path:1');
});

test('with no map, a sensor hit stops fire for the next whole turn', async () => {
  const gm = await unmapped('/power ship:Raptor shields:0');
  await gm.run(
    '/fire ship:Kestrel target:Raptor weapons:1 missile range:3 shield:2 rolled:1,10',
    '/turn next step:turn',
  );
  const answer = '/fire ship:Raptor target:Kestrel weapons:1 missile range:3 shield:2 rolled:10';
  expect((await refusalOf(gm, answer)).plain).toContain('sensors');
  await gm.run('/turn next step:turn', answer);
});

test('a ship that evades fires one weapon in that phase', async () => {
  const gm = await unmapped('/ship set ship:Kestrel stats:era=tng', '/xon helm ship:Kestrel action:evade');
  const fire = '/fire ship:Kestrel target:Raptor range:3 shield:1';
  expect((await refusalOf(gm, fire)).plain).toContain('only 1 weapon');
  await gm.run(`${fire} weapons:1 emitter`);
  expect((await refusalOf(gm, `${fire} weapons:1 emitter`)).plain).toContain('after evading');
  await gm.run('/turn next step:phase', fire);
  expect((await refusalOf(gm, '/xon helm ship:Kestrel action:evade')).plain).toContain('too many weapons');
});
