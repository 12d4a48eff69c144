import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatSetting, SETTING_NAMES, SETTINGS } from '../../src/rules/settings.js';
import { GUIDES } from '../../src/wording/rule-sets.js';
import { tableWith } from '../support/table.js';

describe.each(Object.keys(GUIDES))('docs/rules/%s.md', (game) => {
  const page = readFileSync(new URL(`../../docs/rules/${game}.md`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  const section = (title) => page.split(/^## /m).find((each) => each.startsWith(`${title}\n`));

  test('lists the rulings that /help gives', async () => {
    const rulings = section('Rulings').match(/(?<=^- ).*/gm);
    expect(rulings).toEqual(GUIDES[game].rulings);
    const help = await (await tableWith()).run(`/help ${game}`);
    expect(rulings.filter((ruling) => !help.plain.includes(ruling))).toEqual([]);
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

  test('has examples that give the replies it shows', async () => {
    const blocks = [...page.matchAll(/^```text\n(.*?)^```/gms)].map(([, block]) => block);
    const exchanges = blocks.flatMap((block) => block.split(/^> /m).slice(1)).map((each) => each.trim().split('\n'));
    expect(exchanges.filter((exchange) => exchange.length > 1)).not.toEqual([]);
    const gm = await tableWith();
    for (const [line, ...reply] of exchanges) {
      const { plain } = await gm.run(line);
      expect(plain.split('\n').slice(0, reply.length)).toEqual(reply);
    }
  });
});
