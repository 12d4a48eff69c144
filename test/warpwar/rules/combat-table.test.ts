import { describe, expect, test } from 'vitest';
import { shotResult } from '../../../src/rules/warpwar/battle/fire.js';

// The firer's tactic, the lowest and highest drive difference, and the result if the target attacks, dodges or retreats.
const ROWS = [
  ['attack', -30, -3, 'miss', 'miss', 'escapes'],
  ['attack', -2, -1, 'hit', 'miss', 'escapes'],
  ['attack', 0, 1, 'hit +2', 'miss', 'miss'],
  ['attack', 2, 2, 'hit +1', 'hit +1', 'miss'],
  ['attack', 3, 4, 'miss', 'hit', 'hit'],
  ['attack', 5, 30, 'miss', 'miss', 'miss'],
  ['dodge', -30, -4, 'miss', 'miss', 'escapes'],
  ['dodge', -3, -2, 'miss', 'hit', 'escapes'],
  ['dodge', -1, 0, 'hit', 'hit', 'escapes'],
  ['dodge', 1, 2, 'hit', 'miss', 'escapes'],
  ['dodge', 3, 30, 'miss', 'miss', 'escapes'],
  ['retreat', -30, -2, 'miss', 'miss', 'escapes'],
  ['retreat', -1, 0, 'hit', 'miss', 'escapes'],
  ['retreat', 1, 30, 'miss', 'miss', 'escapes'],
];

const printed = ({ result, bonus }) => (bonus ? `${result} +${bonus}` : result);

describe('the combat table', () => {
  test.each(ROWS)('%s at %i to %i reads %s, %s, %s', (firer, lowest, highest, ...cells) => {
    for (let difference = lowest; difference <= highest; difference++) {
      const read = ['attack', 'dodge', 'retreat'].map((target) => printed(shotResult(firer, difference, target)));
      expect(read, `at ${difference}`).toEqual(cells);
    }
  });

  test.each(ROWS)('%s at %i to %i reads diplomacy as an attack', (firer, lowest, highest, attacks) => {
    expect([lowest, highest].map((edge) => printed(shotResult(firer, edge, 'diplomacy')))).toEqual([attacks, attacks]);
  });
});
