import { EventEmitter } from 'node:events';
import type Database from 'better-sqlite3';
import type { StoredData } from 'keyv';
import { type Adapter, DELETED, GUARD, type RawEntry } from '../adapter.js';
import { RevisionConflict, UnusableRecord } from '../errors.js';
import { CommitQueue } from './commit-queue.js';
import { emptyWal, isCorrupt, openDatabase, whenUnlocked } from './file.js';

const EMPTY_WAL_EVERY_MS = 60_000;

/** A malformed page is permanent, so it is reported as damage and not as a failure to retry. */
function readKey<Value>(key: string, read: () => Value): Promise<Value> {
  return whenUnlocked(read).catch((error: unknown) => {
    throw isCorrupt(error)
      ? new UnusableRecord('damaged', `${key}: its page of the database file is malformed`)
      : error;
  });
}

export class SqliteAdapter extends EventEmitter implements Adapter {
  readonly opts = {};
  readonly #database: Database.Database;
  readonly #select: Database.Statement<[string], string>;
  readonly #range: Database.Statement<[string, string], string>;
  readonly #after: Database.Statement<[string, number], string>;
  readonly #entries: Database.Statement<[string, string], RawEntry>;
  readonly #upsert: Database.Statement<[string, string]>;
  readonly #remove: Database.Statement<[string]>;
  readonly #commits: CommitQueue;
  readonly #emptying: NodeJS.Timeout;

  constructor(path: string) {
    super();
    const database = openDatabase(path);
    this.#database = database;
    this.#select = database.prepare<[string], string>('SELECT value FROM keyv WHERE key = ?').pluck();
    this.#range = database
      .prepare<[string, string], string>('SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key')
      .pluck();
    this.#after = database
      .prepare<[string, number], string>('SELECT key FROM keyv WHERE key > ? ORDER BY key LIMIT ?')
      .pluck();
    this.#entries = database.prepare(
      'SELECT key, CAST(value AS TEXT) AS value FROM keyv WHERE key BETWEEN ? AND ? ORDER BY key',
    );
    this.#upsert = database.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value');
    this.#remove = database.prepare('DELETE FROM keyv WHERE key = ?');
    this.#commits = new CommitQueue(database, (entries) => this.#write(entries));
    this.#emptying = setInterval(() => emptyWal(database), EMPTY_WAL_EVERY_MS).unref();
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await readKey(key, () => this.#select.get(key))) as StoredData<Value> | undefined;
  }

  async set(key: string, value: string): Promise<void> {
    this.#upsert.run(key, value);
  }

  setMany(entries: RawEntry[]): Promise<void> {
    return this.#commits.add(entries);
  }

  async delete(key: string): Promise<boolean> {
    return this.#remove.run(key).changes > 0;
  }

  async clear(): Promise<void> {
    this.#database.exec('DELETE FROM keyv');
  }

  async keys(prefix: string): Promise<string[]> {
    return readKey(prefix, () => this.#range.all(prefix, `${prefix}\u{10ffff}`));
  }

  keysAfter(key: string, count: number): Promise<string[]> {
    return whenUnlocked(() => this.#after.all(key, count));
  }

  snapshot(keys: string[], prefixes: string[]): Promise<RawEntry[]> {
    const read = this.#database.transaction(() => [
      ...keys.flatMap((key) => this.#entries.all(key, key)),
      ...prefixes.flatMap((prefix) => this.#entries.all(prefix, `${prefix}\u{10ffff}`)),
    ]);
    return whenUnlocked(read);
  }

  async disconnect(): Promise<void> {
    await this.#commits.drained();
    clearInterval(this.#emptying);
    this.#database.close();
  }

  #write(entries: RawEntry[]): void {
    for (const { key, value } of entries) {
      if (key.startsWith(GUARD)) {
        if ((this.#select.get(key.slice(GUARD.length)) ?? '0') !== value) throw new RevisionConflict();
      } else if (value === DELETED) this.#remove.run(key);
      else this.#upsert.run(key, value);
    }
  }
}
