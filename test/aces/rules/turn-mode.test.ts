import { expect, test } from 'vitest';
import { turnModeAt } from '../../../src/rules/aces/motion.js';

const TRANSWARP_BANDS = '33-42 43-66 67-82 83-100 101-120 121-142 143-166 167-190 191-216';

const CHART = [
  ['AA', '1-8 9-16 17-24 25-32', [4, 5, 6, 7, 8, 9, 10, 11, 12]],
  ['A', '1-6 7-12 13-19 20-26 27-32', [5, 6, 7, 8, 9, 10, 11, 12, 13]],
  ['B', '1-5 6-10 11-15 16-21 22-28 29-32', [6, 7, 8, 9, 10, 11, 12, 13, 14]],
  ['C', '1-4 5-9 10-14 15-20 21-27 28-32', [6, 7, 8, 9, 10, 11, 13, 14, 15]],
  ['D', '1-4 5-8 9-12 13-17 18-24 25-32', [7, 8, 9, 10, 11, 12, 13, 14, 15]],
  ['E', '1-3 4-6 7-10 11-14 15-20 21-29 30-32', [7, 8, 9, 11, 12, 13, 14, 15, 16]],
  ['F', '1-3 4-5 6-9 10-13 14-17 18-23 24-29 30-32', [8, 9, 10, 11, 12, 13, 14, 15, 16]],
];

test.each(CHART)('category %s has the charted mode at both ends of every band', (category, standard, modes) => {
  const expectBands = (bands, modeOf, extrapolated = false) => {
    for (const [index, band] of bands.split(' ').entries())
      for (const speed of band.split('-').map(Number))
        expect(turnModeAt(category, speed), `speed ${speed}`).toEqual({ mode: modeOf(index), extrapolated });
  };
  expectBands(standard, (index) => index + 1);
  expectBands(TRANSWARP_BANDS, (index) => modes[index]);
  expectBands('217-244 245-272', (index) => modes.at(-1) + index + 1, true);
});
