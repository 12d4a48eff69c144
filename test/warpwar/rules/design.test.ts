import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { formatCondition, formatDesign, parseDesign } from '../../../src/rules/warpwar/design.js';
import { costOf } from '../../../src/rules/warpwar/ship.js';
import { RULES, ratings, ship } from '../support/state.js';

const OPTIONS = { ...RULES, extraBeams: true, fighters: 'tubes' };

test.each([
  ['PD5 B3 S2 T1 M3', true, 17],
  ['PD5 SR2', true, 12],
  ['PD1 T1 M6', false, 4],
  ['B3 B2 S4 PD10', true, 25],
  ['B1 B1 B1 S2 PD7', false, 14],
  ['B=3 B=2 S=4 D=10', true, 25],
  ['B=1 B=1 B=1 S=2 D=7', false, 14],
  ['PD2 L1 F4', true, 12],
])('%s (warp: %s) costs %i', (text, warp, cost) => {
  expect(costOf(parseDesign(text, OPTIONS, warp), warp)).toBe(cost);
});

test('part of three missiles costs a whole BP', () => {
  const costs = [1, 2, 3, 4, 6, 7].map((missiles) => costOf(parseDesign(`PD1 M${missiles}`, RULES, false), false));
  expect(costs).toEqual([2, 2, 2, 3, 3, 4]);
});

test.each(['pd5,b3', 'PD=5 B=3', 'b3 d=5', 'PD5B3', 'PD 5, B: 3', 'P/D5 beam 3', 'ＰＤ５ Ｂ３', 'PD5 B3 B0 S0'])(
  '%s reads as PD5 B3',
  (text) => expect(parseDesign(text, RULES, true)).toEqual(ratings('PD5 B3')),
);

test.each([
  [',', 'No system is named'],
  ['PD5 B', '“B” is not a rating'],
  ['PD5 B-1', 'is not a rating'],
  ['PD2.5', 'is not a rating'],
  ['PD5 X3', 'No system is called “X”'],
  ['PD5 D3', 'PD is given twice'],
  ['PD100', 'goes up to 99'],
  ['B3', 'no power/drive'],
  ['PD5 B1 B1', 'without extra beams'],
  ['PD5 F1', 'without fighters'],
  ['PD5 L1', 'without fighters'],
])('%s is refused', (text, reason) => expect(() => parseDesign(text, RULES, true)).toThrow(reason));

test('a systemship has no racks, and no ship has ten beams', () => {
  expect(() => parseDesign('PD1 SR1', RULES, false)).toThrow('cannot have racks');
  expect(() => parseDesign(`PD1${' B1'.repeat(10)}`, OPTIONS, true)).toThrow('at most 9 beams');
});

test('a condition shows what is left of what was built', () => {
  expect(formatCondition(ship('red', 1, 303, 'PD5 B3 B2 S2', { now: 'PD3 B3 B0' }))).toBe('PD3/5 B3 B0/2 S0/2');
});

test('any text is refused, or is a design that prints as it reads', () => {
  const pieces = fc.array(fc.constantFrom('PD', 'PD3', 'b', 'SR', 'm', 'F', '1', '20', '0', ' ', '=', ',', '-', 'é'));
  const property = fc.property(pieces, (parts) => {
    try {
      const design = parseDesign(parts.join(''), OPTIONS, true);
      expect(ratings(formatDesign(design))).toEqual(design);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
