import { describe, expect, test } from 'vitest';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { battleOf, beam, fight, order, systemship, warpship } from '../support/battle.js';
import { ratings } from '../support/state.js';

const red = warpship('red', 1, 'PD20 B20');
const fire = (power, target = 'blue-1') => order('red-1', 'dodge', 0, beam(power, target));
const seen = (battle, side = 'red') =>
  battleViewOf(battle, side).visibleUnits.map(({ tag, status }) => `${tag} ${status}`);

describe('what a side sees of a battle', () => {
  test('is the same whatever the enemy’s names, numbers, ratings and unseen cargo', () => {
    const play = (blue, place, unload) => {
      const drop = order('blue-1', 'dodge', 0, { unload, beams: [{ beam: place, power: 1, target: 'red-1' }] });
      const first = fight(battleOf([...blue, red], { arrivals: ['red', 'blue'] }), [fire(2), drop], {
        extraBeams: true,
      });
      return battleViewOf(fight(first, [fire(19)]), 'red');
    };
    const small = [
      warpship('blue', 1, 'PD3 B1 SR1'),
      warpship('blue', 2, 'PD1'),
      systemship('blue', 3, 'PD1', { aboard: 1 }),
    ];
    const large = [
      systemship('blue', 5, 'PD2 S1', { aboard: 40 }),
      systemship('blue', 6, 'PD9 B4', { aboard: 40, tech: 3 }),
      warpship('blue', 40, 'PD7 B2 B3 S1 SR3', { name: 'Secret' }),
      warpship('blue', 41, 'PD9 T1 M3'),
    ];
    expect(play(large, 1, 6)).toStrictEqual(play(small, 0, 3));
  });

  test('has what is left of its own ships, and not of an ally’s', () => {
    const battle = battleOf([red, warpship('blue', 1, 'PD5'), warpship('green', 1, 'PD5')], {
      alliances: [['blue', 'green']],
    });
    const hitsFor = (side) => battleViewOf(fight(battle, [fire(2)]), side).rounds[0].hits;
    expect(hitsFor('blue')).toStrictEqual([{ tag: 'blue-1', screened: 0, taken: 2, left: ratings('PD3') }]);
    expect(hitsFor('green')).toStrictEqual([{ tag: 'blue-1', screened: 0, taken: 2 }]);
  });

  test('leaves out the loss of a systemship inside an enemy’s rack', () => {
    const blue = [
      warpship('blue', 1, 'PD1 SR2'),
      systemship('blue', 2, 'PD1'),
      systemship('blue', 3, 'PD5', { aboard: 1 }),
    ];
    const after = fight(fight(battleOf([red, ...blue]), [order('blue-1', 'dodge', 0, { load: 2 })]), [fire(2)]);
    expect(seen(after, 'blue')).toContain('blue-2 destroyed');
    expect(seen(after)).toContain('blue-2 carried');
    expect(battleViewOf(after, 'red').rounds[1].changes).toEqual([]);
  });

  test('stops with the round in which its last ship went', () => {
    const ships = [
      red,
      warpship('blue', 1, 'PD1 SR1'),
      systemship('blue', 2, 'PD1', { aboard: 1 }),
      warpship('green', 1, 'PD2'),
    ];
    const left = fight(battleOf(ships), [order('green-1', 'retreat', 2)]);
    const later = fight(left, [fire(9), order('blue-1', 'dodge', 0, { unload: 2 })]);
    expect(battleViewOf(later, 'green')).toStrictEqual(battleViewOf(left, 'green'));
    expect(seen(later, 'green')).toEqual(['red-1 fighting', 'blue-1 fighting', 'green-1 escaped']);
    expect([later.ended, battleViewOf(later, 'green').ended]).toEqual([undefined, 'decided']);
  });
});
