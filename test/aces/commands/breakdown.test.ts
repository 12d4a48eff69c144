import { expect, test } from 'vitest';
import { shown } from '../../dice/support/odds.js';
import { tableWith } from '../../support/table.js';
import { expectRefusal, expectUnchanged } from '../../support/unchanged.js';

test.each([
  ['5-6', '', 2],
  ['5-6', 'cause:het', 0],
  ['3-6', 'cause:het', 2],
  ['4-6', 'modifier:1', 4],
  ['4-6', 'cause:het modifier:-1', 0],
  ['1-6', '', 6],
  ['6', '', 1],
])('rated %s with "%s", %i faces break down, and the odds say so', async (rating, options, faces) => {
  const gm = await tableWith(`/ship add Ship count:6 stats:breakdown=${rating}`);
  const { plain } = await gm.run(`/breakdown ship:Ship 1 ${options} preview:true`);
  expect(plain.split('\n')[0]).toBe(`${shown(faces / 6)} chance of a breakdown`);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const roll = await gm.run(`/breakdown ship:Ship ${face} ${options} rolled:${face}`);
    expect(roll.plain.startsWith('Breakdown')).toBe(face > 6 - faces);
    expect(roll.plain).toContain(`The chance of a breakdown was ${shown(faces / 6)}.`);
  }
});

test('a preview changes nothing, and its button rolls', async () => {
  const gm = await tableWith('/ship add Kestrel');
  const preview = await expectUnchanged(gm, '/breakdown Kestrel cause:het preview:true');
  expect((await gm.press(preview, 'Roll it')).plain).toMatch(/^No breakdown/);
  expect((await gm.stats('Kestrel'))['het-bonus']).toBe('no');
});

test.each([
  ['/breakdown Viper', 'must be a starship'],
  ['/breakdown Wreck', 'Wreck is destroyed'],
  ['/breakdown Kestrl', 'Did you mean Kestrel?'],
  ['/breakdown Kestrel cause:boredom', 'cause cannot be'],
  ['/breakdown Kestrel rolled:7', 'cannot show 7'],
  ['/breakdown Kestrel rolled:6,1,3,0', 'cannot show 0'],
  ['/breakdown Kestrel cause:het rolled:4,4', 'This uses 1 die, and you entered 2'],
])('%s is refused', async (line, words) => {
  const gm = await tableWith(
    '/ship add Kestrel',
    '/ship add Viper class:fighter',
    '/ship add Wreck stats:destroyed=yes',
  );
  await expectRefusal(gm, line, words);
});

test('only the owner rolls for a ship, though anyone may see its odds', async () => {
  const blue = (await tableWith('/ship add Kestrel owner:red')).as('blue');
  await expectRefusal(blue, '/breakdown Kestrel', 'belongs to another player');
  expect((await blue.run('/breakdown Kestrel preview:true')).plain).toContain('33.33%');
  expect((await blue.as('red').say('/breakdown Kestrel')).refused).toBe(false);
});
