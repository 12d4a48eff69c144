import { expect, test } from 'vitest';
import { parseSublight } from '../../../src/rules/xon/measures.js';

test.each([
  [100, undefined, '223.6936292'],
  [500, '1.695', '1118.468146'], // Printed as Mach 1.694.
  [1000, '3.389', '2236.936292'],
  [2000, '6.779', '4473.872584'],
  [12_250, '41.519', '27402.46958'],
  [12_800, '43.383', '28632.78454'],
  [13_200, '44.739', '29527.55906'], // Printed cut short, as …05.
])('%i m/s is Mach %s and %s mph', (metres, mach, mph) => {
  const speed = parseSublight(`${metres} m/s`);
  expect(speed.mph.toPrecision(10)).toBe(mph);
  if (mach) expect(speed.mach.toFixed(3)).toBe(mach);
});

test.each([
  [1, 6_706_152],
  [5, 33_530_760],
  [10, 67_061_520],
  [15, 100_592_280],
  [20, 134_123_040],
  [25, 167_653_800],
  [30, 201_184_560],
  [40, 268_246_080],
  [50, 335_307_600],
  [60, 402_369_120],
  [70, 469_430_640],
  [75, 502_961_400],
  [80, 536_492_160],
  [90, 603_553_680],
  [92, 616_965_984],
  [95, 637_084_440], // Printed as 670,615,201.
  [99, 663_909_048],
])('%i hundredths of c is %i mph', (percent, mph) => {
  expect(parseSublight(`${percent / 100}c`).mph).toBeCloseTo(mph, 3);
  expect(parseSublight(`${mph} mph`).c).toBeCloseTo(percent / 100, 12);
});

test.each(['0.25', '.25 C', '0,25c', '1/4', '25%', '167,653,800 mph'])('%s is a quarter of c', (typed) => {
  expect(parseSublight(typed).c).toBeCloseTo(0.25, 12);
});

test.each([
  ['mach 2', 590.09],
  ['900 km/h', 250],
  ['12 km/s', 12_000],
  ['1 mph', 0.44704],
])('%s is %f m/s', (typed, metres) => {
  expect(parseSublight(typed)['m/s']).toBeCloseTo(metres, 9);
});
