import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { checkRoundOrders } from '../../../src/rules/warpwar/battle/legal.js';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { battleOf, beam, fight, missiles, order, systemship, warpship } from '../support/battle.js';
import { RULES } from '../support/state.js';

// red-1 to red-5 are ships, red-6 and red-7 are fighters, and ship 9 is in red-2's rack.
const BATTLE = fight(
  battleOf(
    [
      warpship('red', 1, 'PD6 B4 S2 T2 M6', { now: 'PD5 B3 S2 T2 M6' }),
      warpship('red', 2, 'PD4 B1 S1 T1 M3 SR1'),
      warpship('red', 3, 'PD4 SR2 T2 M1 L1 F1'),
      systemship('red', 4, 'PD2 B1'),
      warpship('red', 5, 'PD3 B2 S1 T1 M3 L2 F5'),
      systemship('red', 9, 'PD1', { aboard: 2 }),
      ...[1, 2, 3].map((number) => warpship('blue', number, 'PD3')),
      warpship('green', 1, 'PD3'),
    ],
    { alliances: [['red', 'green']] },
  ),
  [order('red-5', 'dodge', 0, { launch: 2 }), order('blue-3', 'retreat', 1)],
  { fighters: 'tubes' },
);

function verdict(orders, fighters = 'tubes', battle = BATTLE) {
  try {
    checkRoundOrders(battleViewOf(battle, 'red'), { ...RULES, fighters }, [orders].flat());
    return 'legal';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `${error.reason} ${error.fix}`;
  }
}

const FOE = 'blue-1';

describe('a round’s orders may', () => {
  test.each([
    ['use all of the PD', order('red-1', 'attack', 1, { ...beam(3, FOE), screen: 1 })],
    ['fire missiles at any drive, free', order('red-1', 'retreat', 3, missiles(FOE, 1, 40))],
    ['fire a beam while dropping a systemship', order('red-2', 'retreat', 0, { unload: 9, ...beam(1, FOE) })],
    ['fire missiles while launching', order('red-5', 'attack', 1, { launch: 2, ...missiles(FOE, 2) })],
    [
      'have a systemship dodge as it is picked up',
      [order('red-3', 'dodge', 0, { load: 4 }), order('red-4', 'dodge', 2)],
    ],
  ])('%s', (_, orders) => expect(verdict(orders)).toBe('legal'));
});

