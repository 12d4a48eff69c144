import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSublight } from '../../../src/rules/xon/measures.js';
import { warpSpeed } from '../../../src/rules/xon/warp.js';
import { durationText, figure, speedTexts, sublightText } from '../../../src/wording/xon/warp.js';

const RUNS = { seed: 1701, numRuns: 500 };
const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, year: 31_557_600 };

test('no finite speed reads as TNG 10', () => {
  const property = fc.property(fc.integer({ min: 0, max: 12_000 }), fc.constantFrom('tos', 'c'), (power, scale) => {
    expect(speedTexts(warpSpeed(10 ** (power / 1000), scale), scale).tng).toMatch(/^TNG (above )?\d(\.\d+)?$/);
  });
  fc.assert(property, RUNS);
});

test.each(['0.999', '0.99995', '0.99999', '0.999999999'])('%s c does not read as light speed', (c) => {
  expect(sublightText(parseSublight(c))).toContain(`**${c} c** · 99.9`);
});

test.each([
  [1516.38, '1,516.4'],
  [199_516.4, '199,516'],
  [1.234_56e-9, '1.2346e-9'],
  [1e36, '1e+36'],
])('%d is shown as %s', (value, text) => {
  expect(figure(value)).toBe(text);
});

test.each([
  [0.5, '0.5 seconds'],
  [1, '1 second'],
  [59.6, '1 minute'],
  [61, '1 minute 1 second'],
  [3599.7, '1 hour'],
  [7199, '2 hours'],
  [86_390, '1 day'],
  [90_000, '1 day 1 hour'],
  [31_557_600 * 2 + 86_400 * 3, '2 years 3 days'],
  [31_557_600 * 12_345, '12,345 years'],
])('%d seconds is %s', (seconds, text) => {
  expect(durationText(seconds)).toBe(text);
});

test('a duration read back is within about 2% of the time', () => {
  const property = fc.property(fc.integer({ min: -2000, max: 11_000 }), (power) => {
    const seconds = 10 ** (power / 1000);
    const parts = [...durationText(seconds).matchAll(/([\d.,]+) (second|minute|hour|day|year)/g)];
    const read = parts.reduce((total, [, count, unit]) => total + Number(count.replaceAll(',', '')) * SECONDS[unit], 0);
    expect(Math.abs(read / seconds - 1)).toBeLessThan(0.021);
  });
  fc.assert(property, RUNS);
});
