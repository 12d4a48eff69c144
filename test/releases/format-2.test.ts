import { expect, test } from 'vitest';
import { storedRecord } from '../warpwar/support/campaign.js';
import { releasedFormat } from './stored.js';

const { read, STORED, gmAt } = releasedFormat(2);

test('the stored table opens whole, and can be undone to its start and redone', async () => {
  const gm = await gmAt('ships');
  const { game, ledger } = STORED.get('table:ships');
  expect(await gm.tables.read('ships')).toMatchObject({ game, metadata: ledger });
  expect(await gm.journal()).toHaveLength(STORED.get('revision:ships'));
  await gm.run(...ledger.history.undo.map(() => '/undo'));
  expect((await gm.game()).ships).toEqual([]);
  await gm.run(...ledger.history.undo.map(() => '/redo'));
  expect(await gm.game()).toMatchObject(game);
  await gm.run('/redo', '/turn next', '/fair reveal');
});

test('the exported table imports whole, and the stored fleet loads', async () => {
  const gm = await gmAt('new');
  await gm.upload('table import', read('table.json'));
  expect(await gm.game()).toMatchObject(JSON.parse(read('table.json')).game);
  await gm.at('other').run('/fleet load name:Home Guard');
  expect((await gm.at('other').run('/ship show Raptor')).plain).toContain('Carries the envoy');
});

test.each(['open', 'live', 'over'])('the %s campaign opens whole', async (table) => {
  const { version: _, ...record } = STORED.get(`campaign:${table}:now`);
  expect(await storedRecord(await gmAt(table))).toMatchObject(record);
});

test('the open campaign keeps its deadline, reports and orders, and can be rolled back or played on', async () => {
  const gm = await gmAt('open');
  expect(await gm.dispatcher.tablesDue(Infinity)).toEqual(['open']);
  const { headline } = STORED.get('campaign:open:report:1:red').dispatch;
  expect((await gm.run('/campaign report turn:1')).text).toContain(headline);
  await gm.as('ann').run('/campaign ready');
  expect((await gm.run('/campaign report page:1')).plain).toMatch(/Mule was built.*Guard was built/s);

  const again = await gmAt('open');
  for (const seat of [again, again.as('ann')]) await seat.press(await seat.run('/campaign rollback'), 'Ask the others');
  expect((await storedRecord(again)).campaign).toMatchObject(STORED.get('campaign:open:before').campaign);
  expect(await again.adapter.keys('due:')).toHaveLength(1);
});

test('the live battle goes on from its sealed orders', async () => {
  const gm = await gmAt('live');
  await gm.as('blue').run('/order battle seal:battle');
  await gm.run('/campaign resolve');
  const account = await gm.as('red').run('/campaign report turn:1 battle:0909');
  expect(account.plain).toMatch(/Round 2\nLancer attacks: drive 2, beam 3/);
});

test('the finished campaign shows anyone its maps', async () => {
  const stranger = (await gmAt('over')).as('stranger');
  for (const line of ['/campaign map turn:0', '/campaign report player:blue'])
    expect((await stranger.run(line)).files).toHaveLength(1);
});
