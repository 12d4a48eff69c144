import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { parseNotation } from '../../../src/rules/dice/notation/parse.js';
import { FULL_BUDGET } from '../../../src/rules/dice/odds/budget.js';
import { chanceWithin, distributionOf } from '../../../src/rules/dice/odds/distribution.js';
import { rollNotation } from '../../../src/rules/dice/roll.js';
import { seeded } from '../../support/dice.js';
import { anyText, expressions, terms } from '../support/expressions.js';

const oddsOf = (text, steps = FULL_BUDGET) => distributionOf(parseNotation(text).expression, steps);
const chanceOfAtLeast = (odds, from) => chanceWithin(odds, { from, to: Infinity });

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Rolls every sequence of faces, by counting through them like an odometer. Sequences less likely than `floor` are
 * abandoned, and their total chance is `lost`. It shares no code with the odds.
 */
function enumerate(text, floor) {
  const notation = parseNotation(text);
  const chances = new Map();
  const wheels = [];
  let lost = 0;
  do {
    let [drawn, chance] = [0, 1];
    const roll = (sides) => {
      if (chance < floor) throw floor;
      wheels[drawn] ??= { sides, face: 1 };
      chance /= sides;
      return wheels[drawn++].face;
    };
    try {
      const [{ total }] = rollNotation(notation, 1, { roll });
      chances.set(total, (chances.get(total) ?? 0) + chance);
    } catch (error) {
      if (error !== floor) throw error;
      lost += chance;
    }
    while (wheels.length > 0 && wheels.at(-1).face++ === wheels.at(-1).sides) wheels.pop();
  } while (wheels.length > 0);
  return { chances, lost };
}

function expectEnumerated(text, floor) {
  const { outcomes, least, most } = oddsOf(text);
  const { chances, lost } = enumerate(text, floor);
  const computed = new Map(outcomes.map(({ value, chance }) => [value, chance]));
  const gaps = [...new Set([...computed.keys(), ...chances.keys()])].map(
    (total) => (computed.get(total) ?? 0) - (chances.get(total) ?? 0),
  );
  // What was abandoned can only add to a total's chance, and in all it adds exactly `lost`.
  expect(Math.min(...gaps)).toBeGreaterThan(-1e-11);
  expect(gaps.reduce((sum, gap) => sum + gap)).toBeCloseTo(lost, 10);
  const [lowest, highest] = [Math.min(...chances.keys()), Math.max(...chances.keys())];
  if (lost === 0) expect([least, most]).toEqual([lowest, highest]);
  else expect(least <= lowest && most >= highest).toBe(true);
  return lost;
}

describe('known figures', () => {
  test('4d6kh3 has mean 12.2446 and is 15 or more 23.15% of the time', () => {
    const odds = oddsOf('4d6kh3');
    expect(odds.mean).toBeCloseTo(15_869 / 1296, 12);
    expect(chanceOfAtLeast(odds, 15).chance).toBeCloseTo(300 / 1296, 12);
  });

  test('100d6 matches a count of its outcomes in whole numbers', () => {
    let ways = [1n];
    for (let die = 0; die < 100; die++) {
      const before = ways;
      ways = Array.from({ length: before.length + 5 }, (_, at) =>
        before.slice(Math.max(0, at - 5), at + 1).reduce((a, b) => a + b),
      );
    }
    const { outcomes, least, most } = oddsOf('100d6');
    expect([least, most]).toEqual([100, 600]);
    for (const { value, chance } of outcomes) expect(chance).toBeCloseTo(Number(ways[value - 100]) / 6 ** 100, 14);
  });

  test('10d10kh3 has the mean of its three highest order statistics', () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n, k - 1) * (n - k + 1)) / k);
    let mean = 0;
    for (let face = 1; face <= 10; face++) {
      const p = (11 - face) / 10;
      for (let dice = 1; dice <= 10; dice++)
        mean += Math.min(dice, 3) * choose(10, dice) * p ** dice * (1 - p) ** (10 - dice);
    }
    expect(oddsOf('10d10kh3').mean).toBeCloseTo(mean, 10);
  });

  test.each([
    ['20d6!', 20 * 4.2],
    ['1000d6!', 1000 * 4.2],
    ['3d10!!>=9', (3 * 5.5) / 0.8],
    ['5d6>=5!', (5 / 3) * 1.2],
  ])('%s leaves out under 1e-12, and has mean %d', (text, mean) => {
    const odds = oddsOf(text);
    expect(Math.abs(1 - odds.outcomes.reduce((sum, { chance }) => sum + chance, 0))).toBeLessThan(1e-12);
    expect(odds.mean).toBeCloseTo(mean, 7);
  });
});

