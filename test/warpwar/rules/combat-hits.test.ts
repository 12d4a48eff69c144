import { describe, expect, test } from 'vitest';
import { placeHits } from '../../../src/rules/warpwar/battle/damage.js';
import { battleOf, beam, fight, order, unit, warpship } from '../support/battle.js';
import { ratings } from '../support/state.js';

const placed = (design, hits, lose = [], occupied = 0) => placeHits(warpship('red', 1, design), hits, lose, occupied);

describe('the owner places hits', () => {
  test('on the systems that their standing order names, in its order', () => {
    expect(placed('PD5 B3 S2', 4, ['screen', 'pd'])).toEqual(ratings('PD3 B3 S0'));
  });

  test('and a battle follows that order', () => {
    const battle = battleOf([warpship('red', 1, 'PD2 B2'), warpship('blue', 1, 'PD5 B3 S2')]);
    const fought = fight(battle, [order('red-1', 'dodge', 0, beam(2, 'blue-1'))], { lose: ['beams'] });
    expect(unit(fought, 'blue-1').ship.now).toEqual(ratings('PD5 B1 S2'));
  });

  test.each([
    [1, 4],
    [2, 1],
    [3, 0],
  ])('%i on seven missiles leave %i', (hits, left) => {
    expect(placed('PD2 T1 M7', hits, ['missiles'])).toEqual(ratings(`PD2 T1 M${left}`));
  });

  test('an occupied rack takes a hit last, even if racks are named first', () => {
    expect(placed('PD3 B1 SR3', 5, ['racks'], 2)).toEqual(ratings('PD0 B0 SR2'));
    expect(placed('PD3 B1 SR3', 6, ['racks'], 2)).toEqual(ratings('PD0 B0 SR1'));
  });

  test('more hits than the ship can take leave every rating at 0', () => {
    expect(placed('PD5 B3 B1 S2 T1 M4 SR1 L1 F2', 99, [], 1)).toEqual(ratings('B0 B0'));
  });
});

describe('with no standing order, hits fall', () => {
  test.each([
    ['tubes with nothing to fire', 'PD4 B2 S2 T2', 2, 'PD4 B2 S2'],
    ['missiles with no tube', 'PD4 B2 S2 M6', 2, 'PD4 B2 S2'],
    ['more beam than can be powered', 'PD3 B5 S1', 2, 'PD3 B3 S1'],
    ['empty racks', 'PD4 B2 SR2', 2, 'PD4 B2'],
  ])('first on %s', (_, design, hits, left) => {
    expect(placed(design, hits)).toEqual(ratings(left));
  });

  test('evenly on the rest', () => {
    expect(placed('PD8 B4 S4', 8)).toEqual(ratings('PD4 B2 S2'));
  });

  test.each([
    ['PD5 B3 S2 T1 M3', 10, 'PD1 B1'],
    ['PD4 S2 T2 M9', 8, 'PD1 T1 M3'],
    ['PD5 B3 S2', 9, 'PD1 B0'],
  ])('last on one weapon and then the drive: %s after %i is %s', (design, hits, left) => {
    expect(placed(design, hits)).toEqual(ratings(left));
  });
});
