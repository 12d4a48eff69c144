import { expect, test } from 'vitest';
import { movesOn, parsePlot, steadily, totalMoves } from '../../../src/rules/aces/plot.js';
import { Refusal } from '../../../src/rules/core/refusal.js';

test.each([
  '40 for 1-20 then 28',
  '40 for 1-20, then 28 for 21-32.',
  '40 for 1–20; 28',
  '1-20:40, 21-32:28',
  '1-20 = 40, 21-32 = 28',
  '40 until 20, 28',
  '40 until impulse 20 then 28',
  '40 through 20, then 28 for the rest',
  '40, 28 from 21',
  '40 then 28 from impulse 21',
  '40 from 1 to 20 and 28 from 21 to 32',
  '40@1-20,28@21-32',
  '40 (1-20), 28 (21-32)',
  'Speed 40 impulses 01-20, and speed 28 impulses 21-32',
  'imp 01-20: speed 40, imp 21-32: speed 28',
])('%s is read', (typed) => {
  expect(parsePlot(typed)).toEqual([
    { speed: 40, to: 20 },
    { speed: 28, to: 32 },
  ]);
});

test.each([
  'fast',
  ',',
  '40 then 28',
  '40 for 1-20',
  '40 for 2-20 then 28',
  '40 for 1-20 then 28 for 20-32',
  '40 for 1-20 then 28 for 22-32',
  '40 for 1-33',
  '40 for 1-32 then 28',
  '-40 for 1-20 then 28',
  '40.5 for 1-20 then 28',
])('%s is refused', (typed) => {
  expect(() => parsePlot(typed)).toThrow(Refusal);
});

test.each([
  ['40 for 1-20 then 28', 36],
  ['36 for 1-20 then 20', 30],
  ['24 for 1-16 then 48', 36],
])('%s makes %i moves', (typed, moves) => {
  expect(totalMoves(parsePlot(typed))).toBe(moves);
});

test('speed 110 moves three times an impulse, and four when speed 14 moves', () => {
  const fourteen = [3, 5, 7, 10, 12, 14, 16, 19, 21, 23, 26, 28, 30, 32];
  for (let impulse = 1; impulse <= 32; impulse++)
    expect(movesOn(steadily(110), impulse)).toBe(fourteen.includes(impulse) ? 4 : 3);
});
