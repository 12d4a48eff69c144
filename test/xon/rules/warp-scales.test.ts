import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { warpSpeed } from '../../../src/rules/xon/warp.js';

const RUNS = { seed: 1701, numRuns: 300 };

/** The XON table as printed, as `TOS c TNG`. A star marks the scale that the row starts from, and a dash a blank. */
const PRINTED = `
  1* 1 1 | 2* 8 1.9 | 2.15 10.079 2* | 3* 27 2.7 | 3.39 38.941 3* | 4* 64 3.5 | 4.67 101.59 4* | 5* 125 4.3
  5.98 213.75 5* | 6* 216 5.02 | 7* 343 5.8 | 7.32 392.50 6* | 8* 512 6.5 | 8.69 656.13 7* | 9* 729 7.23
  10* 1000 7.9 | 10.08 1024 8* | 11* 1331 8.7 | 11.49 1516.4 9* | 11.81 1649 9.2* | 12* 1728 9.4 | 12.4 1909 9.6*
  13* 2197 9.62 | 14* 2744 9.8 | 14.1* 2803.221 9.8 | 14.51 3053 9.9* | 15* 3375 - | 16* 4096 - | 17* 4913 -
  18* 5832 - | 19* 6859 - | 19.93 7912 9.99* | 20* 8000 - | - 198696 9.9997* | 58.43 199516 9.9999*`
  .trim()
  .split(/\s*[|\n]\s*/);

const CORRECTED = {
  '2.15 10.079 2*': '2.16 10.079 2*',
  '8.69 656.13 7*': '8.69 656.14 7*',
  '9* 729 7.23': '9* 729 7.22',
  '13* 2197 9.62': '13* 2197 9.74',
  '14* 2744 9.8': '14* 2744 9.86',
  '14.1* 2803.221 9.8': '14.1* 2803.221 9.87',
};

test.each(PRINTED)('the row %s', (row) => {
  const cells = (CORRECTED[row] ?? row).split(' ');
  const scales = ['tos', 'c', 'tng'];
  const given = cells.findIndex((cell) => cell.endsWith('*'));
  const printed = cells.map((cell) => cell.replace('*', ''));
  const speed = warpSpeed(Number(printed[given]), scales[given]);
  const ours = printed.map((cell, at) => (cell === '-' ? cell : speed[scales[at]].toFixed(cell.split('.')[1]?.length)));
  expect(ours).toEqual(printed);
});

describe('above TNG 9', () => {
  test.each([
    [9.2, 1649],
    [9.6, 1909],
    [9.9, 3053],
    [9.99, 7912],
    [9.9997, 198_696],
    [9.9999, 199_516],
  ])('%f is exactly %i c, both ways', (tng, c) => {
    expect(warpSpeed(tng, 'tng')).toMatchObject({ c, approximate: false });
    expect(warpSpeed(c, 'c')).toMatchObject({ tng, approximate: false });
  });

  test('9.8 is halfway from 9.6 to 9.9 in nines, so its speed is their geometric mean', () => {
    expect(warpSpeed(9.8, 'tng')).toMatchObject({ c: expect.closeTo(Math.sqrt(1909 * 3053), 6), approximate: true });
  });

  test('two nines past 9.9999 gain as much as the two before it', () => {
    expect(warpSpeed(9.999999, 'tng').c / 199_516).toBeCloseTo(199_516 / 7912, 5);
  });

  test('10 is infinite', () => {
    expect(warpSpeed(10, 'tng')).toMatchObject({ c: Infinity, tos: Infinity });
  });
});

test('below warp 1 the formulas still apply', () => {
  expect(warpSpeed(0.5, 'tos').c).toBe(0.125);
  expect(warpSpeed(0.125, 'tng').c).toBeCloseTo(1 / 1024, 12);
});

describe('for any speed', () => {
  const speeds = fc.integer({ min: -3000, max: 9000 }).map((thousandths) => 10 ** (thousandths / 1000));

  test.each(['tos', 'tng'])('a round trip through %s comes back', (scale) => {
    const property = fc.property(speeds, (c) => {
      expect(warpSpeed(warpSpeed(c, 'c')[scale], scale).c / c).toBeCloseTo(1, 5);
    });
    fc.assert(property, RUNS);
  });

  test('a little faster is a higher factor on both scales', () => {
    const property = fc.property(speeds, (c) => {
      const [slow, fast] = [warpSpeed(c, 'c'), warpSpeed(c * 1.001, 'c')];
      expect(fast.tos).toBeGreaterThan(slow.tos);
      expect(fast.tng).toBeGreaterThan(slow.tng);
    });
    fc.assert(property, RUNS);
  });

  test.each([9, 9.2, 9.6, 9.9, 9.99, 9.9997, 9.9999])('the curve rises through %f without a jump', (tng) => {
    const [below, at, above] = [-1e-10, 0, 1e-10].map((step) => warpSpeed(tng + step, 'tng').c);
    expect([below < at, at < above]).toEqual([true, true]);
    expect(above / below).toBeCloseTo(1, 4);
  });
});
