import { setImmediate as nextTick, setTimeout as pause } from 'node:timers/promises';
import { RevisionConflict, StoreFailure, UnusableRecord, unlessUnusable } from '../store/errors.js';
import { readCounter } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Store } from '../store/store.js';
import { type ActionRecord, type Change, commitOf } from './commit.js';
import { deleteTableData } from './delete.js';
import { extentOf, type LogEntry, readEntry, type Unreadable } from './journal.js';
import { requireRoomForTable } from './listings.js';
import { type Table, tableOf } from './record.js';
import { RecordStore } from './record-store.js';
import { readServer, serverCommit } from './server.js';

/** Every conflict means that another process committed, so the table as a whole always makes progress. */
const COMMIT_ATTEMPTS = 50;
/** Without a random pause, a process that retries in step with a busy one can lose every time. */
const LONGEST_PAUSE_MS = 20;
const ENTRIES_BETWEEN_YIELDS = 50;

/** Every table's record and journal, with a queue for each table. */
export class Tables {
  readonly store: Store;
  readonly #records: RecordStore;
  /** The last work in each queue, for as long as any is waiting. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.store = store;
    this.#records = new RecordStore(store);
  }

  /** A table with nothing stored starts from the defaults of its `server`. A damaged one may be read as empty. */
  async read(id: string, server?: string, evenIfDamaged = false): Promise<Table> {
    const table = await (evenIfDamaged ? this.#readOrPlaceholder(id) : this.#records.read(id));
    const { defaults } =
      table.stored || server === undefined ? { defaults: undefined } : await readServer(this.store, server);
    if (!defaults) return table;
    const { gms, ruleSet, settings } = defaults;
    return { ...table, game: { ...table.game, ruleSet, settings }, metadata: { ...table.metadata, gms } };
  }

  /** Runs `work` in its turn on a fresh read, and again if another process commits first. */
  withTable<Result>(
    id: string,
    server: string | undefined,
    work: (table: Table) => Promise<Result>,
    evenIfDamaged = false,
  ): Promise<Result> {
    return this.queued(id, async () => work(await this.read(id, server, evenIfDamaged)));
  }

  /** As `withTable`, for `work` that does its own reading. */
  queued<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.#inQueue(id, () => this.#untilCommitted(work));
  }

  /** Writes the new state and its journal entries together, durably, with any `others`. */
  async commit(table: Table, change: Change, done: ActionRecord, ...others: Commit[]): Promise<void> {
    const own = await commitOf(this.store, this.#records, table, change, done);
    const parts = [own, ...(change.server ? [serverCommit(change.server)] : []), ...others];
    if (change.other) {
      const { table: other, change: its } = change.other;
      parts.push(await commitOf(this.store, this.#records, other, its, { ...done, parent: other.metadata.parent }));
    }
    const { server } = done;
    if (table.stored || server === undefined) return this.store.commit(...parts);
    // One process serves a server, so its new tables are counted truly if they take turns here.
    return this.#inQueue(KEYS.server(server), async () => {
      await requireRoomForTable(this.store, server, done.player);
      await this.store.commit(...parts);
    });
  }

  /** Deletes all but the revision counters. */
  erase({ id, revision, damaged }: Table, server: string | undefined): Promise<void> {
    return deleteTableData(this.store, { id, server, seen: damaged ? undefined : revision });
  }

  entry({ id }: Table, revision: number): Promise<LogEntry | undefined> {
    return readEntry(this.store, id, revision);
  }

  /** The entries above the revision `after`, oldest first, without those that cannot be read. */
  async *journal(table: Table, after = 0): AsyncGenerator<LogEntry> {
    for await (const entry of this.between(table, after, table.revision)) if (!('unreadable' in entry)) yield entry;
  }

  /** The entries above the revision `after`, as far as `until`. */
  between(table: Table, after: number, until: number): AsyncGenerator<LogEntry | Unreadable> {
    return this.#entries(table, Math.max(after, extentOf(table).after) + 1, until, 1);
  }

  /** The entries from the revision `from` back to the oldest that is kept. */
  latest(table: Table, from = table.revision): AsyncGenerator<LogEntry | Unreadable> {
    return this.#entries(table, Math.min(from, table.revision), extentOf(table).after + 1, -1);
  }

  async *#entries(table: Table, first: number, last: number, step: 1 | -1): AsyncGenerator<LogEntry | Unreadable> {
    for (let revision = first; (last - revision) * step >= 0; revision += step) {
      const entry = await this.entry(table, revision).catch((error: unknown) =>
        error instanceof UnusableRecord ? { revision, unreadable: error } : Promise.reject(error),
      );
      if (entry) yield entry;
      // SQLite answers at once, so a long read has to yield to the event loop itself.
      if (revision % ENTRIES_BETWEEN_YIELDS === 0) await nextTick();
    }
  }

  async #readOrPlaceholder(id: string): Promise<Table> {
    try {
      return await this.#records.read(id);
    } catch (error) {
      if (!(error instanceof UnusableRecord) || error.problem === 'newer') throw error;
      const revision = (await unlessUnusable(readCounter(this.store, KEYS.revision(id)))) ?? 0;
      return { ...tableOf(id, 0, undefined), revision, stored: true, damaged: true };
    }
  }

  async #inQueue<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const ahead = this.#queues.get(name);
    // SQLite answers at once, so a burst at one table would otherwise run through without letting another table in.
    const later = (): Promise<Result> => nextTick().then(work);
    const turn = ahead ? ahead.then(later, later) : Promise.resolve().then(work);
    this.#queues.set(name, turn);
    try {
      return await turn;
    } finally {
      if (this.#queues.get(name) === turn) this.#queues.delete(name);
    }
  }

  async #untilCommitted<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof RevisionConflict)) throw error;
        if (attempt === COMMIT_ATTEMPTS) throw new StoreFailure('busy', error);
        await pause(Math.random() * LONGEST_PAUSE_MS);
      }
    }
  }
}
