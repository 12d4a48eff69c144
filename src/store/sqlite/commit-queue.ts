import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type Database from 'better-sqlite3';
import type { RawEntry } from '../adapter.js';
import { NotWritten, RevisionConflict } from '../errors.js';
import { isLocked, LOCK_WAIT_MS, RETRY_MS, wroteNothing } from './file.js';

interface QueuedCommit {
  entries: RawEntry[];
  giveUpAt: number;
  resolve: () => void;
  reject: (error: unknown) => void;
}

function notWritten(cause: unknown): NotWritten {
  return new NotWritten((cause as Error).message, { cause });
}

/** Commits that arrive in one turn of the event loop share a transaction and its fsync. Each has a savepoint. */
export class CommitQueue {
  readonly #writeGroup: Database.Transaction<(group: QueuedCommit[]) => Map<QueuedCommit, unknown>>;
  #waiting: QueuedCommit[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: Database.Database, write: (entries: RawEntry[]) => void) {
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
    await nextTurn();
    for (;;) {
      this.#waiting = this.#attempt(this.#waiting);
      if (this.#waiting.length === 0) break;
      await pause(RETRY_MS);
    }
    this.#draining = undefined;
  }

  /** Returns the commits that are still waiting for another process's lock. */
  #attempt(group: QueuedCommit[]): QueuedCommit[] {
    try {
      const failures = this.#writeGroup.immediate(group);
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
