import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatBackup } from '../../src/backup/format.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Tables } from '../../src/table/tables.js';
import { releasedFormat } from '../releases/stored.js';
import { sqliteSite } from '../support/backup.js';
import { scratchFolder } from '../support/folder.js';
import { NO_REDIS, ownRedis } from '../support/redis.js';
import { contents, openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

const FLEET = ['/ship add Kestrel', '/ship add Barge class:sub stats:hull=99', '/ship add Viper class:fighter'];
const HIT = '/ship damage ship:Barge points:1';

/** The same store, in a process that remembers nothing. */
const restarted = ({ adapter, origin }) => seatAt(openHost(adapter), { table: origin.table });
const shipKey = async (seat, name) => `ship:table:${(await seat.ship(name)).id}`;

async function keysChangedBy(seat, line) {
  const before = await contents(seat.adapter);
  await seat.run(line);
  const after = await contents(seat.adapter);
  return Object.keys({ ...before, ...after })
    .filter((key) => /^(ship|roster):/.test(key) && before[key] !== after[key])
    .sort();
}

test('an action stores only the ships that it changed, and the roster only if they come or go', async () => {
  const gm = await tableWith(...FLEET);
  const barge = await shipKey(gm, 'Barge');
  expect(await keysChangedBy(gm, '/roll 2d6')).toEqual([]);
  expect(await keysChangedBy(gm, HIT)).toEqual([barge]);
  expect(await keysChangedBy(gm, '/ship remove Barge')).toEqual(['roster:table', barge]);
  expect(await gm.adapter.get(barge)).toBeUndefined();
  expect(await keysChangedBy(gm, '/undo')).toEqual(['roster:table', barge]);
  expect((await restarted(gm).game()).ships.map(({ name }) => name)).toEqual(['Kestrel', 'Barge', 'Viper']);
});

test('what is remembered is what a restart reads', async () => {
  const gm = await tableWith();
  const play = [HIT, '/ship damage Kestrel points:40 shield:1', '/ship rename Viper name:Ré]}}', '/turn next'];
  for (const line of [...FLEET, ...play, '/ship remove Kestrel', '/undo', '/undo', '/redo', '/ship repair Kestrel']) {
    await gm.run(line);
    expect(await gm.tables.read('table'), line).toEqual(await new Tables(gm.store).read('table'));
  }
});

test('ships are read once, and those of a commit that failed are not remembered', async () => {
  const gm = restarted(await tableWith(...FLEET));
  const kestrel = await gm.ship('Kestrel');
  await gm.run(HIT);
  expect(await gm.ship('Kestrel')).toBe(kestrel);

  gm.adapter.setMany = () => Promise.reject(new Error('disk full'));
  await refusalOf(gm, HIT);
  delete gm.adapter.setMany;
  await restarted(gm).run('/roll 2d6');
  expect((await gm.stats('Barge')).hull).toBe('98/99');
});

test('a store that lost a commit, and came to the same revision by another, is read afresh', async () => {
  const gm = await tableWith(...FLEET);
  const before = await contents(gm.adapter);
  await gm.run(HIT);
  await gm.adapter.setMany(Object.entries(before).map(([key, value]) => ({ key, value })));
  await restarted(gm).run('/ship damage ship:Barge points:7');
  expect((await gm.stats('Barge')).hull).toBe('92/99');
});

describe.each([
  ['a ship cut short', 'Barge', (text) => text.slice(0, -9), 'damaged'],
  ['a ship out of range', 'Barge', (text) => text.replace(/"left":\d+/, '"left":-1'), 'damaged'],
  ['a ship under the wrong key', 'Barge', (text) => text.replace(/"id":"\d+"/, '"id":"100000000000"'), 'damaged'],
  ['a lost ship', 'Barge', () => 'null', 'damaged'],
  ['a lost record', 'table:table', () => 'null', 'damaged'],
  ['a lost roster', 'roster:table', () => 'null', 'damaged'],
  ['a ship listed twice', 'roster:table', (text) => text.replace(/\[("\d+")/, '[$1,$1'), 'damaged'],
  ['a ship from a later format', 'Barge', (text) => text.replace(/"version":\d+/, '"version":999'), 'newer release'],
])('%s', (_, name, spoil, report) => {
  async function spoilt(gm) {
    const key = name.includes(':') ? name : await shipKey(gm, name);
    await gm.adapter.setMany([{ key, value: spoil(await gm.adapter.get(key)) }]);
    return restarted(gm);
  }

  test('is reported, and left as it is', async () => {
    const gm = await spoilt(await tableWith(...FLEET));
    for (const line of ['/ship list', '/roll 2d6']) expect((await refusalOf(gm, line)).plain).toContain(report);
  });

  if (report !== 'damaged') return;

  test('can be deleted with its table', async () => {
    const gm = await spoilt(await tableWith(...FLEET));
    await gm.press(await gm.run('/table delete'), 'Delete everything');
    expect(await gm.adapter.keys('')).toEqual(['revision:table']);
  });

  test('takes its whole table back to the backup, never one ship alone', async () => {
    const site = sqliteSite();
    await site.gm.run(...FLEET);
    const game = await site.gm.game();
    await site.backup();
    await site.gm.run(HIT, '/ship add Merlin');
    await spoilt(site.gm);
    expect(await site.restore()).toContain('Damaged, so put back as backed up: 1 table.');
    expect(await site.gm.game()).toEqual(game);
    expect(await site.adapter.keys('ship:')).toHaveLength(3);
  });
});

test('ships that an earlier release backed up as lone keys fill an empty store, and change no table in play', async () => {
  const [site, empty] = [sqliteSite(), sqliteSite()];
  await site.gm.run(...FLEET);
  const game = await site.gm.game();
  const records = Object.entries(await site.contents());
  const isLone = ([key]) => /^(ship|roster):/.test(key);
  const sections = [
    { owner: { kind: 'table', id: 'table' }, records: new Map(records.filter((record) => !isLone(record))) },
    { owner: undefined, records: new Map(records.filter(isLone)) },
  ];
  await writeFile(site.file, formatBackup(sections, new Date()));
  await site.gm.run(HIT, '/ship add Merlin', '/ship remove Viper');
  const played = await site.contents();
  await site.restore(site.file, { replace: true });
  expect(await site.contents()).toEqual(played);
  await empty.restore(site.file);
  expect(await empty.gm.game()).toEqual(game);

  await site.gm.press(await site.gm.run('/table delete'), 'Delete everything');
  await site.restore();
  expect(await site.adapter.keys('')).toEqual(['revision:table']);
});

test('a table that an earlier release deleted, leaving its ships, stays deleted and starts afresh', async () => {
  const site = sqliteSite();
  await site.gm.run(...FLEET);
  await site.backup();
  const left = Object.entries(await site.contents()).filter(([key]) => /^(ship|roster):/.test(key));
  await site.gm.press(await site.gm.run('/table delete'), 'Delete everything');
  await site.adapter.setMany(left.map(([key, value]) => ({ key, value })));
  expect(await site.restore()).toContain('Left alone, as deleted since the backup: 1 table.');
  await site.gm.run('/ship add Merlin');
  expect(await site.adapter.keys('ship:')).toEqual([await shipKey(site.gm, 'Merlin')]);
});

test('a table that loses a ship while it is remembered can be saved by its export', async () => {
  const gm = await tableWith(...FLEET);
  await gm.adapter.delete(await shipKey(gm, 'Kestrel'));
  await gm.run(HIT);
  const { ships } = await gm.game();
  const { files } = await gm.run('/table export');
  await gm.press(await gm.run('/table delete'), 'Delete everything');
  await gm.upload('table import', files[0].data);
  expect((await restarted(gm).game()).ships).toEqual(ships);
});

const STORES = {
  async SQLite() {
    const path = join(scratchFolder(), 'store.sqlite');
    const adapters = [new SqliteAdapter(path), new SqliteAdapter(path)];
    onTestFinished(() => Promise.all(adapters.map((adapter) => adapter.disconnect())));
    return adapters;
  },
  async Redis() {
    const redis = await ownRedis();
    return [await redis.adapter(), await redis.adapter()];
  },
};

for (const [name, connectTwice] of Object.entries(STORES))
  describe.skipIf(name === 'Redis' && NO_REDIS)(name, () => {
    test("a read sees another process's commit whole, whichever call it lands after", async () => {
      const [writer, reader] = (await connectTwice()).map((adapter) => seatAt(openHost(adapter)));
      let added = 0;
      const add = () => writer.run(`/ship add name:S${added++} class:sub`);
      await add();
      for (const landsAfter of [1, 2, 1, 3, 2]) {
        let calls = 0;
        for (const method of ['get', 'snapshot'])
          reader.adapter[method] = async (...given) => {
            const result = await Object.getPrototypeOf(reader.adapter)[method].apply(reader.adapter, given);
            if (++calls === landsAfter) await add();
            return result;
          };
        const { revision, game, metadata } = await reader.tables.read('table');
        expect([game.ships.length, metadata.history.undo.length]).toEqual([revision, revision]);
      }
      expect(added).toBeGreaterThan(3);
    });

    test('ships that an earlier release left under a table that it restored go at its next action', async () => {
      const [adapter] = await connectTwice();
      const old = [...releasedFormat(2).STORED].map(([key, value]) => ({ key, value: JSON.stringify(value) }));
      const { key } = old.find(({ key, value }) => key.startsWith('table:') && JSON.parse(value).game.ships.length > 0);
      const gm = seatAt(openHost(adapter), { table: key.slice('table:'.length) });
      await adapter.setMany(old);
      const { ships } = await gm.game();
      await gm.run('/ship add name:Latecomer class:sub');
      await adapter.setMany(old);
      await gm.run('/roll 2d6');
      expect(await adapter.keys('ship:')).toHaveLength(ships.length);
      expect((await restarted(gm).game()).ships).toEqual(ships);
    });

    test.each([1, 2, 3])('each table of format %i moves its ships out at its next action', async (version) => {
      const [adapter] = await connectTwice();
      const { STORED } = releasedFormat(version);
      await adapter.setMany([...STORED].map(([key, value]) => ({ key, value: JSON.stringify(value) })));
      const records = [...STORED].filter(([key, { game }]) => key.startsWith('table:') && game.ships?.length > 0);
      expect(records).not.toEqual([]);
      for (const [key, { game }] of records) {
        const table = key.slice('table:'.length);
        const gm = seatAt(openHost(adapter), { table });
        await gm.run('/roll 2d6');
        expect(await adapter.keys(`ship:${table}:`)).toHaveLength(game.ships.length);
        const record = JSON.parse(await adapter.get(key));
        expect([record.version, record.game.ships]).toEqual([3, undefined]);
        expect(await restarted(gm).game()).toMatchObject(game);
      }
    });
  });