describe('a round’s orders are refused, with the cause and the fix', () => {
  const still = 'Have it dodge or retreat at drive 0, with no screen and no missiles.';

  test.each([
    [
      'W1 has PD5, and that needs 7 (drive 2, beam 3, screen 2). Use 2 less.',
      order('red-1', 'attack', 2, { ...beam(3, FOE), screen: 2 }),
    ],
    ['needs 6 (drive 4, tubes 2)', order('red-1', 'attack', 4, missiles(FOE, 1, 1))],
    ['needs 4 (drive 2, launch tubes 2)', order('red-5', 'attack', 2, { launch: 3 })],
    ['W1’s beam is rated 3, not 4. Power it at 3 or less.', order('red-1', 'attack', 0, beam(4, FOE))],
    ['W1’s screen is rated 2, not 3.', order('red-1', 'attack', 0, { screen: 3 })],
    ['W3 has no screen', order('red-3', 'attack', 0, { screen: 1 })],
    ['W3 has no beam to fire.', order('red-3', 'attack', 0, beam(1, FOE))],
    ['W1 has no beam 2 to fire.', order('red-1', 'attack', 0, { beams: [{ beam: 1, power: 1, target: FOE }] })],
    ['A beam needs power', order('red-1', 'attack', 0, beam(0, FOE))],
    ['Fire 2 at most.', order('red-1', 'attack', 0, missiles(FOE, 1, 1, 1))],
    ['W3 has T2 and M1', order('red-3', 'attack', 0, missiles(FOE, 1, 1))],
    ['uses no beam or screen', order('red-1', 'attack', 0, { ...missiles(FOE, 1), screen: 1 })],
    ['uses no beam or screen', order('red-1', 'attack', 0, { ...missiles(FOE, 1), ...beam(1, FOE) })],
    ['A missile cannot fly at drive 0.', order('red-1', 'attack', 0, missiles(FOE, 0))],
    ['green-1 is not an enemy. Fire at blue-1 or blue-2.', order('red-1', 'attack', 0, beam(1, 'green-1'))],
    ['blue-3 is out of the fight.', order('red-1', 'attack', 0, missiles('blue-3', 1))],
    ['You have nothing called “red-9”', order('red-9', 'attack')],
    ['You have nothing called “blue-1”', order(FOE, 'attack')],
    ['S4 is a systemship, and cannot retreat.', order('red-4', 'retreat')],
    ['tries diplomacy', order('red-1', 'diplomacy', 1)],
    ['tries diplomacy', order('red-1', 'diplomacy', 0, beam(1, FOE))],
    ['tries diplomacy', order('red-5', 'diplomacy', 0, { launch: 1 })],
    [still, order('red-2', 'attack', 0, { unload: 9 })],
    [still, order('red-2', 'dodge', 1, { unload: 9 })],
    [still, order('red-2', 'dodge', 0, { unload: 9, screen: 1 })],
    [still, order('red-3', 'dodge', 0, { load: 4, ...missiles(FOE, 1) })],
    ['A carrier moves one systemship a round.', order('red-2', 'dodge', 0, { unload: 9, load: 4 })],
    ['W3 is not carrying that ship.', order('red-3', 'dodge', 0, { unload: 9 })],
    ['W2 has no free rack.', order('red-2', 'dodge', 0, { load: 4 })],
    ['not a systemship of yours in this fight', order('red-3', 'dodge', 0, { load: 1 })],
    ['not a systemship of yours in this fight', order('red-3', 'dodge', 0, { load: 9 })],
    ['S4 cannot fire', [order('red-3', 'dodge', 0, { load: 4 }), order('red-4', 'dodge', 0, beam(1, FOE))]],
    ['red-1 has two orders', [order('red-1', 'dodge'), order('red-1', 'attack')]],
    ['Move 4 at most.', order('red-5', 'dodge', 0, { launch: 3, recover: 2 })],
    ['W3 has F1 aboard', order('red-3', 'dodge', 0, { launch: 2 })],
    ['W3 has room for 0', order('red-3', 'dodge', 0, { recover: 1 })],
    ['you have 2 flying', order('red-5', 'dodge', 0, { launch: 1, recover: 3 })],
    [
      'you have 2 flying',
      [order('red-5', 'dodge', 0, { recover: 2 }), order('red-3', 'dodge', 0, { launch: 1, recover: 1 })],
    ],
    ['moves fighters uses no beam or screen', order('red-5', 'dodge', 0, { launch: 1, screen: 1 })],
    ['moves fighters uses no beam or screen', order('red-5', 'dodge', 0, { recover: 1, ...beam(1, FOE) })],
    ['A fighter always attacks.', order('red-6', 'dodge', 1)],
    ['A fighter has no beam', order('red-6', 'attack', 1, beam(1, FOE))],
    ['A fighter cannot fly at drive 0.', order('red-6', 'attack', 1, missiles(FOE, 0))],
    ['A fighter picks one drive number', order('red-6', 'attack', 1, missiles(FOE, 1, 2))],
  ])('%s', (refusal, orders) => expect(verdict(orders)).toContain(refusal));

  test.each([
    ['legal', order('red-5', 'dodge', 0, { launch: 3, ...beam(2, FOE) })],
    [still, order('red-5', 'dodge', 1, { launch: 1 })],
    ['A fighter picks two drive numbers', order('red-6', 'attack', 1, missiles(FOE, 1, 2, 3))],
    ['one target', order('red-6', 'attack', 1, { missiles: [FOE, 'blue-2'].map((target) => ({ drive: 1, target })) })],
  ])('with fighters launched like systemships: %s', (words, orders) => {
    expect(verdict(orders, 'systemship')).toContain(words);
  });

  test('for fighters in a campaign without them', () => {
    expect(verdict(order('red-5', 'dodge', 0, { launch: 1 }), 'off')).toContain('This campaign has no fighters.');
  });

  test('for a drop in open space', () => {
    const drop = order('red-2', 'dodge', 0, { unload: 9 });
    expect(verdict(drop, 'off', { ...BATTLE, atStar: false })).toContain('Systemships are left only at stars.');
  });

  test('for two carriers after one systemship', () => {
    const emptied = fight(BATTLE, [order('red-2', 'dodge', 0, { unload: 9 })]);
    const both = ['red-2', 'red-3'].map((tag) => order(tag, 'dodge', 0, { load: 4 }));
    expect(verdict(both, 'off', emptied)).toContain('Two carriers would pick up S4.');
  });

  test('for a ship that has left', () => {
    const left = fight(BATTLE, [order('red-1', 'retreat', 1)]);
    expect(verdict(order('red-1', 'attack'), 'off', left)).toContain('W1 is out of the fight.');
  });
});
