import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';

/** How long to wait for another process's lock. */
export const LOCK_WAIT_MS = 5000;
export const RETRY_MS = 5;

/** The size that the write-ahead log shrinks to after a long read or a large commit. It is emptied at half of this. */
const WAL_LIMIT_BYTES = 8 * 1024 * 1024;

export function isLocked(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

/** SQLite's own wait would hold the event loop, and with it every other table's deadline. */
export async function whenUnlocked<Result>(work: () => Result): Promise<Result> {
  const giveUpAt = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error) || Date.now() >= giveUpAt) throw error;
      await pause(RETRY_MS);
    }
  }
}

export function openDatabase(path: string): Database.Database {
  if (path !== ':memory:') {
    mkdirSync(dirname(path), { recursive: true });
    // The file holds dice secrets, so a new one is for its owner alone.
    closeSync(openSync(path, 'a', 0o600));
  }
  const database = new Database(path, { timeout: LOCK_WAIT_MS });
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  // Savepoints keep copies of pages, which would otherwise spill into a temporary file.
  database.pragma('temp_store = MEMORY');
  database.pragma(`journal_size_limit = ${WAL_LIMIT_BYTES}`);
  database.exec('CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL)');
  database.pragma('busy_timeout = 0');
  return database;
}

/** The write-ahead log holds old copies of pages, deleted data among them, until it is emptied. */
export function emptyWal(database: Database.Database): void {
  try {
    database.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // Nothing is lost: the next round tries again, and a failing disk is reported by the commits that it refuses.
  }
}
