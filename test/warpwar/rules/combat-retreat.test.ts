import { describe, expect, test } from 'vitest';
import { battleOf, beam, fight, lastRound, missiles, order, taken, unit, warpship } from '../support/battle.js';

const chase = battleOf([warpship('red', 1, 'PD9 B2 T1 M3'), warpship('red', 2, 'PD9 B2'), warpship('blue', 1, 'PD6')]);
const flee = (...fire) => fight(chase, [...fire, order('blue-1', 'retreat', 3)]);
const fate = (battle) => [unit(battle, 'blue-1').status, taken(battle, 'blue-1')];
const beamAt = (tag, drive) => order(tag, 'attack', drive, beam(2, 'blue-1'));

describe('a retreating ship', () => {
  test('leaves if every beam reads “escapes”, which decides the battle', () => {
    const after = flee(beamAt('red-1', 2), beamAt('red-2', 0));
    expect(fate(after)).toEqual(['escaped', 0]);
    expect(after.ended).toBe('decided');
  });

  test('leaves if no beam is fired at it', () => {
    expect(fate(flee())).toEqual(['escaped', 0]);
  });

  test('is held by one beam that misses', () => {
    expect(fate(flee(beamAt('red-1', 2), beamAt('red-2', 3)))).toEqual(['fighting', 0]);
  });

  test('is held by a beam that hits', () => {
    expect(fate(flee(beamAt('red-1', 6)))).toEqual(['fighting', 2]);
  });

  test('takes a missile’s damage, and leaves', () => {
    expect(fate(flee(order('red-1', 'attack', 0, missiles('blue-1', 6))))).toEqual(['escaped', 2]);
  });

  test('is missed by a missile that reads “escapes”', () => {
    expect(lastRound(flee(order('red-1', 'attack', 0, missiles('blue-1', 1)))).shots[0].result).toBe('miss');
  });

  test('does not leave if the damage destroys it', () => {
    const battle = battleOf([warpship('red', 1, 'PD1 T1 M3'), warpship('blue', 1, 'PD2')]);
    const after = fight(battle, [order('red-1', 'attack', 0, missiles('blue-1', 5)), order('blue-1', 'retreat', 2)]);
    expect(lastRound(after).changes).toEqual([{ tag: 'blue-1', change: 'destroyed' }]);
  });

  test('fires as it goes', () => {
    const after = fight(chase, [order('red-1', 'retreat', 0, beam(2, 'blue-1'))]);
    expect([unit(after, 'red-1').status, taken(after, 'blue-1')]).toEqual(['escaped', 2]);
  });
});
