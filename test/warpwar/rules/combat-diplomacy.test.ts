import { describe, expect, test } from 'vitest';
import {
  battleOf,
  beam,
  fight,
  lastRound,
  missiles,
  order,
  systemship,
  unit,
  wait,
  warpship,
} from '../support/battle.js';

const one = (side, number = 1) => warpship(side, number, 'PD6 B3 S2');
const parley = (...tags) => tags.map((tag) => order(tag, 'diplomacy', 0, { screen: 2 }));

describe('diplomacy', () => {
  test('ends the fight if every ship picks it, on any round', () => {
    const after = fight(wait(battleOf([one('red'), one('blue')]), 2), parley('red-1', 'blue-1'));
    expect([after.ended, lastRound(after).changes]).toEqual(['truce', []]);
  });

  test('fails if one ship does not', () => {
    expect(fight(battleOf([one('red'), one('red', 2), one('blue')]), parley('red-1', 'blue-1')).ended).toBeUndefined();
  });

  test('otherwise counts as attacking at drive 0, with a screen', () => {
    const after = fight(battleOf([one('red'), one('blue')]), [
      order('red-1', 'attack', 1, beam(3, 'blue-1')),
      ...parley('blue-1'),
    ]);
    expect(lastRound(after).hits).toMatchObject([{ tag: 'blue-1', screened: 2, taken: 3 }]);
  });

  test('is never picked by a home defence, so there is no truce in its hex', () => {
    const battle = battleOf([systemship('defence', 1, 'PD3 S2'), one('red'), one('blue')]);
    expect(() => fight(battle, parley('defence-1'))).toThrow('A home defence never parleys.');
    expect(fight(battle, parley('red-1', 'blue-1')).ended).toBeUndefined();
  });

  test('is not needed from an ally of both sides', () => {
    const alliances = [
      ['red', 'green'],
      ['blue', 'green'],
    ];
    expect(
      fight(battleOf([one('red'), one('blue'), one('green')], { alliances }), parley('red-1', 'blue-1')).ended,
    ).toBe('truce');
  });

  test('calls off the fighters, which go aboard', () => {
    const rules = { fighters: 'tubes' };
    const out = fight(
      battleOf([warpship('red', 1, 'PD3 S2 L1 F1'), one('blue')]),
      [order('red-1', 'dodge', 0, { launch: 1 })],
      rules,
    );
    const after = fight(out, [...parley('red-1', 'blue-1'), order('red-2', 'attack', 1, missiles('blue-1', 1))], rules);
    expect([after.ended, lastRound(after).shots, unit(after, 'red-1').ship.now.fighters]).toEqual(['truce', [], 1]);
  });
});
