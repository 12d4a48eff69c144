import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../commands/index.js';
import { formatSetting, SETTING_NAMES, SETTINGS } from '../../src/rules/core/settings.js';
import { tableWith } from '../support/table.js';
import { linksOf, read } from './markdown.js';

describe.each(CATALOG.games.map(({ rules, guide }) => [rules.name, guide]))('docs/rules/%s.md', (game, guide) => {
  const path = `docs/rules/${game}.md`;
  const page = read(path);
  const section = (title) => page.split(/^## /m).find((each) => each.startsWith(`${title}\n`));

  test('lists the rulings that /help gives', async () => {
    const rulings = section('Rulings').match(/(?<=^- ).*/gm);
    expect(rulings).toEqual(guide.rulings);
    const table = await tableWith();
    const pages = [await table.run(`/help ${game}`)];
    while (pages.at(-1).labels.includes('Next')) pages.push(await table.press(pages.at(-1), 'Next'));
    expect(rulings.filter((ruling) => !pages.some(({ plain }) => plain.includes(ruling)))).toEqual([]);
  });

  test('lists every setting with its default, its range, its standing and its meaning', () => {
    const rows = SETTING_NAMES.filter((name) => name.startsWith(`${game}.`)).map((name) => {
      const { type, house, meaning } = SETTINGS[name];
      const range = type.expects.replace('a whole number from ', '');
      return `| \`${name}\` | ${formatSetting({}, name)} | ${range} | ${house ? 'yes' : 'no'} | ${meaning} |`;
    });
    expect(
      section('House rules and options')
        .replace(/ +/g, ' ')
        .match(/^\| `.*/gm),
    ).toEqual(rows);
  });

  test('has a picture', () => {
    expect(linksOf(path).filter((link) => link.path.endsWith('.png'))).not.toEqual([]);
  });
});
