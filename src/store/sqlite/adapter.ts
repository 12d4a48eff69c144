import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type Database from 'better-sqlite3';
import type { StoredData } from 'keyv';
import type { Logger } from 'pino';
import { type Adapter, DELETED, GUARD, type RawEntry } from '../adapter.js';
import { NotWritten, RevisionConflict, UnusableRecord } from '../errors.js';
import {
  emptyWal,
  isCorrupt,
  isLocked,
  LOCK_WAIT_MS,
  openDatabase,
  RETRY_MS,
  whenUnlocked,
  wroteNothing,
} from './file.js';
import { FileWatch } from './watch.js';

interface QueuedCommit {
  entries: RawEntry[];
  giveUpAt: number;
  resolve: () => void;
  reject: (error: unknown) => void;
}

function notWritten(cause: unknown): NotWritten {
  return new NotWritten((cause as Error).message, { cause });
}

/** A transaction waits for this many turns of the event loop at most, until one brings no new commit. */
const MOST_TURNS_GATHERED = 5;

/** Commits that arrive together share a transaction and its fsync. Each has a savepoint. */
class CommitQueue {
  readonly #writeGroup: Database.Transaction<(group: QueuedCommit[]) => Map<QueuedCommit, unknown>>;
  readonly #files: FileWatch;
  #waiting: QueuedCommit[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: Database.Database, files: FileWatch, write: (entries: RawEntry[]) => void) {
    this.#files = files;
    const writeOne = database.transaction(write);
    this.#writeGroup = database.transaction((group: QueuedCommit[]) => {
      const failures = new Map<QueuedCommit, unknown>();
      for (const commit of group) {
        try {
          writeOne(commit.entries);
        } catch (error) {
          // Some errors, such as a full disk, roll back the whole transaction.
          if (!database.inTransaction) throw error;
          failures.set(commit, error instanceof RevisionConflict ? error : notWritten(error));
        }
      }
      return failures;
    });
  }

  /** Resolves once the entries are durable. */
  add(entries: RawEntry[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ entries, giveUpAt: Date.now() + LOCK_WAIT_MS, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once no commit is waiting. */
  async drained(): Promise<void> {
    while (this.#draining) await this.#draining;
  }

  async #drain(): Promise<void> {
    for (let turn = 0, seen = 0; turn < MOST_TURNS_GATHERED; turn++) {
      await nextTurn();
      if (this.#waiting.length === seen) break;
      seen = this.#waiting.length;
    }
    for (;;) {
      this.#waiting = this.#attempt(this.#waiting);
      if (this.#waiting.length === 0) break;
      await pause(RETRY_MS);
    }
    this.#draining = undefined;
  }

  /** Returns the commits that are still waiting for another process's lock. */
  #attempt(group: QueuedCommit[]): QueuedCommit[] {
    if (this.#files.check()) {
      for (const commit of group) commit.reject(notWritten(this.#files.fault));
      return [];
    }
    try {
      const failures = this.#writeGroup.immediate(group);
      // A file that went during the transaction may have taken it along.
      if (this.#files.check()) throw this.#files.fault;
      for (const commit of group) {
        if (failures.has(commit)) commit.reject(failures.get(commit));
        else commit.resolve();
      }
      return [];
    } catch (error) {
      const now = Date.now();
      const mayWait = ({ giveUpAt }: QueuedCommit): boolean => isLocked(error) && now < giveUpAt;
      const failure = wroteNothing(error) ? notWritten(error) : error;
      for (const commit of group) if (!mayWait(commit)) commit.reject(failure);
      return group.filter(mayWait);
    }
  }
}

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
  readonly #snapshot: (keys: string[], prefixes: string[]) => RawEntry[];
  readonly #upsert: Database.Statement<[string, string]>;
  readonly #remove: Database.Statement<[string]>;
  readonly #files: FileWatch;
  readonly #commits: CommitQueue;
  readonly #emptying: NodeJS.Timeout;

  constructor(path: string, log?: Logger) {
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
    const entries = database.prepare<[string, string], RawEntry>(
      'SELECT key, CAST(value AS TEXT) AS value FROM keyv WHERE key BETWEEN ? AND ? ORDER BY key',
    );
    this.#snapshot = database.transaction((keys: string[], prefixes: string[]) => [
      ...keys.flatMap((key) => entries.all(key, key)),
      ...prefixes.flatMap((prefix) => entries.all(prefix, `${prefix}\u{10ffff}`)),
    ]);
    this.#upsert = database.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value');
    this.#remove = database.prepare('DELETE FROM keyv WHERE key = ?');
    this.#files = new FileWatch(database, log);
    this.#commits = new CommitQueue(database, this.#files, (entries) => this.#write(entries));
    this.#emptying = setInterval(() => emptyWal(database), EMPTY_WAL_EVERY_MS).unref();
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    if (this.#files.fault) throw this.#files.fault;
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
    if (this.#files.fault) throw this.#files.fault;
    return readKey(prefix, () => this.#range.all(prefix, `${prefix}\u{10ffff}`));
  }

  keysAfter(key: string, count: number): Promise<string[]> {
    return whenUnlocked(() => this.#after.all(key, count));
  }

  async snapshot(keys: string[], prefixes: string[]): Promise<RawEntry[]> {
    if (this.#files.fault) throw this.#files.fault;
    return readKey([...keys, ...prefixes].join(' or '), () => this.#snapshot(keys, prefixes));
  }

  async disconnect(): Promise<void> {
    await this.#commits.drained();
    clearInterval(this.#emptying);
    this.#files.stop();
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
