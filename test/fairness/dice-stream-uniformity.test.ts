import { expect, test } from 'vitest';
import { DiceStream } from '../../src/fairness/dice-stream.js';

const SECRET = '5eed'.repeat(16);
const EXPECTED_IN_A_CELL = 200;

/** The 0.1% and 99.9% points of chi-square, from published tables, by degrees of freedom. */
const BOUNDS = { 5: [0.21, 20.515], 19: [5.407, 43.82], 35: [14.688, 66.619], 99: [61.137, 148.23] };

function expectUniform(cells, cellOfDraw) {
  const counts = Array(cells).fill(0);
  for (let draw = 0; draw < cells * EXPECTED_IN_A_CELL; draw++) counts[cellOfDraw(draw)]++;
  const statistic = counts.reduce((sum, count) => sum + (count - EXPECTED_IN_A_CELL) ** 2 / EXPECTED_IN_A_CELL, 0);
  const [low, high] = BOUNDS[cells - 1];
  expect(statistic).toBeGreaterThan(low);
  expect(statistic).toBeLessThan(high);
}

test.each([6, 20, 100])('chi-square: d%i along one action', (sides) => {
  const stream = new DiceStream(SECRET, 'long');
  expectUniform(sides, () => stream.roll(sides) - 1);
});

test.each([6, 20, 100])('chi-square: the first d%i of actions with consecutive ids', (sides) => {
  expectUniform(sides, (id) => new DiceStream(SECRET, `${id}`).roll(sides) - 1);
});

test('chi-square: pairs of d6 are independent', () => {
  const stream = new DiceStream(SECRET, 'pairs');
  expectUniform(36, () => 6 * (stream.roll(6) - 1) + stream.roll(6) - 1);
});
