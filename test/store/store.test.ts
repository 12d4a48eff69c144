import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { RevisionConflict } from '../../src/store/adapter.js';
import { SqliteAdapter } from '../../src/store/sqlite.js';
import { Store, UnreadableValue } from '../../src/store/store.js';
import { scratchFolder } from '../support/folder.js';
import { contents } from '../support/table.js';

function open(path = ':memory:') {
  const adapter = new SqliteAdapter(path);
  const store = new Store(adapter);
  const commit = (seen, values, deletes = []) =>
    store.commit({
      revision: { key: 'revision', seen },
      writes: Object.entries(values).map(([key, value]) => ({ key, value })),
      deletes,
    });
  return { adapter, store, commit };
}

test('a commit writes plain JSON, deletes, and adds one to the revision', async () => {
  const { adapter, store, commit } = open();
  await commit(0, { a: { n: 1 }, b: { n: 2 } });
  await commit(1, { a: { n: 3 } }, ['b', 'never-there']);
  expect(await contents(adapter)).toEqual({ a: '{"n":3}', revision: '2' });
  expect(await store.get('a')).toEqual({ n: 3 });
  expect(await store.get('b')).toBeUndefined();
});

test.each([0, 2])('a commit that saw revision %i, where the store has 1, writes nothing', async (seen) => {
  const { adapter, commit } = open();
  await commit(0, { a: {} });
  await expect(commit(seen, { b: {} }, ['a'])).rejects.toBeInstanceOf(RevisionConflict);
  expect(await contents(adapter)).toEqual({ a: '{}', revision: '1' });
});

test('a commit that fails on its last write leaves none of the earlier ones', async () => {
  const { adapter, commit } = open();
  await commit(0, { a: {} });
  await expect(commit(1, { b: {}, broken: undefined }, ['a'])).rejects.toThrow(/NOT NULL/);
  expect(await contents(adapter)).toEqual({ a: '{}', revision: '1' });
});

test('scan gives the keys with a prefix in order, and has no wildcards', async () => {
  const { store, commit } = open();
  await commit(0, { 'j:1:b': {}, 'j:1:a': {}, 'j:1:🚀': {}, 'j:10:a': {}, 'J:1:a': {} });
  expect(await store.scan('j:1:')).toEqual(['j:1:a', 'j:1:b', 'j:1:🚀']);
  expect(await store.scan('j:_:')).toEqual([]);
  expect(await store.scan('%')).toEqual([]);
});

test('a file keeps its data and its revision when it is opened again', async () => {
  const path = join(scratchFolder(), 'new', 'folder', 'store.sqlite');
  const first = open(path);
  await first.commit(0, { a: { name: 'Éclair' } });
  await first.store.close();
  const second = open(path);
  expect(await second.store.get('a')).toEqual({ name: 'Éclair' });
  await expect(second.commit(0, {})).rejects.toBeInstanceOf(RevisionConflict);
  await second.store.close();
});

test.skipIf(process.platform === 'win32')('a new file is for its owner alone', async () => {
  const path = join(scratchFolder(), 'store.sqlite');
  await open(path).store.close();
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('a failed read throws, where stock keyv would report a missing key', async () => {
  const { adapter, store } = open();
  vi.spyOn(adapter, 'get').mockRejectedValue(new Error('disk gone'));
  await expect(store.get('a')).rejects.toThrow('disk gone');
});

test.each(['{"cut":', '', 'null'])('the stored text %j is unreadable, not missing', async (text) => {
  const { adapter, store } = open();
  await adapter.set('a', text);
  await expect(store.get('a')).rejects.toBeInstanceOf(UnreadableValue);
});

test("a commit waits for another process's lock without holding the event loop", async () => {
  const path = join(scratchFolder(), 'store.sqlite');
  const { store, commit } = open(path);
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  // The lock is released by a timer, which could never fire while a commit blocked the thread.
  setTimeout(() => other.exec('COMMIT').close(), 30);
  await commit(0, { a: { n: 1 } });
  expect(await store.get('a')).toEqual({ n: 1 });
  await store.close();
});
