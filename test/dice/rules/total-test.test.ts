import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctionsOf } from '../../../src/rules/dice/notation/corrections.js';
import { doubtAbout } from '../../../src/rules/dice/notation/doubts.js';
import { notationIn, parseNotation } from '../../../src/rules/dice/notation/parse.js';
import { chanceWithin, oddsOfTest } from '../../../src/rules/dice/odds/distribution.js';
import { rollNotation } from '../../../src/rules/dice/roll.js';
import { forced } from '../../support/dice.js';
import { anyText } from '../support/expressions.js';
import { everyRoll } from '../support/odds.js';

const add = (faces) => faces.reduce((total, face) => total + face, 0);
const COMPARE = {
  '>=': (a, b) => a >= b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '<': (a, b) => a < b,
  '=': (a, b) => a === b,
};
/** How a side is written, and what its faces come to. */
const SHAPES = [
  [(dice, n) => `${dice}+${n}`, (faces, n) => add(faces) + n],
  [(dice) => `(${dice})`, add],
  [(dice, n) => `${dice}kh1*2-${n}`, (faces, n) => Math.max(...faces) * 2 - n],
  [(dice, n) => `(${dice}-${n})/2`, (faces, n) => Math.floor((add(faces) - n) / 2)],
  [(dice) => `(${dice}>=3)`, (faces) => faces.filter((face) => face >= 3).length],
];
const between = (min, max) => fc.integer({ min, max });
const rolledSide = (most) =>
  fc
    .tuple(fc.constantFrom(...SHAPES), between(1, most), between(2, 6), between(0, 5))
    .map(([[write, total], count, sides, n]) => ({
      text: write(`${count}d${sides}`, n),
      ways: everyRoll(count, sides).map((faces) => ({ faces, total: total(faces, n) })),
    }));
const fixedSide = between(-2, 14).map((total) => ({ text: `${total}`, ways: [{ faces: [], total }] }));

test('a test passes, and has the odds, that going through every roll gives', () => {
  const sides = [rolledSide(3), fc.constantFrom(...Object.keys(COMPARE)), fc.oneof(fixedSide, rolledSide(2))];
  const property = fc.property(...sides, (left, sign, right) => {
    const notation = parseNotation(left.text + sign + right.text);
    const pairs = left.ways.flatMap((a) => right.ways.map((b) => [a, b]));
    const expected = pairs.map(([a, b]) => COMPARE[sign](a.total, b.total));
    const passed = pairs.map(([a, b]) => rollNotation(notation, 1, forced(...a.faces, ...b.faces))[0].test.passed);
    expect(passed.join()).toBe(expected.join());
    const share = expected.filter(Boolean).length / pairs.length;
    const { distribution, span } = oddsOfTest(notation.expression, notation.test);
    const { chance, against } = chanceWithin(distribution, span);
    expect(chance).toBeCloseTo(share, 12);
    expect([chance === 0, against === 0]).toEqual([share === 0, share === 1]);
  });
  fc.assert(property, { seed: 19, numRuns: 600 });
});

test('whatever is offered for any text is itself valid', () => {
  let offered = 0;
  const property = fc.property(anyText, fc.constantFrom('', ' fire', '-L', ' x3', ' adv', '>=9'), (start, end) => {
    const text = (start + end).slice(0, 200);
    const notation = notationIn(text);
    for (const source of notation ? [doubtAbout(notation)?.other?.source ?? []].flat() : correctionsOf(text)) {
      expect(notationIn(source), source).toBeDefined();
      offered++;
    }
  });
  fc.assert(property, { seed: 19, numRuns: 2000 });
  expect(offered).toBeGreaterThan(200);
});
