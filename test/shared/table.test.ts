import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

test('gm adds, removes and lists', async () => {
  const table = await tableWith();
  expect((await table.run('/table gm')).plain).toContain('No GM is named');
  await table.run('/table gm add:@Red', '/table gm add:&77', '/table gm add:blue remove:red');
  expect((await table.run('/table gm')).text).toContain('Named GMs: <@&77>, <@blue>.');
});

test('a table names at most 25 GMs', async () => {
  const table = await tableWith(...Array.from({ length: 25 }, (_, id) => `/table gm add:${id}`));
  expect((await refusalOf(table, '/table gm add:red')).plain).toContain('25 GMs');
});

test('rule changes a setting, shows it and puts it back', async () => {
  const table = await tableWith('/table rule subs.hull 7', '/ship add Orca class:sub');
  expect((await table.stats('Orca')).hull).toBe('7');
  expect((await table.run('/table rule')).plain).toMatch(/entered-dice = gm.*advance = gm/s);
  expect((await table.run('/table rule subs')).plain).toMatch(/subs.hull = 7[^\n]*house rule/);
  await table.run('/table rule SUBS.HULL default');
  expect((await table.game()).settings).toEqual({});
});

test.each([
  ['game chess', 'any, aces, xon, fighters or subs'],
  ['gm add:gm', 'a GM already'],
  ['gm remove:red', 'not a named GM'],
  ['gm add:<@1>', 'a user or a role'],
  ['rule advanse anyone', 'Did you mean advance'],
  ['rule __proto__ 1', 'no setting called'],
  ['rule advance nobody', 'gm or anyone'],
  ['rule value:4', 'no setting to go with it'],
  ['rule subs.depths 2', 'Orca would be under the sea bed'],
])('/table %s is refused', async (line, cause) => {
  expect((await refusalOf(await tableWith('/ship add Orca class:sub'), `/table ${line}`)).plain).toContain(cause);
});

test('delete asks in private first, then forgets the ships, the settings and the GMs', async () => {
  const table = await tableWith('/ship add Kestrel', '/table rule advance anyone', '/table gm add:red');
  const question = await table.run('/table delete');
  expect(question.audience).toBe('private');
  expect((await table.game()).ships).toHaveLength(1);
  expect(await table.press(question, 'Delete everything')).toMatchObject({
    audience: 'public',
    files: [{ name: 'audit.json' }],
  });
  expect((await table.game()).ships).toEqual([]);
  await refusalOf(table.as('red'), '/turn next');
  expect((await refusalOf(table, '/table delete')).plain).toContain('Nothing is stored');
});
