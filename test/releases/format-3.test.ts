import { expect, test } from 'vitest';
import { storedRecord } from '../warpwar/support/campaign.js';
import { releasedFormat } from './stored.js';

const { read, STORED, gmAt } = releasedFormat(3);

test.each(['aces', 'xon'])('the %s battle opens whole, and can be undone to its start and redone', async (table) => {
  const gm = await gmAt(table);
  const { game, ledger } = STORED.get(`table:${table}`);
  expect(await gm.tables.read(table)).toMatchObject({ game, metadata: ledger });
  expect(await gm.journal()).toHaveLength(STORED.get(`revision:${table}`));
  await gm.run(...ledger.history.undo.map(() => '/undo'));
  expect((await gm.game()).ships).toEqual([]);
  await gm.run(...ledger.history.undo.map(() => '/redo'));
  expect(await gm.game()).toMatchObject(game);
});

test('a course under way is flown to its end', async () => {
  const gm = await gmAt('aces');
  await gm.as('bob').run('/fire Kestrel within:2 weapons:none');
  expect((await gm.run('/turn next step:turn', '/map show')).plain).toContain('Kestrel · 1306 · A');
});

test('the exported table and charts import whole', async () => {
  const gm = await gmAt('new');
  const { game } = JSON.parse(read('table.json'));
  await gm.upload('table import', read('table.json'));
  expect(await gm.game()).toMatchObject(game);
  const elsewhere = gm.at('other', 'another-server');
  await elsewhere.upload('weapon import', read('charts.csv'));
  expect((await elsewhere.game()).charts).toMatchObject([{ name: 'lance', brackets: game.charts[0].brackets }]);
});

test("the stored fleet loads, and a new ship can mount the server's chart", async () => {
  const gm = await gmAt('new');
  await gm.run('/fleet load name:Home Guard');
  expect((await gm.stats('Kestrel')).weapons).toBe('3xbeam(FA)+2xlance(FA/L)');
  await gm.at('other').run('/ship add Merlin stats:weapons=lance(RA)');
});

test('the campaign opens whole', async () => {
  const { version: _, ...record } = STORED.get('campaign:war:now');
  expect(await storedRecord(await gmAt('war'))).toMatchObject(record);
});
