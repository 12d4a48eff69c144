import { setImmediate as nextTick, setTimeout as pause } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Game } from '../rules/game.js';
import { RevisionConflict } from '../store/adapter.js';
import type { Commit, Store } from '../store/store.js';
import { Cabinet } from './campaign/cabinet.js';
import { entrySchema, type Logged } from './journal.js';
import { checkStorable, formatRecord, type Ledger, parseStored, parseTable, type Table } from './record.js';
import { readServer, type ServerChange, serverCommit } from './server.js';
import { KEYS, Storage, StoreFailure } from './storage.js';

/** Every conflict means that another process committed, so the table as a whole always makes progress. */
const COMMIT_ATTEMPTS = 20;
/** Without a random pause, a process that retries in step with a busy one can lose every time. */
const LONGEST_PAUSE_MS = 20;
const ENTRIES_AT_A_STRETCH = 50;

/** An action's whole effect on the store. */
export interface Deed {
  game: Game;
  ledger: Ledger;
  /** The action's own journal entry, and any that it amends. */
  entries: readonly Logged[];
  server?: ServerChange | undefined;
}

/** Every table's record and journal, with a queue for each table. */
export class Tables {
  readonly storage: Storage;
  readonly #queues = new Map<string, { limit: LimitFunction; waiting: number }>();

  constructor(store: Store) {
    this.storage = new Storage(store);
  }

  /** A table with nothing stored starts from the defaults of its `server`. */
  async read(id: string, server?: string): Promise<Table> {
    // The revision is read first: if another process commits in between, it is too old and our commit is turned away.
    const revision = await this.storage.get(KEYS.revision(id));
    const table = parseTable(id, revision, await this.storage.get(KEYS.record(id)));
    const { defaults } =
      table.stored || server === undefined ? { defaults: undefined } : await readServer(this.storage, server);
    if (!defaults) return table;
    const { gms, ruleSet, settings } = defaults;
    return { ...table, game: { ...table.game, ruleSet, settings }, ledger: { ...table.ledger, gms } };
  }

  /** Runs `work` in its turn on a fresh read, and again if another process commits first. */
  async inTurn<Result>(
    id: string,
    server: string | undefined,
    work: (table: Table) => Promise<Result>,
  ): Promise<Result> {
    const queue = this.#queues.get(id) ?? { limit: pLimit(1), waiting: 0 };
    this.#queues.set(id, queue);
    queue.waiting++;
    try {
      return await queue.limit(() => this.#untilCommitted(async () => work(await this.read(id, server))));
    } finally {
      if (--queue.waiting === 0) this.#queues.delete(id);
    }
  }

  /** Writes the new state and its journal entries together, durably, with any `others`. */
  async commit(
    { id, revision, game: before }: Table,
    { game, ledger, entries, server }: Deed,
    ...others: Commit[]
  ): Promise<void> {
    checkStorable(before, game);
    const writes = [
      { key: KEYS.record(id), value: formatRecord(game, ledger) },
      ...entries.map(({ revision, ...entry }) => ({ key: KEYS.entry(id, revision), value: entry })),
    ];
    const own = { revision: { key: KEYS.revision(id), seen: revision }, writes, deletes: [] };
    await this.storage.commit(own, ...(server ? [serverCommit(server)] : []), ...others);
  }

  /** Deletes all but the revision counters. */
  async erase({ id, revision }: Table): Promise<void> {
    const campaign = await new Cabinet(this.storage, id).erasure();
    const deletes = [KEYS.record(id), ...(await this.storage.scan(KEYS.journal(id)))];
    const own = { revision: { key: KEYS.revision(id), seen: revision }, writes: [], deletes };
    await this.storage.commit(own, ...(campaign ? [campaign] : []));
  }

  async entry({ id }: Table, revision: number): Promise<Logged | undefined> {
    const stored = await this.storage.get(KEYS.entry(id, revision));
    return stored === undefined ? undefined : { ...parseStored(entrySchema, stored), revision };
  }

  /** The entries above the revision `after`, oldest first. */
  journal(table: Table, after = 0, until = table.revision): AsyncGenerator<Logged> {
    return this.#entries(table, Math.max(after, table.ledger.since) + 1, until, 1);
  }

  /** The entries from the revision `from` back to the first. */
  latest(table: Table, from = table.revision): AsyncGenerator<Logged> {
    return this.#entries(table, Math.min(from, table.revision), table.ledger.since + 1, -1);
  }

  async *#entries(table: Table, first: number, last: number, step: 1 | -1): AsyncGenerator<Logged> {
    for (let revision = first; (last - revision) * step >= 0; revision += step) {
      const entry = await this.entry(table, revision);
      if (entry) yield entry;
      // SQLite answers at once, so a long read has to stand aside for other tables itself.
      if (revision % ENTRIES_AT_A_STRETCH === 0) await nextTick();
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
