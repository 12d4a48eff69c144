import { expect, test } from 'vitest';
import { catalog, refusalOf, tableWith } from '../support/table.js';

test('the overview is private, lists every command, and has buttons that work', async () => {
  const table = await tableWith();
  const overview = await table.run('/help');
  expect(overview.audience).toBe('private');
  for (const { name } of catalog.commands) expect(overview.plain).toContain(`- /${name} `);
  expect(overview.labels).toEqual(expect.arrayContaining(['aces', 'xon', 'fighters', 'subs', 'rulings', 'privacy']));
  for (const label of overview.labels) {
    const { refused, text, fields = [] } = await table.press(overview, label);
    expect(refused).toBe(false);
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(fields.map(({ name, value }) => name + value).join('').length).toBeLessThanOrEqual(6000);
  }
});

test.each(catalog.slashActions)(
  'help on /$name has every option and example, and fits',
  async ({ name, options, examples }) => {
    const { text } = await (await tableWith()).run(`/help topic:/${name}`);
    for (const part of [...Object.keys(options), ...examples]) expect(text).toContain(`\`${part}\``);
    expect(text.length).toBeLessThanOrEqual(2000);
  },
);

test.each([
  ['ship', '/ship damage ship points [shield] [rolled]'],
  ['Permissions', '250 ships'],
  ['xon', '/xon sensors [range] [ship] [target]'],
  ['rulings', '/help topic:xon'],
  ['stats', 'left/full'],
  ['classes', 'agile-sub'],
])('help on %s mentions %s', async (topic, fact) => {
  expect((await (await tableWith()).run(`/help ${topic}`)).plain).toContain(fact);
});

test.each([
  ['bord', 'Did you mean board'],
  ['constructor', '/help lists the topics'],
])('there is no help on %s', async (topic, fix) => {
  expect((await refusalOf(await tableWith(), `/help ${topic}`)).plain).toContain(fix);
});

test.each([
  [
    '/table game xon',
    /^This table plays XON\n- \/tractor .*\n- \/board .*\n- \/xon .*\nOther commands\n- \/play /,
    'xon',
  ],
  ['/ship add Orca class:sub', /^This table plays Subs\n- \/sub /, 'subs'],
  ['/campaign create', /^This table plays WarpWar\n- \/campaign /, 'warpwar'],
])("after %s, /help leads with the table's own game", async (line, opening, topic) => {
  const { plain, labels } = await (await tableWith(line)).run('/help');
  expect([plain, labels[0]]).toEqual([expect.stringMatching(opening), topic]);
});
