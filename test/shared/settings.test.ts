import { expect, test } from 'vitest';
import { messageOf } from '../../src/discord/messages.js';
import { formatSetting, SETTING_NAMES, SETTINGS } from '../../src/rules/core/settings.js';
import { refusalOf, tableWith } from '../support/table.js';

const rangeOf = (name) => SETTINGS[name].type.expects.replace('a whole number from ', '');

test.each(['any', 'aces', 'xon', 'fighters', 'subs'])(
  'at a table of %s, /table rule and its buttons list every setting, with no file',
  async (game) => {
    const gm = await tableWith(`/table game ${game}`);
    const first = await gm.run('/table rule');
    const pages = [first];
    for (const label of first.labels) pages.push(await gm.as('red').press(first, label));
    expect(first.labels).toEqual(['ACES', 'XON', 'Fighters', 'Fighters, part 2', 'Subs', 'WarpWar']);
    expect(pages.flatMap((page) => messageOf(page).files)).toEqual([]);
    for (const name of SETTING_NAMES) {
      const own = game === 'fighters' ? [first, pages[first.labels.indexOf('Fighters, part 2') + 1]] : [first];
      const page = (name.startsWith(`${game}.`) ? own : pages).map(({ plain }) => plain).join('\n');
      const line = page.split('\n').find((each) => each.startsWith(`${name} = `));
      for (const part of [SETTINGS[name].meaning, rangeOf(name), `default ${formatSetting({}, name)}`])
        expect(line, name).toContain(part);
    }
  },
);

test('a game can be named, to list its settings alone', async () => {
  const { fields } = await (await tableWith()).run('/table rule Subs');
  expect(fields.map(({ name }) => name)).toEqual(['Subs']);
});

test('every fighter and sub figure takes both ends of its range, and nothing beyond', async () => {
  const gm = await tableWith();
  for (const name of SETTING_NAMES.filter((each) => /^(fighters|subs)\./.test(each))) {
    const ends = rangeOf(name).match(/\d+/g)?.map(Number) ?? [];
    for (const value of ends) await gm.run(`/table rule name:${name} value:${value}`);
    for (const value of ends.length > 0 ? [ends[0] - 1, ends[1] + 1] : ['maybe'])
      expect((await refusalOf(gm, `/table rule name:${name} value:${value}`)).plain).toContain(rangeOf(name));
  }
});
