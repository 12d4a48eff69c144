import { describe, expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';
import { expectRefusal, expectUnchanged } from '../../support/unchanged.js';

const gm = await tableWith();
const reply = async (line) => (await expectUnchanged(gm, line)).plain;
const outcome = async (line) => (await reply(line)).split('\n')[0];

describe('/warp convert', () => {
  test.each([
    ['6 tos', '216 c, TNG 5.02'],
    ['8 tos', '512 c, TNG 6.50'],
    ['12 tos', '1,728 c, TNG 9.36'],
    ['5 tng', '213.75 c, TOS 5.98'],
    ['9 tng', '1,516.4 c, TOS 11.49'],
    ['1024 c', 'TOS 10.08, TNG 8'],
    ['1e12 c', 'TOS 10,000, TNG above 9.9999999999'],
    ['0 tos', '0 c, TNG 0'],
    ['10 tng', 'Infinite speed'],
  ])('%s is %s', async (speed, expected) => {
    expect(await outcome(`/warp convert ${speed}`)).toBe(expected);
  });

  test('says which figure is approximate, if any', async () => {
    expect(await reply('/warp convert 12 tos')).toContain('The TNG factor is approximate');
    expect(await reply('/warp convert 9.975 tng')).toContain('The speed is approximate');
    expect(await reply('/warp convert 9.6 tng')).not.toContain('approximate');
  });

  test.each([
    ['5 tos', 'First warp barrier'],
    ['216 c', 'Normal cruising speed'],
    ['9 tng', 'Emergency speed'],
    ['12 tos', 'Second warp barrier'],
    ['9.6 tng', 'Maximum design speed'],
    ['9.9 tng', 'Absolute maximum speed'],
    ['9.99 tng', 'Borg'],
    ['58.43 tos', 'Subspace radio'],
  ])('%s is a landmark: %s', async (speed, landmark) => {
    expect(await reply(`/warp convert ${speed}`)).toContain(landmark);
  });

  test('names no landmark between them', async () => {
    expect(await reply('/warp convert 7 tos')).toBe('343 c, TNG 5.76\nThat is TOS 7.');
  });
});

describe('/warp travel', () => {
  test.each([
    ['4.37 ly', '6 scale:tos', '7 days 9 hours'], // 4.37 × 365.25 / 216 = 7.39 days
    ['4.37 light-years', '216 scale:c', '7 days 9 hours'],
    ['1', '1 scale:tng', '1 year'],
    ['1 pc', '1 scale:c', '3 years 96 days'], // 3.26156 ly
    ['1 au', '1 scale:c', '8 minutes 19 seconds'], // 499.005 light seconds
    ['299,792.458 km', '2 scale:tos', '0.125 seconds'],
    ['70,000 ly', '8 scale:tng', '68 years 131 days'], // 70,000 / 1,024 = 68.359
    ['1 ly', '10 scale:tng', 'No time at all'],
  ])('%s at %s takes %s', async (distance, speed, expected) => {
    expect(await outcome(`/warp travel distance:${distance} factor:${speed}`)).toBe(expected);
  });

  test('the longest journey at the lowest speed still has a figure', async () => {
    expect(await outcome('/warp travel distance:1e24 pc factor:1e-9 scale:tng')).toBe('3.262e+54 years');
  });
});

test.each([
  ['/warp chart', /^2\.16 +2 +10\.079$[\s\S]*^12 +~9\.36 +1,728$[\s\S]*^ +10 +infinite$/m],
  ['/warp sublight', /^0\.95 +637,084,440 /m],
])('%s has corrected rows that fit a phone', async (line, rows) => {
  const [, block] = (await gm.run(line)).text.split('```');
  expect(block).toMatch(rows);
  expect(Math.max(...block.split('\n').map((row) => row.length))).toBeLessThanOrEqual(30);
});

test.each([
  ['500 m/s', /1,118\.468 mph · 1,800 km\/h\n500 m\/s · Mach 1\.695/],
  ['1/4', /^0\.25 c · 25% of light speed\n167,653,800 mph/],
  ['0.1 m/s', /Mach 0\.000339/],
  ['299,792,458 m/s', /^1 c · 100%/],
])('/warp sublight converts %s', async (speed, expected) => {
  expect(await reply(`/warp sublight speed:${speed}`)).toMatch(expected);
});

test.each([
  ['/warp convert 11 tng', 'there is no warp 11'],
  ['/warp convert 10.0001 tng', 'ends at warp 10'],
  ['/warp convert -1 tos', 'factor cannot be'],
  ['/warp convert fast tos', 'factor cannot be'],
  ['/warp convert 1e-300 c', 'too small'],
  ['/warp convert 6 ds9', 'scale cannot be'],
  ['/warp travel 1ly 0 tos', 'never arrives'],
  ['/warp travel 1ly 11 tng', 'there is no warp 11'],
  ...['-4 ly', '- 4 ly', '0 ly', '1/0 ly', '4 furlongs', 'far'].map((distance) => [
    `/warp travel distance:${distance} factor:6 scale:tos`,
    'is not a distance',
  ]),
  ['/warp sublight speed:25', 'A bare number is a fraction of c'],
  ['/warp sublight speed:1.5c', 'faster than light.\nUse /warp convert'],
  ['/warp sublight speed:-1 mph', 'is not a speed'],
  ['/warp sublight speed:3 knots', 'is not a speed'],
])('%s is refused', async (line, words) => {
  await expectRefusal(gm, line, words);
});
