import { expect, test } from 'vitest';
import { Canvas } from '../../src/pictures/canvas.js';
import { drawable } from '../../src/pictures/font.js';

test.each(['Ångström Nguyễn Łódź', 'Адмирал Їжак', 'Αργώ', '45° · 2/3 … −1 → “a”'])('%s is drawn as it is', (text) => {
  expect(drawable(text)).toBe(text);
});

test.each([
  ['深圳', 'ShenZhen'],
  ['さいたま', 'saitama'],
  ['Réaver 🚀', 'Réaver :rocket:'],
  ['e\u0301\u200d\ufe0f', 'é'],
  [`x${'\u0301'.repeat(20)}`, 'x\u0301\u0301'],
  ['\u{10fffd}', '?'],
])('%s is spelt %s', (text, spelt) => {
  expect(drawable(text)).toBe(spelt);
});

test.each(['سفينة', 'เรือรบ', 'ספינה', 'जहाज़', '거북선', '👩‍👩‍👧', '🇫🇷', '𝕂𝕖𝕤', 'Ｋｅｓ'])(
  '%s becomes ASCII',
  (text) => {
    expect(drawable(text)).toMatch(/^[ -~]{2,}$/);
  },
);

test('a sheet paints and measures the spelling, so the fonts of the host play no part', async () => {
  const [foreign, spelt, other] = await Promise.all(
    ['深圳 🚀', 'ShenZhen :rocket:', 'Other'].map(async (text) => {
      const sheet = new Canvas(30);
      sheet.write(text, 10, 20, { size: 14 });
      return [sheet.measure(text, { size: 14 }), (await sheet.png()).toString('base64')];
    }),
  );
  expect(foreign).toEqual(spelt);
  expect(foreign[1]).not.toBe(other[1]);
});
