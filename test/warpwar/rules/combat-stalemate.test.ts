import { describe, expect, test } from 'vitest';
import { battleOf, beam, fight, lastRound, order, systemship, unit, wait, warpship } from '../support/battle.js';

const one = (side) => warpship(side, 1, 'PD5 B2 S3');
const gone = ({ combatants }) => combatants.filter(({ status }) => status === 'withdrew').map(({ tag }) => tag);

describe('after three rounds with no damage', () => {
  test.each([
    ['red', 'blue'],
    ['blue', 'red'],
  ])('%s keeps the hex if %s arrived last', (first, last) => {
    const second = wait(battleOf([one('red'), one('blue')], { arrivals: [first, last] }), 2);
    expect([gone(second), second.ended]).toEqual([[], undefined]);
    expect([gone(fight(second)), fight(second).ended]).toEqual([[`${last}-1`], 'decided']);
  });

  test('counted from the last damage', () => {
    const hit = fight(wait(battleOf([one('red'), one('blue')]), 2), [order('red-1', 'dodge', 0, beam(1, 'blue-1'))]);
    expect([gone(wait(hit, 2)), gone(wait(hit, 3))]).toEqual([[], ['blue-1']]);
  });

  test('a hit that the screen stops being no damage', () => {
    const orders = [order('red-1', 'dodge', 0, beam(2, 'blue-1')), order('blue-1', 'attack', 0, { screen: 2 })];
    expect(gone(fight(wait(battleOf([one('red'), one('blue')]), 2), orders))).toEqual(['blue-1']);
  });

  test('a home defence is never the intruder', () => {
    expect(gone(wait(battleOf([one('red'), systemship('defence', 1, 'PD3')]), 3))).toEqual(['red-1']);
  });

  test('of three sides the last leaves, and the others have three rounds more', () => {
    const third = wait(battleOf([one('red'), one('blue'), one('green')]), 3);
    expect([3, 5, 6].map((round) => gone(wait(third, round - 3)))).toEqual([
      ['green-1'],
      ['green-1'],
      ['blue-1', 'green-1'],
    ]);
  });

  test('allied intruders leave together', () => {
    const battle = battleOf([one('red'), one('blue'), one('green')], { alliances: [['blue', 'green']] });
    expect(gone(wait(battle, 3))).toEqual(['blue-1', 'green-1']);
  });

  test('a defender’s ally stays, though it came last', () => {
    const battle = battleOf([one('red'), one('blue'), one('green')], { alliances: [['red', 'green']] });
    expect(gone(wait(battle, 3))).toEqual(['blue-1']);
  });

  test('an ally of both sides is no part of it', () => {
    const alliances = [
      ['red', 'green'],
      ['blue', 'green'],
    ];
    const after = wait(battleOf([one('red'), one('blue'), one('green')], { alliances }), 3);
    expect(gone(after)).toEqual(['blue-1']);
    expect(lastRound(after).orders.map(({ tag }) => tag)).toEqual(['red-1', 'blue-1']);
  });

  test('carriers take the dearest systemships that fit, and the rest fight on to a standoff', () => {
    const blue = [warpship('blue', 1, 'PD3 SR1'), systemship('blue', 2, 'PD1 B1'), systemship('blue', 3, 'PD4 B2')];
    const third = wait(battleOf([one('red'), ...blue]), 3);
    expect(third.combatants.map(({ status }) => status)).toEqual(['fighting', 'withdrew', 'fighting', 'carried']);
    expect(unit(third, 'blue-3').ship.aboard).toBe(1);
    expect([wait(third, 2).ended, wait(third, 3).ended]).toEqual([undefined, 'standoff']);
    expect(unit(wait(third, 3), 'red-1').status).toBe('fighting');
  });

  test('a last arrival that cannot leave does not excuse an earlier intruder', () => {
    const third = wait(battleOf([one('red'), one('blue'), systemship('green', 1, 'PD1')]), 3);
    expect([gone(third), wait(third, 3).ended]).toEqual([['blue-1'], 'standoff']);
  });
});