describe('odds equal brute-force enumeration', () => {
  test.each([
    '4d6kh3',
    '5d4dl2',
    '4d6kl2>=3f1',
    '3d6ro<3min2dh1',
    '4dFkh2',
    '3d6/4',
    '12/d6+d4/d3',
    'max(2d4,d8)*d3',
    'abs(d6-d6)',
    'round(2d6/4)',
    '0d6',
  ])('%s, with nothing left out', (text) => expect(expectEnumerated(text, 0)).toBe(0));

  test.each([
    '2d6!',
    '2d6!!kh1',
    '3d4!kh2',
    '2d4!kh3',
    '3d4!dl1',
    '2d4!dh3',
    '2d4ro4!kl3',
    '2d6>=5f1!kh2',
    '2d4rr1!kh3',
    '2d4!1min2dl1',
  ])('%s', (text) => {
    expect(expectEnumerated(text, 1e-7)).toBeLessThan(0.005);
  });

  test('for any small pool', () => {
    let checked = 0;
    const property = fc.property(terms({ count: 3, sides: 4 }), (text) => {
      if (unlessRefused(() => oddsOf(text)) && expectEnumerated(text, 1e-3) < 0.05) checked++;
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
    expect(checked).toBeGreaterThan(250);
  });

  test('for any small expression', () => {
    let checked = 0;
    const plain = fc.constantFrom('d4', '2d3', 'dF', '3d2kh2', '2d3>=2', 'd3ro1');
    const property = fc.property(expressions(plain), (text) => {
      if (unlessRefused(() => oddsOf(text)) && expectEnumerated(text, 1e-4) === 0) checked++;
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
    expect(checked).toBeGreaterThan(200);
  });
});

test('any text gives odds or a refusal, and every roll lies inside the odds', () => {
  let checked = 0;
  const property = fc.property(anyText, fc.integer(), (text, seed) => {
    const odds = unlessRefused(() => oddsOf(text, FULL_BUDGET / 10));
    if (!odds) return;
    expect(odds.outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10);
    const possible = new Set(odds.outcomes.map(({ value }) => value));
    for (const { total } of unlessRefused(() => rollNotation(parseNotation(text), 5, seeded(seed))) ?? []) {
      expect(possible.has(total) && total >= odds.least && total <= odds.most).toBe(true);
      checked++;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 800 });
  expect(checked).toBeGreaterThan(500);
});

describe('the range is the true one, however unlikely its ends', () => {
  test.each([
    ['1000d6', 1000, 6000],
    ['1000d6kh3', 3, 18],
    ['d6!', 1, Infinity],
    ['-d6!', -Infinity, -1],
    ['d6!-d6!', -Infinity, Infinity],
    ['d6!*0', 0, 0],
    ['d6!kh1', 1, 6],
    ['d6!kh30', 1, 180],
    ['d6!dl1', 0, Infinity],
    ['d6!!max500', 1, 500],
    ['d6>=200!!', 0, 1],
    ['d6=1!', 0, 1],
    ['min(d6!,900)', 1, 900],
    ['900/d6!', 0, 900],
    ['abs(100d6-600)', 0, 500],
    ['d6rr6!', 1, 5],
  ])('%s is from %d to %d', (text, least, most) => expect(oddsOf(text)).toMatchObject({ least, most }));

  test('a chance is 0 only when the total cannot be reached', () => {
    const odds = oddsOf('1000d6');
    expect(chanceOfAtLeast(odds, 6000).chance).toBeGreaterThan(0);
    expect(chanceOfAtLeast(odds, 6001)).toEqual({ chance: 0, against: 1 });
    expect(chanceOfAtLeast(odds, 1001).against).toBeGreaterThan(0);
    expect(chanceOfAtLeast(odds, 1000)).toEqual({ chance: 1, against: 0 });
  });
});

describe('refusals', () => {
  test.each(['1000d10000', 'd10000*d10000', '500d100kh250', 'd6!kh999999999'])('%s is too costly', (text) => {
    expect(() => oddsOf(text)).toThrow(/too many outcomes/);
  });

  test.each(['6/(d2-1)', '1/(100d6-100)'])('%s can divide by zero', (text) =>
    expect(() => oddsOf(text)).toThrow(/divide by zero/),
  );
});

describe('totals too unlikely to list', () => {
  test.each([
    ['abs(100d6-120)', 0, 480],
    ['abs(d6!-200)', 0, Infinity],
    ['abs(100d6-90)', 10, 510],
    ['(100d6-99)/49*49', 1, 501],
    ['d6!/1000000000000000', 0, Infinity],
  ])('still set the range of %s', (text, least, most) => expect(oddsOf(text)).toMatchObject({ least, most }));

  test('keep a total from being certain', () => {
    expect(chanceOfAtLeast(oddsOf('abs(100d6-120)'), 5).against).toBeGreaterThan(0);
  });

  test.each(['12/(100d6-101)', '1/(d6!-200)'])('can make %s divide by zero', (text) => {
    expect(() => oddsOf(text)).toThrow(/divide by zero/);
  });

  test('do not drag down the mean of large totals', () => {
    expect(oddsOf('100d6+1000000000000').mean).toBe(1_000_000_000_350);
  });
});
