import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { RevisionConflict, UnusableRecord } from '../../src/store/errors.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { committer } from '../support/committer.js';
import { scratchFolder } from '../support/folder.js';

function open(path = ':memory:') {
  const adapter = new SqliteAdapter(path);
  const store = new Store(adapter);
  const commit = committer(store);
  return { adapter, store, commit };
}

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
  await expect(store.get('a')).rejects.toMatchObject({ during: 'read', cause: { message: 'disk gone' } });
});

test('a stored null is unreadable, not missing', async () => {
  const { adapter, store } = open();
  await adapter.set('a', 'null');
  await expect(store.get('a')).rejects.toBeInstanceOf(UnusableRecord);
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
