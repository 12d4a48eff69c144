import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { parseNotation } from '../../../src/rules/dice/notation/parse.js';
import { rollNotation } from '../../../src/rules/dice/roll.js';
import { forced, seeded } from '../../support/dice.js';
import { anyText } from '../support/expressions.js';

function totalOf(text, faces) {
  const dice = forced(...faces);
  const [{ total }] = rollNotation(parseNotation(text), 1, dice);
  expect(dice.unused).toEqual([]);
  return total;
}

/** The refusal of an expression, which must come before any die is drawn. */
function refusalOf(text) {
  try {
    rollNotation(parseNotation(text), 1, forced());
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error(`${text} was accepted`);
}

describe('faults that users report of other dice bots', () => {
  test.each([
    ['3d6!', [6, 6, 2, 1, 3], 18],
    ['2d6!!kh1', [6, 5, 2], 8],
    ['3d6kh2', [5, 3, 3], 8],
    ['3d6/4', [5, 5, 4], 3],
    ['2D10 + 1', [3, 9], 13],
    ['1d20−3', [10], 7],
    ['1d4-6', [1], -5],
    ['2d6dl5', [2, 6], 0],
    ['1d10 # khan', [7], 7],
  ])('%s on %j is %i', (text, faces, total) => expect(totalOf(text, faces)).toBe(total));
});

describe('modifiers apply in one order however they are typed', () => {
  // 1 is rerolled to 6; both sixes explode, to 2 and 5; 2 rises to 3; the best three are 6, 6, 5; two are 6+.
  const faces = [1, 6, 4, 6, 2, 5];
  test.each(['3d6ro1!min3kh3>=6', '3d6>=6kh3min3!ro1', '3d6kh3ro1>=6min3!', '3 D 6 MIN 3 >= 6 KH 3 RO 1 !'])(
    '%s',
    (text) => {
      expect(totalOf(text, faces)).toBe(2);
    },
  );

  test('rerolls are drawn left to right, each to its end, before any explosion', () => {
    const [{ terms }] = rollNotation(parseNotation('3d6rr1!'), 1, forced(1, 6, 1, 1, 6, 4, 6, 1, 3));
    expect(terms[0].dice.map(({ rerolled, value }) => [...rerolled, value])).toEqual([
      [1, 1, 6],
      [6],
      [1],
      [6],
      [3],
      [1, 4],
    ]);
  });

  test('a term draws all its dice before the next term does', () => expect(totalOf('1d6!*10+1d6', [6, 2, 3])).toBe(83));
});

describe('each modifier', () => {
  test.each([
    ['1d6ro<3', [1, 2], 2],
    ['1d6rr<3', [2, 1, 2, 3], 3],
    ['1d6ro<7', [3, 4], 4],
    ['1d6!5', [5, 6], 11],
    ['1d6!>4', [5, 6, 4], 15],
    ['1d6!-1', [6, 2], 7],
    ['1d6!+2', [6, 1], 9],
    ['1d6!!max10', [6, 6, 1], 10],
    ['1d6!max5', [6, 6, 1], 11],
    ['2d6!kh1', [6, 5, 2], 6],
    ['3d6min3', [1, 3, 5], 11],
    ['3d6k', [2, 5, 4], 5],
    ['3d6kl2', [2, 5, 4], 6],
    ['3d6dh', [2, 5, 4], 6],
    ['3d6d2', [2, 5, 4], 5],
    ['2d6kh5', [2, 5], 7],
    ['2d6kh0', [2, 5], 0],
    ['4d6>4', [4, 5, 6, 1], 2],
    ['4d6<2', [1, 2, 1, 6], 2],
    ['4d6=3', [3, 3, 2, 4], 2],
    ['4d6>=5f<3', [5, 2, 1, 3], -1],
    ['2d6>=3f<=4', [3, 2], 0],
    ['2d6>=5!', [6, 1, 5], 2],
    ['2d6!>=5', [6, 1, 5, 2], 14],
    ['d%', [100], 100],
  ])('%s on %j is %i', (text, faces, total) => expect(totalOf(text, faces)).toBe(total));

  test('Fate dice are three-sided, less 2', () => {
    expect(totalOf('4dF', [1, 2, 3, 3])).toBe(1);
    expect(totalOf('2dfro-1', [1, 2, 3])).toBe(1);
    expect(totalOf('1dF!=-1', [1, 1, 2])).toBe(-2);
  });
});

describe('arithmetic is exact inside and floored once', () => {
  test.each([
    ['1/3*3', 1],
    ['1/2+1/2', 1],
    ['1/49*49', 1],
    ['-7/2', -4],
    ['7/-2', -4],
    ['floor(7/2)*2', 6],
    ['ceil(7/2)', 4],
    ['ceil(-7/2)', -3],
    ['round(5/2)', 3],
    ['round(-5/2)', -2],
    ['round(7/3)', 2],
    ['abs(1/2-2)*2', 3],
    ['min(3,1/2,2)*4', 2],
    ['max(4)', 4],
    ['8/4/2', 1],
    ['8-4-2', 2],
    ['2+3*4', 14],
    ['--+3', 3],
    ['-0', 0],
    ['0*-3', 0],
    ['9007199254740991/2', 4503599627370495],
  ])('%s is %i', (text, total) => expect(totalOf(text, [])).toBe(total));
});

describe('phone keyboards', () => {
  test.each([
    ['1d6–1', [4], 3],
    ['1d6—1', [4], 3],
    ['1d6×2÷4', [5], 2],
    ['2d6≥5', [5, 4], 1],
    ['2d6≤4', [5, 4], 1],
    ['２ｄ６＋１', [1, 2], 4],
    ['1d6\u00a0+\u30001', [2], 3],
  ])('%s on %j is %i', (text, faces, total) => expect(totalOf(text, faces)).toBe(total));

  test('a label keeps its own characters', () => expect(parseNotation('d6 ＃ 2×3 — #1').label).toBe('2×3 — #1'));
});

describe('refusals come before any draw, and point at the place', () => {
  test.each([
    ['2d6+1 deck2', 7, /#/],
    ['2d6 dagger', 5, /#/],
    ['1d20 kick', 6, /#/],
    ['2d6 1', 5, /left over/],
    ['1 2d6', 3, /left over/],
    ['d6²', 3, /not dice notation/],
    ['4d6r1', 4, /ro .* rr/],
    ['3d6e', 4, /!/],
    ['2d6x', 4, /!.*\*/],
    ['10d10cs>=8', 6, />=8/],
    ['1d6*1.5', 6, /3\/2/],
    ['d1!', 3, /never end/],
    ['1d4rr<5', 4, /never end/],
    ['3d6!!>0', 4, /never end/],
    ['5000000d6', 1, /too many dice/],
    ['600d6+401d6', 7, /too many dice/],
    ['d0', 2, /0 sides/],
    ['d10001', 2, /10001 sides/],
    ['4d6kh3dl1', 7, /already have a keep or drop/],
    ['4d6ro1rr2', 7, /already have a reroll/],
    ['4d6min2max5', 8, /already have a min or max/],
    ['4d6ro', 6, /missing after ro/],
    ['2d', 3, /missing after d/],
    ['4d6f1', 4, /must follow a comparison/],
    ['1d20+5>=15>3', 11, /only once/],
    ['(1d20+5>=15)', 8, /inside brackets/],
    ['10 / 0', 6, /zero/],
    ['(1d6', 5, /closing bracket/],
    ['1d6)', 4, /closes nothing/],
    ['1d6+', 5, /stops short/],
    ['', 1, /stops short/],
    ['floor(1,2)', 1, /one value/],
    ['(2)d6', 4, /left over/],
    ['99999999999999999', 1, /too large/],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, 21, /nest/],
  ])('%s at character %i', (text, place, words) => {
    const { reason, fix, pointer } = refusalOf(text);
    expect(reason).toContain(`character ${place})`);
    expect(`${reason} ${fix}`).toMatch(words);
    const [shown, caret] = pointer.split('\n');
    expect(shown[caret.length - 1]).toBe(text[place - 1]);
  });

  test('the limits themselves are accepted', () => {
    expect(totalOf(`${'('.repeat(20)}1${')'.repeat(20)}`, [])).toBe(1);
    expect(totalOf('1000d10000', Array(1000).fill(10_000))).toBe(10_000_000);
    expect(totalOf(`1 #${'x'.repeat(197)}`, [])).toBe(1);
    expect(refusalOf(`1 #${'x'.repeat(198)}`).reason).toMatch(/201 characters/);
  });

  test('repeats share the limit on draws', () => {
    expect(() => rollNotation(parseNotation('501d6'), 2, forced())).toThrow(/too many dice/);
  });
});

describe('refusals that depend on the dice', () => {
  test('a divisor that comes to zero', () => expect(() => totalOf('6/(1d2-1)', [1])).toThrow(/divide by zero/));
  test('explosions past the limit', () => expect(() => totalOf('1d6!', Array(1000).fill(6))).toThrow(/too many dice/));
  test('a product too large to be exact', () => expect(() => totalOf('d2*9007199254740991', [2])).toThrow(/too large/));
});

test('any text gives a whole number or a clear refusal, within the limit on draws', () => {
  let accepted = 0;
  const property = fc.property(anyText, fc.integer(), (text, seed) => {
    const source = seeded(seed);
    let draws = 0;
    const roll = (sides) => {
      draws++;
      if (!(sides >= 1 && sides <= 10_000)) throw new Error(`a d${sides} was drawn`);
      return source.roll(sides);
    };
    try {
      expect(Number.isSafeInteger(rollNotation(parseNotation(text), 1, { roll })[0].total)).toBe(true);
      accepted++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.reason).toMatch(/\w.*\.$/s);
      expect(error.fix).toMatch(/\w.*\.$/s);
    }
    expect(draws).toBeLessThanOrEqual(1000);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(accepted).toBeGreaterThan(500);
});
