import { describe, expect, test } from 'vitest';
import { battleOf, beam, fight, lastRound, order, systemship, taken, unit, warpship } from '../support/battle.js';

const gunner = warpship('red', 1, 'PD20 B20');
const laden = battleOf([
  gunner,
  warpship('blue', 1, 'PD3 SR2'),
  systemship('blue', 7, 'PD4 B2', { aboard: 1 }),
  systemship('blue', 8, 'PD1 B1', { aboard: 1 }),
]);
const empty = battleOf([gunner, warpship('blue', 1, 'PD3 SR1'), systemship('blue', 7, 'PD4 B2')]);
const fire = (power, target = 'blue-1') => order('red-1', 'dodge', 0, beam(power, target));
const blues = ({ combatants }) =>
  Object.fromEntries(
    combatants.filter(({ ship }) => ship.owner === 'blue').map(({ ship, status }) => [ship.number, status]),
  );

describe('cargo', () => {
  test('is safe while its carrier has anything else to lose', () => {
    expect(blues(fight(laden, [fire(3)]))).toEqual({ 1: 'fighting', 7: 'carried', 8: 'carried' });
  });

  test('goes with its rack, the cheapest first', () => {
    expect(blues(fight(laden, [fire(4)]))).toEqual({ 1: 'fighting', 7: 'carried', 8: 'destroyed' });
  });

  test('dies with its carrier', () => {
    expect(blues(fight(laden, [fire(5)]))).toEqual({ 1: 'destroyed', 7: 'destroyed', 8: 'destroyed' });
  });

  test('stays aboard a carrier that escapes', () => {
    const after = fight(laden, [order('blue-1', 'retreat', 3)]);
    expect([blues(after), after.ended]).toEqual([{ 1: 'escaped', 7: 'carried', 8: 'carried' }, 'decided']);
  });
});

describe('a systemship that is dropped', () => {
  const drop = order('blue-1', 'dodge', 0, { unload: 8 });

  test('takes its side’s next tag, and fights from the next round', () => {
    const dropped = fight(laden, [drop]);
    expect(unit(dropped, 'blue-2').ship.number).toBe(8);
    expect(unit(dropped, 'blue-2').ship).not.toHaveProperty('aboard');
    expect(taken(fight(dropped, [order('blue-2', 'dodge', 0, beam(1, 'red-1'))]), 'red-1')).toBe(1);
  });

  test('cannot be fired on in that round', () => {
    expect(() => fight(laden, [drop, fire(1, 'blue-2')])).toThrow('Nothing in this battle is called “blue-2”.');
  });

  test('outlives a carrier that is destroyed in that round', () => {
    expect(blues(fight(laden, [drop, fire(9)]))).toEqual({ 1: 'destroyed', 7: 'destroyed', 8: 'fighting' });
  });
});

describe('a systemship that is picked up', () => {
  const pickUp = (tactic) => order('blue-1', tactic, 0, { load: 7 });

  test('can be hit first, and leaves with a carrier that escapes', () => {
    const after = fight(empty, [pickUp('retreat'), fire(2, 'blue-2')]);
    expect([blues(after), taken(after, 'blue-2')]).toEqual([{ 1: 'escaped', 7: 'carried' }, 2]);
    expect(unit(after, 'blue-2').ship.aboard).toBe(1);
  });

  test('has its rack spared like a full one', () => {
    expect(blues(fight(empty, [pickUp('dodge'), fire(3)]))).toEqual({ 1: 'fighting', 7: 'carried' });
  });

  test('stays in the fight if the carrier is destroyed', () => {
    expect(blues(fight(empty, [pickUp('dodge'), fire(4)]))).toEqual({ 1: 'destroyed', 7: 'fighting' });
  });

  test('is not picked up as a wreck', () => {
    expect(blues(fight(empty, [pickUp('dodge'), fire(6, 'blue-2')]))).toEqual({ 1: 'fighting', 7: 'destroyed' });
  });

  test('keeps its tag when it is dropped again', () => {
    const again = fight(fight(empty, [pickUp('dodge')]), [order('blue-1', 'dodge', 0, { unload: 7 })]);
    expect(lastRound(again).changes).toEqual([{ tag: 'blue-2', change: 'unloaded' }]);
  });
});
