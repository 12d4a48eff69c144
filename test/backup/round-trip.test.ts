import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ownerOf } from '../../src/backup/keys.js';
import { readAllRecords, readOwnedRecords } from '../../src/backup/read-store.js';
import { Scheduler } from '../../src/dispatch/scheduler.js';
import { KEYS } from '../../src/store/keys.js';
import { recordsIn, siteAt, sqliteSite } from '../support/backup.js';
import { NO_REDIS, ownRedis } from '../support/redis.js';
import { storedRecord } from '../warpwar/support/campaign.js';

const RELEASE = new URL('../releases/format-1/', import.meta.url);
const FORMAT_1 = readFileSync(new URL('store.jsonl', RELEASE), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(([key, value]) => ({ key, value: JSON.stringify(value) }));

const ODDITIES = {
  'table:torn': '{"version":1,"ga',
  'revision:torn': '7',
  'channel:server:torn': '{"version":1}',
  'table:future': '{"version":99, "n": 12345678901234567890}',
  'revision:future': '3',
  'campaign:future:now': '{"version":99}',
  'revision:campaign:future': '2',
  'due:00000000000005:future': '{}',
  'due:00000000000009:table': '{}',
  'journal:orphan:0000000004': '{}',
  'revision:orphan': '4',
  'presence:quiet': '{"version":1,"bot":"1"}',
  'revision:server:quiet': '0',
  'revision:deleted': '12',
  'unheard-of:é\n"🚀': 'two\nlines\u2028and\r\0',
};

async function busySite() {
  const site = sqliteSite();
  await site.adapter.setMany(FORMAT_1);
  await site.gm.run('/ship add Kestrel', '/ship add Raptor', '/undo', '/roll 2d6', '/fleet save name:Picket');
  await site.gm.run('/campaign create deadline:24h', '/campaign start');
  await site.gm.send({ table: 'direct', server: undefined, kind: 'line', line: '/roll d20' });
  await site.adapter.setMany(Object.entries(ODDITIES).map(([key, value]) => ({ key, value })));
  return site;
}

test('a backup holds every key as it is stored, and restores to the same', async () => {
  const [from, to] = [await busySite(), sqliteSite()];
  const before = await from.contents();
  expect(recordsIn(await from.backup())).toEqual(before);
  expect(await from.contents()).toEqual(before);
  expect(await to.restore(from.file)).toContain('a new and empty store');
  expect(await to.contents()).toEqual(before);
  expect(await to.restore(from.file)).not.toContain('Restored:');
  expect(await to.contents()).toEqual(before);
});

test.skipIf(NO_REDIS)('SQLite to Redis and back changes no key', async () => {
  const redis = await ownRedis();
  const [first, middle, last] = [await busySite(), siteAt(redis.url, await redis.adapter()), sqliteSite()];
  await expect(middle.backup()).rejects.toThrow(`The store at ${redis.url} is empty`);
  await middle.restore(await first.backup());
  expect(await middle.contents()).toEqual(await first.contents());
  await last.restore(await middle.backup());
  expect(await last.contents()).toEqual(await first.contents());
});

test('a backup in the first format restores the store that it was made of, which can be undone to its start', async () => {
  const site = sqliteSite();
  await site.restore(fileURLToPath(new URL('../releases/backup-1.jsonl', import.meta.url)));
  expect(await site.contents()).toEqual(Object.fromEntries(FORMAT_1.map(({ key, value }) => [key, value])));
  const gm = site.gm.at('aces');
  while (!(await gm.say('/undo')).refused);
  expect((await gm.game()).ships).toEqual([]);
});

test('a deadline that passed after the backup is kept by the restored store', async () => {
  const [from, to] = [sqliteSite(), sqliteSite()];
  await from.gm.run('/campaign create deadline:24h', '/campaign start');
  await to.restore(await from.backup());
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  for await (const _ of new Scheduler(to.gm.dispatcher, 'discord').round());
  expect((await storedRecord(to.gm)).campaign.turn).toBe((await storedRecord(from.gm)).campaign.turn + 1);
});

test('every kind of key is read with its table or server', async () => {
  const [table, server] = [
    { kind: 'table', id: 'T' },
    { kind: 'server', id: 'S' },
  ];
  const kinds = {
    revision: [table, 'T'],
    record: [table, 'T'],
    roster: [table, 'T'],
    ships: [table, 'T'],
    ship: [table, 'T', '1'],
    journal: [table, 'T'],
    entry: [table, 'T', 1],
    steps: [table, 'T'],
    step: [table, 'T', 1],
    channel: [table, 'S', 'T'],
    campaignRevision: [table, 'T'],
    campaign: [table, 'T', 'now'],
    due: [table, 1, 'T'],
    presence: [server, 'S'],
    serverRevision: [server, 'S'],
    server: [server, 'S'],
    fleet: [server, 'S', 'F'],
  };
  expect(Object.keys(KEYS).sort()).toEqual([...Object.keys(kinds), 'channelList', 'dueList'].sort());
  const { adapter } = sqliteSite();
  const keys = Object.entries(kinds).map(([kind, [owner, ...given]]) => ({ owner, key: KEYS[kind](...given) }));
  await adapter.setMany(keys.map(({ key }) => ({ key, value: '1' })));
  for (const { owner, key } of keys) {
    expect(ownerOf(key), key).toEqual(owner);
    expect([...(await readOwnedRecords(adapter, owner)).keys()]).toContain(key);
  }
});

test('keys with no counter are carried once, across pages', async () => {
  const { adapter } = sqliteSite();
  const keys = ['campaign:a:now', ...Array.from({ length: 2500 }, (_, n) => KEYS.entry('a', n)), 'table:a'];
  await adapter.setMany(keys.map((key) => ({ key, value: '{}' })));
  const carried = [];
  for await (const { records } of readAllRecords(adapter)) carried.push(...records.keys());
  expect(carried.sort()).toEqual(keys);
});

test('a table that is played between every two reads is copied as it stood at one moment', async () => {
  const { adapter, gm, contents } = sqliteSite();
  await gm.run('/ship add Kestrel', '/campaign create deadline:24h', '/campaign start');
  const moments = [];
  const playedOn = {
    async snapshot(...asked) {
      await gm.run(moments.length % 2 ? '/redo' : '/undo', `/campaign deadline ${moments.length + 1}h`);
      moments.push(await contents());
      return adapter.snapshot(...asked);
    },
  };
  const records = await readOwnedRecords(playedOn, { kind: 'table', id: 'table' });
  expect(moments).toHaveLength(3);
  expect(Object.fromEntries(records)).toEqual(moments.at(-1));
});
