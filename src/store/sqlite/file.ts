import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { StartupError } from '../../cli/startup-error.js';

/** SQLite's or the system's name for an error, such as `SQLITE_FULL` or `EROFS`. */
function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

export function isCorrupt(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/**
 * A transaction's last write is what commits it, so one that is locked out or fails to write has left nothing. After
 * any other failure, such as that of the fsync, the transaction may be whole on the disk and turn up after a restart.
 */
export function wroteNothing(error: unknown): boolean {
  return isLocked(error) || isCorrupt(error) || /^SQLITE_(READONLY|FULL|CANTOPEN|IOERR_WRITE)/.test(codeOf(error));
}

const OPENING_FAULTS = [
  {
    codes: /^(EROFS|EACCES|EPERM|SQLITE_READONLY)/,
    fault: 'that is read-only',
    fix: 'Let this user write to the file, its -wal and -shm files and their folder, or mount the volume read-write.',
  },
  {
    codes: /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/,
    fault: 'on a disk that is full or failing',
    fix: 'Make room on it, and start again.',
  },
  {
    codes: /^SQLITE_CORRUPT/,
    fault: 'that is damaged',
    fix: 'Move it aside with its -wal and -shm files, and run astrogator restore with your latest backup.',
  },
];

export function explainOpening(error: unknown): StartupError {
  const { fault, fix } = OPENING_FAULTS.find(({ codes }) => codes.test(codeOf(error))) ?? {
    fault: 'that could not be opened',
    fix: 'Point it at an Astrogator store, or at a new file in a folder that this user may write to.',
  };
  return new StartupError(`STORE_URL names a store ${fault} (${(error as Error).message}). ${fix}`);
}

/** How long to wait for another process's lock. */
export const LOCK_WAIT_MS = 5000;
export const RETRY_MS = 5;

/** The size that the write-ahead log shrinks to after a long read or a large commit. Ordinary play keeps it to half. */
const WAL_LIMIT_BYTES = 32 * 1024 * 1024;
/** Four times SQLite's default, so that a busy table's pages are copied to the database once for several actions. */
const CHECKPOINT_PAGES = 4000;

/** Checking reads the whole file, which for a larger one would keep every table waiting at each restart. */
const LARGEST_CHECKED_BYTES = 256 * 1024 * 1024;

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

/** SQLite would open a file that it may not write to, and refuse every commit. */
function prepareFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // The file holds dice secrets, so a new one is for its owner alone.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    try {
      accessSync(file, constants.W_OK);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

function checkIntegrity(database: Database.Database): void {
  if (database.memory || statSync(database.name).size > LARGEST_CHECKED_BYTES) return;
  if (database.pragma('quick_check(1)', { simple: true }) !== 'ok')
    throw new Database.SqliteError('database disk image is malformed', 'SQLITE_CORRUPT');
  database.pragma('shrink_memory');
}

function setUp(database: Database.Database): void {
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('secure_delete = ON');
  // Savepoints keep copies of pages, which would otherwise spill into a temporary file.
  database.pragma('temp_store = MEMORY');
  // In KiB. better-sqlite3's own 16,000 is no faster here, since the system caches the file too.
  database.pragma('cache_size = -2000');
  database.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  database.pragma(`journal_size_limit = ${WAL_LIMIT_BYTES}`);
  database.exec('CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL)');
  database.pragma('busy_timeout = 0');
}

/** Even with a timeout, this fails as locked when two processes make a new file at once. */
export function openDatabase(path: string): Database.Database {
  if (path !== ':memory:') prepareFile(path);
  const database = new Database(path, { timeout: LOCK_WAIT_MS });
  try {
    checkIntegrity(database);
    setUp(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** The write-ahead log holds old copies of pages, deleted data among them, until it is emptied. */
export function emptyWal(database: Database.Database): void {
  try {
    database.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // Nothing is lost: the next round tries again, and a failing disk is reported by the commits that it refuses.
  }
}
