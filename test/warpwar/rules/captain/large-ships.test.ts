import { expect, test } from 'vitest';
import { battleOf, order, systemship, unit, warpship } from '../../support/battle.js';
import { fightOut, share } from '../../support/captain.js';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

test.each([
  ['PD99 B60 S30', warpship, 'PD99 B60 S30'],
  ['PD25 B11 S9', warpship, 'PD25 B11 S9'],
  ['PD60 B30 S30', warpship, 'PD30 B20 S10'],
  ['PD40 T10 M60', warpship, 'PD40 B25 S15'],
  ['PD40 B20 S10', systemship, 'PD20 B12 S8'],
])('%s seldom has to withdraw after three quiet rounds', (design, kind, enemy) => {
  const opening = battleOf([kind('blue', 1, enemy), warpship('red', 1, design)]);
  const ends = SEEDS.map((seed) => unit(fightOut(opening, seed), 'red-1').status);
  expect(share(ends, (status) => status === 'withdrew')).toBeLessThanOrEqual(0.2);
});

test('a large ship follows an enemy that keeps to a high drive', () => {
  const opening = battleOf([systemship('blue', 1, 'PD30'), warpship('red', 1, 'PD70 B40')]);
  const players = { blue: () => [order('blue-1', 'dodge', 30)] };
  const ends = SEEDS.map((seed) => unit(fightOut(opening, seed, { players }), 'blue-1').status);
  expect(share(ends, (status) => status === 'destroyed')).toBeGreaterThanOrEqual(0.8);
});

test.each(['PD8 B4 S3', 'PD25 B11 S9', 'PD84 B36 S30'])(
  '%s seldom lets 1 BP hold out by offering a truce',
  (design) => {
    const opening = battleOf([systemship('blue', 1, 'PD1'), warpship('red', 1, design)]);
    const stalling = ({ rounds }, dice) => [
      rounds.length === 0 ? order('blue-1', 'diplomacy') : order('blue-1', 'dodge', dice.roll(2) - 1),
    ];
    const ends = SEEDS.map((seed) => unit(fightOut(opening, seed, { players: { blue: stalling } }), 'blue-1').status);
    expect(share(ends, (status) => status === 'destroyed')).toBeGreaterThanOrEqual(0.9);
  },
);
