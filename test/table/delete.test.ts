import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

const played = () =>
  tableWith('/ship add Kestrel', '/table gm add:red', '/roll d6', '/campaign create deadline:24h', '/campaign start');
const spoil = async ({ adapter }, key, how) => adapter.set(key, how(await adapter.get(key)));
const keysLeft = async ({ adapter }) => (await adapter.keys('')).filter((key) => !key.startsWith('revision:'));

test.each([
  ['nothing', 'table:table', (text) => text, 1],
  ['its record cut short', 'table:table', (text) => text.slice(0, -9), 0],
  ['its record emptied', 'table:table', () => '{"version":1}', 0],
  ['its revision unreadable', 'revision:table', () => '\u0000', 0],
  ['an entry unreadable', 'journal:table:0000000003', () => '{', 1],
  ['its campaign unreadable', 'campaign:table:now', () => '{', 1],
  ["its campaign's revision negative", 'revision:campaign:table', () => '-1', 1],
])('a table with %s is deleted whole, and the channel can play again', async (_, key, how, audits) => {
  const gm = await played();
  await spoil(gm, key, how);
  const deleted = await gm.press(await gm.run('/table delete'), 'Delete everything');
  expect(deleted.plain).toContain('Table deleted');
  expect(deleted.files).toHaveLength(audits);
  expect(await keysLeft(gm)).toEqual([]);
  await gm.run('/ship add Kestrel', '/campaign create');
});

test('deleting a damaged table takes Manage Channels, since its GMs cannot be read', async () => {
  const gm = await played();
  await spoil(gm, 'table:table', () => '{');
  const question = await gm.run('/table delete');
  expect(question.plain).toContain('restore it from a backup');
  const red = gm.as('red');
  expect((await refusalOf(red, '/table delete')).plain).toContain('damaged');
  expect((await refusalOf(red, () => red.press(question, 'Delete everything'))).plain).toContain('damaged');
});

test('the button does not delete a table that has since been restored', async () => {
  const gm = await played();
  const sound = await gm.adapter.get('table:table');
  await spoil(gm, 'table:table', () => '{');
  const question = await gm.run('/table delete');
  await spoil(gm, 'table:table', () => sound);
  expect((await refusalOf(gm, () => gm.press(question, 'Delete everything'))).plain).toContain('out of date');
});

test.each(['table:table', 'campaign:table:now'])('nothing goes if %s is from a newer release', async (key) => {
  const gm = await played();
  const question = await gm.run('/table delete');
  await spoil(gm, key, (text) => text.replace(/"version":\d+/, '"version":999'));
  expect((await refusalOf(gm, () => gm.press(question, 'Delete everything'))).plain).toContain('newer release');
});

test('a bad revision does not let a record from a newer release be deleted', async () => {
  const gm = await played();
  await spoil(gm, 'revision:table', () => '{');
  await spoil(gm, 'table:table', (text) => text.replace(/"version":\d+/, '"version":999'));
  const question = await gm.run('/table delete');
  expect((await refusalOf(gm, () => gm.press(question, 'Delete everything'))).plain).toContain('newer release');
});
