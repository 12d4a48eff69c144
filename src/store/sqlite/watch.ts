import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type Database from 'better-sqlite3';
import type { Logger } from 'pino';
import { emptyWal } from './file.js';

const CHECK_EVERY_MS = 1000;

/** No other file can take these numbers while SQLite has this one open. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

function filesOf({ memory, name }: Database.Database): string[] {
  if (memory) return [];
  // SQLite follows a symbolic link, and keeps its other files beside the target.
  const target = realpathSync(name);
  return [resolve(name), `${target}-wal`, `${target}-shm`];
}

/** Notices when a database's files are no longer at their paths. SQLite would go on writing to them, for nobody to read. */
export class FileWatch {
  /** Why the store cannot be used, as of the last check. */
  fault: Error | undefined;
  readonly #database: Database.Database;
  readonly #log: Logger | undefined;
  readonly #opened: { path: string; identity: string | undefined }[];
  readonly #timer: NodeJS.Timeout;

  constructor(database: Database.Database, log: Logger | undefined) {
    this.#database = database;
    this.#log = log;
    this.#opened = filesOf(database).map((path) => ({ path, identity: identityOf(path) }));
    this.#timer = setInterval(() => this.check(), CHECK_EVERY_MS).unref();
  }

  /** Looks now, and gives the fault if there is one. */
  check(): Error | undefined {
    const gone = this.#opened.find(({ path, identity }) => identityOf(path) !== identity);
    if (gone && !this.fault) {
      this.fault = new Error(`${gone.path} was deleted, moved or replaced while the store was open`);
      this.#log?.error(
        { err: this.fault },
        'a file of the SQLite store is gone, so every action is refused. Move it back, or stop the bot, restore a backup if the database itself is lost, and start again',
      );
      // This saves what a deleted write-ahead log held, and keeps an old one from being applied to a new database.
      emptyWal(this.#database);
    } else if (!gone && this.fault) {
      this.fault = undefined;
      this.#log?.info('the files of the SQLite store are back');
    }
    return this.fault;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
