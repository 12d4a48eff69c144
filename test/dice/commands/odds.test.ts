import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { chartOf } from '../../../commands/dice/odds.js';
import { parseNotation } from '../../../src/rules/dice/notation/parse.js';
import { distributionOf } from '../../../src/rules/dice/odds/distribution.js';
import { contents, refusalOf, tableWith } from '../../support/table.js';

const chart = (text, target) =>
  chartOf(text, distributionOf(parseNotation(text).expression), { from: target, to: Infinity });

test('the mean, the range and the chance of the target are in the text, and nothing is stored', async () => {
  const gm = await tableWith();
  const { plain } = await gm.run('/odds 4d6kh3 target:15');
  expect(plain).toMatch(
    /^23\.15% chance of 15 or more\n.*\nMean 12\.2446 · Range 3 to 18\nThe likeliest total is 13, at 13\.27%/,
  );
  expect(await contents(gm.adapter)).toEqual({});
});

test.each([
  ['100d6', 600, 'under 0.01%'],
  ['100d6', 601, '0%'],
  ['100d6', 101, 'over 99.99%'],
  ['100d6', 100, '100%'],
  ['d6!', 1_000_000, 'under 0.01%'],
  ['1000d6kh3', 18, 'over 99.99%'],
  ['d20', 0, '100%'],
])('%s reaches %i with chance %s', async (expression, target, chance) => {
  const { plain } = await (await tableWith()).run(`/odds ${expression} target:${target}`);
  expect(plain.split('\n')[0]).toBe(`${chance} chance of ${target} or more`);
});

test('a costly expression is refused with the reason', async () => {
  expect((await refusalOf(await tableWith(), '/odds d1000*d1000')).plain).toContain('too many outcomes');
});

test('2d6 has a bar for each total, marked from the target up', () => {
  const { bars } = chart('2d6', 10);
  expect(bars.map(({ label, value }) => [Number(label), Math.round(value * 36)])).toEqual(
    [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => [index + 2, ways]),
  );
  expect(bars.filter(({ marked }) => marked).map(({ label }) => label)).toEqual(['10', '11', '12']);
});

test('a bar of several totals never straddles the target', () => {
  const { bars } = chart('d10000', 1234);
  expect(bars.length).toBeLessThanOrEqual(101);
  expect(bars.reduce((total, { value, marked }) => total + (marked ? value : 0), 0)).toBeCloseTo(0.8767, 10);
});

test('the picture is a PNG in which the marked bars take their share of the ink', async () => {
  const [{ name, data, description }] = (await (await tableWith()).run('/odds d20 target:16')).files;
  expect([name, description]).toEqual(['odds.png', 'A bar chart of the odds. 25% chance of 16 or more.']);
  const image = await loadImage(data);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const row = pen.getImageData(0, image.height / 2, image.width, 1).data;
  const inked = (channel) => row.filter((level, index) => index % 4 === channel && level > 230).length;
  expect(inked(0) / (inked(0) + inked(2))).toBeCloseTo(0.25, 1);
});
