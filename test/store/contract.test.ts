import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../src/dispatch/scheduler.js';
import { RevisionConflict, UnusableRecord } from '../../src/store/errors.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { scratchFolder } from '../support/folder.js';
import { NO_REDIS, ownRedis } from '../support/redis.js';
import { contents, openHost, seatAt } from '../support/table.js';
import { storedRecord } from '../warpwar/support/campaign.js';

/** Each makes an empty store, and gives a function that opens a connection to it. */
const STORES = {
  async SQLite() {
    const path = join(scratchFolder(), 'store.sqlite');
    return async () => {
      const adapter = new SqliteAdapter(path);
      onTestFinished(() => adapter.disconnect());
      return adapter;
    };
  },
  async Redis() {
    const redis = await ownRedis();
    return () => redis.adapter();
  },
};

function part(seen, values = {}, deletes = [], key = 'revision') {
  return { revision: { key, seen }, writes: Object.entries(values).map(([key, value]) => ({ key, value })), deletes };
}

const empties = (keys) => Object.fromEntries(keys.map((key) => [key, {}]));

for (const [name, create] of Object.entries(STORES))
  describe.skipIf(name === 'Redis' && NO_REDIS)(name, () => {
    async function open() {
      const connect = await create();
      const adapter = await connect();
      return { connect, adapter, store: new Store(adapter) };
    }

    test('a commit writes plain JSON, deletes, and adds one to the revision', async () => {
      const { adapter, store } = await open();
      await store.commit(part(0, { a: { n: 1 }, b: { n: 2 } }));
      await store.commit(part(1, { a: { n: 3 } }, ['b', 'never-there']));
      expect(await contents(adapter)).toEqual({ a: '{"n":3}', revision: '2' });
      expect(await store.get('a')).toEqual({ n: 3 });
      expect(await store.get('b')).toBeUndefined();
    });

    test('keys are listed a page at a time, and a snapshot gives exact keys and prefixes as stored', async () => {
      const { adapter } = await open();
      for (const key of ['a', 'a:1', 'a:é', 'ab', 'b']) await adapter.set(key, `{not ${key}`);
      expect(await adapter.keysAfter('', 2)).toEqual(['a', 'a:1']);
      expect(await adapter.keysAfter('a:1', 9)).toEqual(['a:é', 'ab', 'b']);
      expect(await adapter.snapshot(['b', 'a', 'missing'], ['a:', 'c:'])).toEqual(
        ['b', 'a', 'a:1', 'a:é'].map((key) => ({ key, value: `{not ${key}` })),
      );
    });

    test('the last word on a key stands', async () => {
      const { adapter, store } = await open();
      await store.commit(part(0, { a: { n: 1 }, b: {} }, ['a']), part(0, {}, ['b'], 'other'));
      expect(await contents(adapter)).toEqual({ a: '{"n":1}', other: '1', revision: '1' });
    });

    test.each([0, 2])('a commit that saw revision %i, where the store has 1, writes nothing', async (seen) => {
      const { adapter, store } = await open();
      await store.commit(part(0, { a: {} }));
      await expect(store.commit(part(seen, { b: {} }, ['a']))).rejects.toBeInstanceOf(RevisionConflict);
      expect(await contents(adapter)).toEqual({ a: '{}', revision: '1' });
    });

    test('a commit that fails on its last write leaves none of the earlier ones', async () => {
      const { adapter, store } = await open();
      await store.commit(part(0, { a: {} }));
      await expect(store.commit(part(1, { b: {}, broken: undefined }, ['a']))).rejects.toThrow();
      expect(await contents(adapter)).toEqual({ a: '{}', revision: '1' });
    });

    test.each([0, 1, 2])('of three guards, a stale one in place %i stops all three parts', async (stale) => {
      const { adapter, store } = await open();
      const parts = (wrong) => [0, 1, 2].map((n) => part(n === wrong ? 1 : 0, { [`v${n}`]: {} }, [], `r${n}`));
      await expect(store.commit(...parts(stale))).rejects.toBeInstanceOf(RevisionConflict);
      expect(await contents(adapter)).toEqual({});
      await store.commit(...parts());
      expect(await contents(adapter)).toEqual({ r0: '1', r1: '1', r2: '1', v0: '{}', v1: '{}', v2: '{}' });
    });

    test('a guard sees the earlier parts of its own commit', async () => {
      const { adapter, store } = await open();
      await expect(store.commit(part(0), part(0))).rejects.toBeInstanceOf(RevisionConflict);
      await store.commit(part(0), part(1));
      expect(await contents(adapter)).toEqual({ revision: '2' });
    });

    test('of two connections that saw the same revision, exactly one lands', async () => {
      const { connect, store } = await open();
      const stores = [store, new Store(await connect())];
      for (let seen = 0; seen < 10; seen++) {
        const results = await Promise.allSettled(stores.map((each, by) => each.commit(part(seen, { a: { by } }))));
        const by = results.findIndex(({ status }) => status === 'fulfilled');
        expect(results[1 - by].reason).toBeInstanceOf(RevisionConflict);
        expect(await stores[1 - by].get('a')).toEqual({ by });
      }
    });

    test('scan gives the keys with a prefix in order of code point, and has no wildcards', async () => {
      const { store } = await open();
      // JavaScript's own order would put U+1F680 before U+FF5E.
      const ordered = ['', '10', '9', 'Z', 'a', 'a b', 'z', 'É', 'é', '星', '～', '🚀'].map((end) => `j:1:${end}`);
      await store.commit(part(0, empties([...ordered.toReversed(), 'j:1', 'j:1;', 'j:10:a', 'J:1:a'])));
      expect(await store.scan('j:1:')).toEqual(ordered);
      expect(await store.scan('j:1:星')).toEqual(['j:1:星']);
      for (const prefix of ['j:_:', '%', '*', 'j:?', '[j]', '(', '+', '-'])
        expect(await store.scan(prefix)).toEqual([]);
    });

    test('keys come a page at a time, and a snapshot has the keys named and then each prefix', async () => {
      const { adapter, store } = await open();
      await store.commit(part(0, { 'a:1': { n: 1 }, 'a:é': { n: 2 }, b: {}, bb: {} }));
      expect(await adapter.keysAfter('', 2)).toEqual(['a:1', 'a:é']);
      expect(await adapter.keysAfter('a:é', 9)).toEqual(['b', 'bb', 'revision']);
      expect(await adapter.snapshot(['b', 'missing'], ['a:', 'none:'])).toEqual([
        { key: 'b', value: '{}' },
        { key: 'a:1', value: '{"n":1}' },
        { key: 'a:é', value: '{"n":2}' },
      ]);
    });

    test('a value of 8 MB, and text of any kind, come back whole', async () => {
      const { store } = await open();
      const value = { big: 'é🚀ab'.repeat(1_000_000), odd: '\0\r\n\ud800"\\ null' };
      await store.commit(part(0, { a: value }));
      expect(JSON.stringify(await store.get('a')) === JSON.stringify(value)).toBe(true);
    });

    test('50,000 keys are written in one commit, and deleted in one', async () => {
      const { adapter, store } = await open();
      const keys = Array.from({ length: 50_000 }, (_, n) => `j:${String(n).padStart(5, '0')}`);
      await store.commit(part(0, empties(keys)));
      expect((await store.scan('j:')).join() === keys.join()).toBe(true);
      await store.commit(part(1, {}, keys));
      expect(await contents(adapter)).toEqual({ revision: '2' });
      expect(await store.get('j:49999')).toBeUndefined();
    });

    test.each(['{"cut":', ''])('the stored text %j is unreadable, not missing', async (text) => {
      const { adapter, store } = await open();
      await adapter.set('a', text);
      await expect(store.get('a')).rejects.toBeInstanceOf(UnusableRecord);
    });

    test("keyv's own set, delete and clear keep the list of keys true", async () => {
      const { adapter } = await open();
      for (const key of ['a', 'b']) await adapter.set(key, '1');
      expect([await adapter.delete('a'), await adapter.delete('a')]).toEqual([true, false]);
      expect(await adapter.keys('')).toEqual(['b']);
      await adapter.clear();
      expect([await adapter.keys(''), await adapter.get('b')]).toEqual([[], undefined]);
    });

    test('a table is played from two connections at once, undone and deleted', async () => {
      const { connect, adapter } = await open();
      const seats = [seatAt(openHost(adapter)), seatAt(openHost(await connect()))];
      const names = ['Ash', 'Birch', 'Cedar', 'Damson', 'Elm', 'Fir'];
      await Promise.all(names.map((name, n) => seats[n % 2].run(`/ship add ${name}`)));
      await seats[0].run('/ship add Éclair');
      await seats[1].run('/undo');
      expect((await seats[0].game()).ships.map(({ name }) => name).sort()).toEqual(names);
      expect(await seats[0].journal()).toHaveLength(8);
      const asked = await seats[0].run('/table delete');
      await seats[1].press(asked, asked.labels[0]);
      expect((await adapter.keys('')).filter((key) => /^(table|journal):/.test(key))).toEqual([]);
    });

    test("a campaign's deadline is kept by another connection, once", async () => {
      const { connect, adapter } = await open();
      const gm = seatAt(openHost(adapter));
      await gm.run('/campaign create deadline:24h', '/campaign start');
      const schedulers = [adapter, await connect()].map((each) => new Scheduler(openHost(each).dispatcher, 'discord'));
      const round = async (scheduler) => {
        const told = [];
        for await (const { notices } of scheduler.round()) told.push(...notices);
        return told;
      };
      expect(await round(schedulers[1])).toEqual([]);
      const { turn } = (await storedRecord(gm)).campaign;
      vi.setSystemTime(Date.now() + 25 * 3_600_000);
      onTestFinished(() => vi.useRealTimers());
      expect((await Promise.all(schedulers.map(round))).flat()).toHaveLength(1);
      expect((await storedRecord(gm)).campaign.turn).toBe(turn + 1);
      expect(await adapter.keys('due:')).toHaveLength(1);
    });
  });
