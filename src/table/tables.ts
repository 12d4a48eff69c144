import { setImmediate as nextTick, setTimeout as pause } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Game } from '../rules/game.js';
import { RevisionConflict } from '../store/adapter.js';
import { type Commit, type Store, UnreadableValue } from '../store/store.js';
import { entrySchema, type Logged } from './journal.js';
import {
  checkStorable,
  formatRecord,
  type Ledger,
  parseStored,
  parseTable,
  type Table,
  UnusableRecord,
} from './record.js';

/** Every conflict means that another process committed, so the table as a whole always makes progress. */
const COMMIT_ATTEMPTS = 20;
/** Without a random pause, a process that retries in step with a busy one can lose every time. */
const LONGEST_PAUSE_MS = 20;
const ENTRIES_AT_A_STRETCH = 50;

/** The store failed. After a failed `write` the commit may still have landed; `busy` wrote nothing. */
export class StoreFailure extends Error {
  readonly during: 'read' | 'write' | 'busy';

  constructor(during: StoreFailure['during'], cause: unknown) {
    super(`the store failed (${during})`, { cause });
    this.during = during;
  }
}

const keys = {
  revision: (id: string): string => `revision:${id}`,
  record: (id: string): string => `table:${id}`,
  journal: (id: string): string => `journal:${id}:`,
  entry: (id: string, revision: number): string => `journal:${id}:${String(revision).padStart(10, '0')}`,
};

/** Every table's record and journal, with a queue for each table. */
export class Tables {
  readonly #store: Store;
  readonly #queues = new Map<string, { limit: LimitFunction; waiting: number }>();

  constructor(store: Store) {
    this.#store = store;
  }

  async read(id: string): Promise<Table> {
    // The revision is read first: if another process commits in between, it is too old and our commit is turned away.
    const revision = await this.#reading(() => this.#store.get(keys.revision(id)));
    return parseTable(id, revision, await this.#reading(() => this.#store.get(keys.record(id))));
  }

  /** Runs `work` in its turn on a fresh read, and again if another process commits first. */
  async inTurn<Result>(id: string, work: (table: Table) => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(id) ?? { limit: pLimit(1), waiting: 0 };
    this.#queues.set(id, queue);
    queue.waiting++;
    try {
      return await queue.limit(() => this.#untilCommitted(id, work));
    } finally {
      if (--queue.waiting === 0) this.#queues.delete(id);
    }
  }

  /** Writes the new state and its journal entries together, durably: the action's own, and any that it amends. */
  async commit(table: Table, game: Game, ledger: Ledger, entries: readonly Logged[]): Promise<void> {
    checkStorable(table.game, game);
    const writes = [
      { key: keys.record(table.id), value: formatRecord(game, ledger) },
      ...entries.map(({ revision, ...entry }) => ({ key: keys.entry(table.id, revision), value: entry })),
    ];
    await this.#write(table, { writes, deletes: [] });
  }

  /** Deletes all but the revision counter. */
  async erase(table: Table): Promise<void> {
    const entries = await this.#reading(() => this.#store.scan(keys.journal(table.id)));
    await this.#write(table, { writes: [], deletes: [keys.record(table.id), ...entries] });
  }

  async entry({ id }: Table, revision: number): Promise<Logged | undefined> {
    const stored = await this.#reading(() => this.#store.get(keys.entry(id, revision)));
    return stored === undefined ? undefined : { ...parseStored(entrySchema, stored), revision };
  }

  /** The entries above the revision `after`, oldest first. */
  async *journal(table: Table, after = 0, until = table.revision): AsyncGenerator<Logged> {
    for (let revision = Math.max(after, table.ledger.since) + 1; revision <= until; revision++) {
      const entry = await this.entry(table, revision);
      if (entry) yield entry;
      // SQLite answers at once, so a long read has to stand aside for other tables itself.
      if (revision % ENTRIES_AT_A_STRETCH === 0) await nextTick();
    }
  }

  async #untilCommitted<Result>(id: string, work: (table: Table) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(await this.read(id));
      } catch (error) {
        if (!(error instanceof RevisionConflict)) throw error;
        if (attempt === COMMIT_ATTEMPTS) throw new StoreFailure('busy', error);
        await pause(Math.random() * LONGEST_PAUSE_MS);
      }
    }
  }

  async #reading<Result>(read: () => Promise<Result>): Promise<Result> {
    try {
      return await read();
    } catch (error) {
      throw error instanceof UnreadableValue
        ? new UnusableRecord('damaged', error.message)
        : new StoreFailure('read', error);
    }
  }

  async #write({ id, revision }: Table, changes: Omit<Commit, 'revision'>): Promise<void> {
    try {
      await this.#store.commit({ revision: { key: keys.revision(id), seen: revision }, ...changes });
    } catch (error) {
      throw error instanceof RevisionConflict ? error : new StoreFailure('write', error);
    }
  }
}
