import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convolveInto } from '../../../src/rules/dice/odds/spread.js';

test('two d6 make 2 to 12 in 1, 2 … 6 … 2, 1 ways', () => {
  const ways = new Float64Array(11);
  convolveInto(ways, 0, new Float64Array(6).fill(1), [1, 1, 1, 1, 1, 1]);
  expect([...ways]).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

test('any number of weights adds each product in its place, and touches no other', () => {
  const counts = fc.array(fc.nat(99), { maxLength: 13, size: 'max' });
  fc.assert(
    fc.property(counts, counts, fc.nat(3), (source, weights, offset) => {
      const expected = new Array(32).fill(7);
      const target = Float64Array.from(expected);
      for (const [step, weight] of weights.entries())
        for (const [index, count] of source.entries()) expected[offset + step + index] += weight * count;
      convolveInto(target, offset, Float64Array.from(source), weights);
      expect([...target]).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
