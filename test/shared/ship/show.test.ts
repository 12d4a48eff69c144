import { expect, test, vi } from 'vitest';
import { tableWith } from '../../support/table.js';

// Only text is checked here, and hundreds of pictures would take most of the time.
vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

test.each([
  ['any', true, true],
  ['aces', true, false],
  ['xon', false, true],
])("on a table of %s, a starship's card has ACES figures: %s, and XON figures: %s", async (game, aces, xon) => {
  const table = await tableWith(`/table game ${game}`, '/ship add Kestrel stats:security=45/50');
  const { described } = await table.run('/ship show Kestrel');
  expect([described.includes('Left warp 15'), described.includes('Security 45/50')]).toEqual([aces, xon]);
});

test.each([
  [
    'class:fighter stats:blocks=3/5 armor=yes',
    /Blocks 3\/5.*Armour/s,
    ['Move 1', 'Fire…', 'Try amber', 'Terrain…', 'Edit', 'Claim'],
  ],
  ['class:agile-sub owner:red', /Depth 3 of 6.*45°/s, ['Edit']],
  ['stats:destroyed=yes', /Kestrel \(cruiser\): destroyed/, ['Edit', 'Claim']],
])('the card of a ship with %s', async (options, figures, labels) => {
  const table = await tableWith(`/ship add Kestrel ${options}`);
  expect(await table.run('/ship show Kestrel')).toMatchObject({ described: expect.stringMatching(figures), labels });
});

test('an empty list says how to start', async () => {
  expect((await (await tableWith()).run('/ship list')).plain).toMatch(/No ships yet.*\/ship add/s);
});

test('the list groups ships by side', async () => {
  const table = await tableWith(
    '/ship add A',
    '/ship add B side:North',
    '/ship add C side:South',
    '/ship add D side:north',
  );
  expect((await table.run('/ship list')).plain.match(/^[A-D](?= ·)/gm)).toEqual(['B', 'D', 'C', 'A']);
});

test.each(['*', '🚀', '@'])('250 ships with the longest names of %s are each on one page that fits', async (letter) => {
  const stats = 'warp=10/99+10/99+10/99 speed=9999 security=99/100';
  const table = await tableWith(
    `/ship add name:${letter.repeat(28)} side:${letter.repeat(32)} owner:${'9'.repeat(20)} count:250 stats:${stats}`,
  );
  const pages = [await table.run('/ship list')];
  while (pages.at(-1).labels.includes('Next')) pages.push(await table.press(pages.at(-1), 'Next'));
  expect(Math.max(...pages.map(({ text }) => text.length))).toBeLessThanOrEqual(2000);
  const numbers = pages.flatMap(({ plain }) => plain.match(/\d+(?= · cruiser)/g)).map(Number);
  expect(numbers).toEqual(Array.from({ length: 250 }, (_, index) => index + 1));
  expect(pages[0].labels).toEqual(['Next', 'Refresh']);
  expect(await table.press(pages[1], 'Previous')).toMatchObject({ text: pages[0].text, audience: 'update' });
  expect((await table.run('/ship list page:250')).text).toBe(pages.at(-1).text);
});
