import { describe, expect, test } from 'vitest';
import { techBonus } from '../../../src/rules/warpwar/ship.js';
import { battleOf, beam, fight, lastRound, missiles, order, taken, unit, warpship } from '../support/battle.js';
import { RULES, ratings } from '../support/state.js';

const duel = (red, blue, redTech = 0, blueTech = 0) =>
  battleOf([warpship('red', 1, red, { tech: redTech }), warpship('blue', 1, blue, { tech: blueTech })]);

describe('damage', () => {
  test('a tech 2 beam at 4, with a plain hit on a tech 1 screen at 3, does 2', () => {
    const after = fight(duel('PD6 B4', 'PD6 S3', 2, 1), [
      order('red-1', 'attack', 1, beam(4, 'blue-1')),
      order('blue-1', 'attack', 2, { screen: 3 }),
    ]);
    expect(lastRound(after).shots).toEqual([
      { from: 'red-1', target: 'blue-1', weapon: 'beam', difference: -1, result: 'hit', bonus: 0, damage: 6 },
    ]);
    expect(lastRound(after).hits).toMatchObject([{ tag: 'blue-1', screened: 4, taken: 2 }]);
  });

  test('tech 1 missiles at drives 3 and 4, on an attacker at drive 2 with a tech 0 screen at 1, do 8', () => {
    const after = fight(duel('PD2 T2 M6', 'PD9 S1', 1), [
      order('red-1', 'dodge', 0, missiles('blue-1', 3, 4)),
      order('blue-1', 'attack', 2, { screen: 1 }),
    ]);
    expect(taken(after, 'blue-1')).toBe(8);
  });

  test('a missile is spent, hit or miss', () => {
    const after = fight(duel('PD2 T2 M6', 'PD9'), [order('red-1', 'attack', 0, missiles('blue-1', 1, 9))]);
    expect(unit(after, 'red-1').ship.now.missiles).toBe(4);
  });

  test('a screen with no power stops nothing, whatever its tech', () => {
    expect(
      taken(fight(duel('PD3 B1', 'PD9 S3', 0, 4), [order('red-1', 'dodge', 0, beam(1, 'blue-1'))]), 'blue-1'),
    ).toBe(1);
  });

  test('a screen that is stronger than the fire leaves the ship whole', () => {
    const after = fight(duel('PD3 B1', 'PD9 S3'), [
      order('red-1', 'dodge', 0, beam(1, 'blue-1')),
      order('blue-1', 'attack', 0, { screen: 3 }),
    ]);
    expect(lastRound(after).hits).toEqual([{ tag: 'blue-1', screened: 1, taken: 0, left: ratings('PD9 S3') }]);
  });

  test('a screen counts once against all who fire in a round', () => {
    const battle = battleOf([
      warpship('red', 1, 'PD3 B3'),
      warpship('red', 2, 'PD3 B3'),
      warpship('blue', 1, 'PD9 S3'),
    ]);
    const after = fight(battle, [
      order('red-1', 'dodge', 0, beam(3, 'blue-1')),
      order('red-2', 'dodge', 0, beam(2, 'blue-1')),
      order('blue-1', 'attack', 0, { screen: 3 }),
    ]);
    expect(taken(after, 'blue-1')).toBe(2);
  });

  test('all fire at once, so two ships can destroy each other', () => {
    const after = fight(duel('PD2 B2', 'PD2 B2'), [
      order('red-1', 'attack', 0, beam(2, 'blue-1')),
      order('blue-1', 'attack', 0, beam(2, 'red-1')),
    ]);
    expect(after.combatants.map(({ status }) => status)).toEqual(['destroyed', 'destroyed']);
    expect(after.ended).toBe('decided');
  });

  test('a ship with one point left is not destroyed', () => {
    const after = fight(duel('PD2 B2', 'PD3 B2'), [order('red-1', 'attack', 0, beam(2, 'blue-1'))]);
    expect(unit(after, 'blue-1')).toMatchObject({ status: 'fighting', ship: { now: ratings('PD1 B0') } });
    expect(after.ended).toBeUndefined();
  });
});

describe('extra beams', () => {
  const battle = battleOf([
    warpship('red', 1, 'B3 B2 S4 PD10', { tech: 1 }),
    warpship('blue', 1, 'PD20'),
    warpship('blue', 2, 'PD20'),
  ]);
  const fire = (second) => {
    const beams = [
      { beam: 0, power: 3, target: 'blue-1' },
      { beam: 1, power: 2, target: second },
    ];
    const after = fight(battle, [order('red-1', 'dodge', 0, { beams })], { extraBeams: true });
    return [taken(after, 'blue-1'), taken(after, 'blue-2')];
  };

  test('each has its own target', () => expect(fire('blue-2')).toEqual([4, 3]));
  test('or they share one', () => expect(fire('blue-1')).toEqual([7, 0]));
});

describe('staggered tech', () => {
  test.each([
    [0, 0, 0, 0],
    [1, 1, 0, 0],
    [2, 1, 1, 0],
    [3, 1, 1, 1],
    [4, 2, 1, 1],
    [5, 2, 2, 1],
    [6, 2, 2, 2],
  ])('level %i gives beams %i, screens %i and missiles %i', (tech, beams, screen, missiles) => {
    expect(techBonus({ ...RULES, staggeredTech: true }, tech)).toEqual({ beams, screen, missiles });
    expect(techBonus(RULES, tech)).toEqual({ beams: tech, screen: tech, missiles: tech });
  });

  test('is what a battle uses', () => {
    const battle = duel('PD9 B3 S1', 'PD9 T1 M3', 4, 5);
    const orders = [
      order('red-1', 'dodge', 0, { ...beam(3, 'blue-1'), screen: 1 }),
      order('blue-1', 'attack', 0, missiles('red-1', 3)),
    ];
    expect(lastRound(fight(battle, orders, { staggeredTech: true })).hits).toMatchObject([
      { tag: 'red-1', screened: 2, taken: 1 },
      { tag: 'blue-1', taken: 5 },
    ]);
  });
});
