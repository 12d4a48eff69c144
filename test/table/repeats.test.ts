import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { contents, openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

const erase = async (table) => table.press(await table.run('/table delete'), 'Delete everything');

test('an interaction counts once, delivered at the same moment or after a restart', async () => {
  const table = await tableWith('/ship add name:Wasp class:fighter');
  const hit = { kind: 'line', line: '/ship damage Wasp 1', id: '1234567890' };
  const answers = await Promise.all([table.send(hit), table.send(hit)]);
  expect(answers.map(({ refused }) => refused)).toEqual([false, true]);
  const restarted = seatAt(openHost(table.adapter));
  expect((await refusalOf(restarted, () => restarted.send(hit))).plain).toContain('already done');
  expect((await table.stats('Wasp')).blocks).toBe('4/5');
});

test('what format 2 had counted still counts once, before and after its next action', async () => {
  const table = await tableWith('/ship add name:Kestrel');
  const preview = await table.run('/breakdown Kestrel preview:yes');
  const { customId } = preview.buttons.find(({ label }) => label === 'Roll it');
  const recent = ['1234567890', createHash('sha256').update(customId).digest('base64url').slice(0, 10)];
  const { game, metadata } = await table.tables.read('table');
  const record = { version: 2, game, ledger: { ...metadata, marks: undefined, recent } };
  await table.adapter.setMany([{ key: 'table:table', value: JSON.stringify(record) }]);
  for (const id of ['1', '2']) {
    expect((await table.send({ kind: 'line', line: '/roll d6', id: '1234567890' })).plain).toContain('already done');
    expect((await table.press(preview, 'Roll it')).plain).toContain('used already');
    expect((await table.send({ kind: 'line', line: '/roll d6', id })).refused).toBe(false);
  }
});

test('a one-time button counts once, whoever presses it', async () => {
  const table = await tableWith('/ship add name:Kestrel');
  const preview = await table.run('/breakdown Kestrel preview:yes');
  const answers = await Promise.all([table.press(preview, 'Roll it'), table.as('red').press(preview, 'Roll it')]);
  expect(answers.map(({ refused }) => refused)).toEqual([false, true]);
  expect(answers[1].plain).toContain('used already');
});

test('a refused press does not use the button up', async () => {
  const table = await tableWith('/ship add name:Kestrel owner:red');
  const preview = await table.run('/breakdown Kestrel preview:yes');
  await refusalOf(table, () => table.as('blue').press(preview, 'Roll it'));
  expect((await table.as('red').press(preview, 'Roll it')).refused).toBe(false);
});

test('a used button never comes back to life as the table forgets', async () => {
  const table = await tableWith();
  const preview = await table.run('/board 55 50 preview:yes');
  await table.press(preview, 'Roll it');
  for (let action = 0; action < 210; action++) {
    await table.send({ kind: 'line', line: '/turn next', id: `${action}` });
    expect((await table.press(preview, 'Roll it')).plain).toMatch(/used already|too old/);
  }
});

describe('after /table delete', () => {
  test('only the revision is left, and it goes on counting', async () => {
    const table = await tableWith('/ship add name:Kestrel', '/turn next');
    await erase(table);
    expect(await contents(table.adapter)).toEqual({ 'revision:table': '3' });
    expect((await table.run('/ship add name:Kestrel')).footnote).toContain('Roll 1 · id 4 ·');
  });

  test.each([
    ['/turn show', 'Next turn'],
    ['/turn show', 'Ready'],
    ['/breakdown Raptor', 'Add and roll'],
    ['/board 55 50 preview:yes', 'Roll it'],
    ['/breakdown Kestrel preview:yes', 'Roll it'],
    ['/ship show Kestrel', 'Edit'],
    ['/table delete', 'Delete everything'],
  ])('from %s, an old %s cannot touch the new game', async (line, label) => {
    const table = await tableWith('/ship add name:Kestrel owner:gm');
    const old = await table.say(line);
    await erase(table);
    await refusalOf(table, () => table.press(old, label));
    await table.run('/ship add name:Kestrel owner:gm');
    await refusalOf(table, () => table.press(old, label));
    expect((await table.press(await table.say(line), label)).refused).toBe(false);
  });

  test('a button offered on the empty table works once the new game has begun', async () => {
    const table = await tableWith('/turn next');
    await erase(table);
    const offer = await table.say('/breakdown Raptor');
    await table.run('/ship add name:Kestrel');
    expect((await table.press(offer, 'Add and roll')).plain).toContain('Added Raptor');
  });
});
