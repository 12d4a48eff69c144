import { EventEmitter } from 'node:events';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { StoredData } from 'keyv';
import { type Adapter, DELETED, GUARD, type RawEntry, RevisionConflict } from './adapter.js';

/** How long to wait for another process's lock. */
const LOCK_WAIT_MS = 5000;
const RETRY_MS = 5;

/** SQLite's own wait would hold the event loop, and with it every other table's deadline. */
async function whenUnlocked<Result>(work: () => Result): Promise<Result> {
  const giveUpAt = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const locked = error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!locked || Date.now() >= giveUpAt) throw error;
      await pause(RETRY_MS);
    }
  }
}

function openDatabase(path: string): Database.Database {
  if (path !== ':memory:') {
    mkdirSync(dirname(path), { recursive: true });
    // The file holds dice secrets, so a new one is for its owner alone.
    closeSync(openSync(path, 'a', 0o600));
  }
  const database = new Database(path, { timeout: LOCK_WAIT_MS });
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec('CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL)');
  database.pragma('busy_timeout = 0');
  return database;
}

export class SqliteAdapter extends EventEmitter implements Adapter {
  readonly opts = {};
  readonly #database: Database.Database;
  readonly #select: Database.Statement<[string], string>;
  readonly #range: Database.Statement<[string, string], string>;
  readonly #upsert: Database.Statement<[string, string]>;
  readonly #remove: Database.Statement<[string]>;
  readonly #commit: Database.Transaction<(entries: RawEntry[]) => void>;

  constructor(path: string) {
    super();
    const database = openDatabase(path);
    this.#database = database;
    this.#select = database.prepare<[string], string>('SELECT value FROM keyv WHERE key = ?').pluck();
    this.#range = database
      .prepare<[string, string], string>('SELECT key FROM keyv WHERE key >= ? AND key < ? ORDER BY key')
      .pluck();
    this.#upsert = database.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value');
    this.#remove = database.prepare('DELETE FROM keyv WHERE key = ?');
    this.#commit = database.transaction((entries: RawEntry[]) => this.#write(entries));
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await whenUnlocked(() => this.#select.get(key))) as StoredData<Value> | undefined;
  }

  async set(key: string, value: string): Promise<void> {
    this.#upsert.run(key, value);
  }

  async setMany(entries: RawEntry[]): Promise<void> {
    await whenUnlocked(() => this.#commit.immediate(entries));
  }

  async delete(key: string): Promise<boolean> {
    return this.#remove.run(key).changes > 0;
  }

  async clear(): Promise<void> {
    this.#database.exec('DELETE FROM keyv');
  }

  async keys(prefix: string): Promise<string[]> {
    return whenUnlocked(() => this.#range.all(prefix, `${prefix}\u{10ffff}`));
  }

  async disconnect(): Promise<void> {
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
