import { describe, expect, test } from 'vitest';
import { battleOf, beam, fight, lastRound, missiles, order, taken, unit, wait, warpship } from '../support/battle.js';

const TUBES = { fighters: 'tubes' };
const PREFERRED = { fighters: 'systemship' };

/** Red has launched `red-2` and `red-3`, and has two more aboard. */
function launched(rules, tech = 0) {
  const battle = battleOf([warpship('red', 1, 'PD4 L1 F4', { tech }), warpship('blue', 1, 'PD30 B20 T1 M3')]);
  return fight(battle, [order('red-1', 'dodge', 0, { launch: 2 })], rules);
}

const run = (tag, ...drives) => order(tag, 'attack', drives[0], missiles('blue-1', ...drives));
const aboard = (battle) => unit(battle, 'red-1').ship.now.fighters;
const flights = ({ fighters }) => fighters.map(({ status }) => status);

describe('fighters from powered tubes', () => {
  const out = launched(TUBES);

  test('leave their ship, and are tagged after it', () => {
    expect([aboard(out), out.fighters.map(({ tag }) => tag)]).toEqual([2, ['red-2', 'red-3']]);
  });

  test("do 2 damage, with the table's bonus and none for tech, round after round", () => {
    const orders = [run('red-2', 1), order('blue-1', 'attack', 2)];
    expect(taken(fight(fight(out, orders, TUBES), orders, TUBES), 'blue-1')).toBe(2);
    expect(taken(fight(launched(TUBES, 1), [run('red-2', 2), order('blue-1', 'attack', 2)], TUBES), 'blue-1')).toBe(4);
  });

  test.each([
    ['beam', order('blue-1', 'dodge', 1, beam(1, 'red-2'))],
    ['missile', order('blue-1', 'dodge', 0, missiles('red-2', 1))],
  ])('are destroyed by any hit from a %s', (_, fire) => {
    expect(flights(fight(out, [run('red-2', 1), fire], TUBES))).toEqual(['destroyed', 'fighting']);
  });

  test('do not hold a ship that retreats', () => {
    expect(unit(fight(out, [run('red-2', 1), order('blue-1', 'retreat', 1)], TUBES), 'blue-1').status).toBe('escaped');
  });

  test('pass in a tube, one in as another goes out', () => {
    const after = fight(out, [order('red-1', 'attack', 3, { launch: 1, recover: 1 })], TUBES);
    expect([aboard(after), flights(after)]).toEqual([2, ['carried', 'fighting', 'fighting']]);
  });

  test('are recovered idle ones first, and do not fire as they land', () => {
    const recover = (count) => fight(out, [order('red-1', 'dodge', 0, { recover: count }), run('red-2', 1)], TUBES);
    expect([flights(recover(1)), taken(recover(1), 'blue-1')]).toEqual([['fighting', 'carried'], 4]);
    expect([aboard(recover(2)), taken(recover(2), 'blue-1')]).toEqual([4, 0]);
  });

  test('can be shot down as they land', () => {
    const after = fight(
      out,
      [order('red-1', 'dodge', 0, { recover: 2 }), order('blue-1', 'attack', 1, beam(1, 'red-3'))],
      TUBES,
    );
    expect([aboard(after), flights(after)]).toEqual([3, ['carried', 'destroyed']]);
  });

  test.each([
    ['leaves', order('red-1', 'retreat', 1)],
    ['is destroyed', order('blue-1', 'dodge', 0, beam(20, 'red-1'))],
  ])('last three rounds after their last launch tube %s, and no enemy gives way to them', (_, loss) => {
    const second = wait(fight(out, [loss], TUBES), 2, TUBES);
    expect([flights(second), second.ended]).toEqual([['fighting', 'fighting'], undefined]);
    const third = fight(second, [], TUBES);
    expect(lastRound(third).changes.map(({ change }) => change)).toEqual(['stranded', 'stranded']);
    expect([unit(third, 'blue-1').status, third.ended]).toEqual(['fighting', 'decided']);
  });

  test('go aboard when the battle ends', () => {
    expect(aboard(fight(out, [order('blue-1', 'retreat', 1)], TUBES))).toBe(4);
  });

  test('are lost at the end if no ship in the hex has room', () => {
    const ships = [warpship('red', 1, 'PD4 L1 F2'), warpship('red', 2, 'PD4 L1 F2', { now: 'PD4 L1 F1' })];
    const left = fight(
      battleOf([...ships, warpship('blue', 1, 'PD3')]),
      [order('red-1', 'retreat', 1, { launch: 2 })],
      TUBES,
    );
    const after = fight(left, [order('blue-1', 'retreat', 1)], TUBES);
    expect([flights(after), unit(after, 'red-2').ship.now.fighters]).toEqual([['carried', 'destroyed'], 2]);
  });

  test('go aboard a ship that withdraws', () => {
    const after = wait({ ...out, arrivals: ['blue', 'red'] }, 2, TUBES);
    expect([unit(after, 'red-1').status, aboard(after)]).toEqual(['withdrew', 4]);
  });
});

describe('fighters launched like systemships', () => {
  const out = launched(PREFERRED);

  test('do 1 damage, once, at the better of two drives', () => {
    const damageAt = (...drives) =>
      taken(fight(out, [run('red-2', ...drives), order('blue-1', 'attack', 3)], PREFERRED), 'blue-1');
    expect([damageAt(9, 2), damageAt(1, 2), damageAt(2, 3), damageAt(8, 9)]).toEqual([1, 1, 3, 0]);
  });

  test('can be hit at either drive', () => {
    const fateAt = (drive) =>
      flights(fight(out, [run('red-2', 1, 12), order('blue-1', 'attack', drive, beam(1, 'red-2'))], PREFERRED))[0];
    expect([1, 6, 12].map(fateAt)).toEqual(['destroyed', 'fighting', 'destroyed']);
  });

  const split = (second) => [
    order('blue-1', 'attack', 1, { beams: ['red-2', second].map((target) => ({ beam: 0, power: 1, target })) }),
  ];

  test('can be shot down by a split beam', () => {
    expect(flights(fight(out, split('red-3'), PREFERRED))).toEqual(['destroyed', 'destroyed']);
  });

  test('which is split against fighters only, and in this form only', () => {
    expect(() => fight(out, split('red-1'), PREFERRED)).toThrow('A beam splits its fire against fighters only.');
    expect(() => fight(launched(TUBES), split('red-3'), TUBES)).toThrow('A beam fires at one target a round.');
  });
});
