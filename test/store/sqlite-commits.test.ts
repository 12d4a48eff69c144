import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { RevisionConflict } from '../../src/store/errors.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { scratchFolder } from '../support/folder.js';
import { contents } from '../support/table.js';

afterEach(() => vi.useRealTimers());

function open() {
  const path = join(scratchFolder(), 'store.sqlite');
  const adapter = new SqliteAdapter(path);
  const store = new Store(adapter);
  const commit = (table, seen, values, deletes = []) =>
    store.commit({
      revision: { key: `revision:${table}`, seen },
      writes: Object.entries(values).map(([key, value]) => ({ key, value })),
      deletes,
    });
  return { path, adapter, store, commit };
}

/** A frame of the write-ahead log ends a transaction when its second word is not zero: sqlite.org/fileformat.html. */
function transactionsIn(path) {
  const wal = readFileSync(`${path}-wal`);
  let count = 0;
  for (let at = 32; at < wal.length; at += 24 + wal.readUInt32BE(8)) if (wal.readUInt32BE(at + 4) > 0) count++;
  return count;
}

test('commits that arrive together share one transaction, which is written before any resolves', async () => {
  const { path, store, commit } = open();
  const before = transactionsIn(path);
  const seen = await Promise.all(
    Array.from({ length: 50 }, (_, table) => commit(table, 0, { [table]: {} }).then(() => transactionsIn(path))),
  );
  expect(seen).toEqual(Array(50).fill(before + 1));
  expect(await store.scan('revision:')).toHaveLength(50);
  await store.close();
});

test('a conflict or a bad write fails its own commit alone, and leaves no part of it', async () => {
  const { adapter, store, commit } = open();
  const results = await Promise.allSettled([
    commit('a', 0, { first: {} }),
    commit('a', 0, { second: {} }),
    commit('b', 0, { half: {}, broken: undefined }, ['first']),
    commit('c', 0, { last: {} }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
  expect(results[1].reason).toBeInstanceOf(RevisionConflict);
  expect(await contents(adapter)).toEqual({ first: '{}', last: '{}', 'revision:a': '1', 'revision:c': '1' });
  await store.close();
});

test('closing waits for a commit that is waiting for a lock', async () => {
  const { path, adapter } = open();
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  const settled = Promise.all([adapter.setMany([{ key: 'a', value: '{}' }]), adapter.disconnect()]);
  setTimeout(() => other.exec('COMMIT'), 20);
  await settled;
  expect(other.prepare('SELECT key FROM keyv').pluck().all()).toEqual(['a']);
  other.close();
});

test('within a minute, deleted and replaced data is in neither the file nor its write-ahead log', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { path, store, commit } = open();
  const holds = () => [path, `${path}-wal`].some((file) => readFileSync(file).includes('Nostromo'));
  await commit('a', 0, { short: { name: 'Nostromo' }, long: { names: 'Nostromo '.repeat(5000) } });
  vi.advanceTimersByTime(60_000);
  await commit('a', 1, { short: {} }, ['long']);
  expect(holds()).toBe(true);
  vi.advanceTimersByTime(60_000);
  expect(holds()).toBe(false);
  await store.close();
});

test('the write-ahead log shrinks again after a long read has made it grow', async () => {
  const { path, store, commit } = open();
  const megabytes = () => statSync(`${path}-wal`).size / 2 ** 20;
  const reader = new Database(path);
  reader.exec('BEGIN; SELECT count(*) FROM keyv');
  for (let seen = 0; seen < 40; seen++) await commit('a', seen, { [seen]: { text: 'x'.repeat(2 ** 20) } });
  expect(megabytes()).toBeGreaterThan(40);
  reader.close();
  await commit('a', 40, {});
  await commit('a', 41, {});
  expect(megabytes()).toBeLessThanOrEqual(32);
  await store.close();
});
