import { NotWritten, RevisionConflict } from '../store/adapter.js';
import { type Commit, parseValue, type Store, UnreadableValue } from '../store/store.js';
import { UnusableRecord } from './record.js';

/** The store failed. After a failed `write` the commit may still have landed; `refusal` and `busy` wrote nothing. */
export class StoreFailure extends Error {
  readonly during: 'read' | 'write' | 'refusal' | 'busy';

  constructor(during: StoreFailure['during'], cause: unknown) {
    super(`the store failed (${during})`, { cause });
    this.during = during;
  }
}

/** Every key in the store. */
export const KEYS = {
  revision: (table: string): string => `revision:${table}`,
  record: (table: string): string => `table:${table}`,
  journal: (table: string): string => `journal:${table}:`,
  entry: (table: string, revision: number): string => `journal:${table}:${String(revision).padStart(10, '0')}`,
  steps: (table: string): string => `step:${table}:`,
  step: (table: string, revision: number): string => `step:${table}:${String(revision).padStart(10, '0')}`,
  channelList: 'channel:',
  /** A DM is listed under no server. */
  channel: (server: string | undefined, table: string): string => `channel:${server ?? ''}:${table}`,
  presence: (server: string): string => `presence:${server}`,
  serverRevision: (server: string): string => `revision:server:${server}`,
  server: (server: string): string => `server:${server}`,
  fleet: (server: string, fleet: string): string => `fleet:${server}:${fleet}`,
  campaignRevision: (table: string): string => `revision:campaign:${table}`,
  campaign: (table: string, part: string): string => `campaign:${table}:${part}`,
  dueList: 'due:',
  due: (at: number, table: string): string => `due:${String(at).padStart(14, '0')}:${table}`,
};

/** The store, with each failure sorted by what a user needs to be told. */
export class Storage {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(key: string): Promise<unknown> {
    return this.#store.get(key).catch((error: unknown) => failedRead(key, error));
  }

  /** For a caller that may not need to parse it. */
  text(key: string): Promise<string | undefined> {
    return this.#store.text(key).catch((error: unknown) => failedRead(key, error));
  }

  scan(prefix: string): Promise<string[]> {
    return this.#store.scan(prefix).catch((error: unknown) => failedRead(prefix, error));
  }

  /** Several parts land together or not at all. */
  async commit(...parts: Commit[]): Promise<void> {
    try {
      await this.#store.commit(...parts);
    } catch (error) {
      if (error instanceof RevisionConflict) throw error;
      throw new StoreFailure(error instanceof NotWritten ? 'refusal' : 'write', error);
    }
  }
}

export function jsonAt(key: string, text: string): unknown {
  try {
    return parseValue(text);
  } catch (error) {
    return failedRead(key, error);
  }
}

function failedRead(key: string, error: unknown): never {
  throw error instanceof UnreadableValue
    ? new UnusableRecord('damaged', `${key}: ${error.message}`)
    : new StoreFailure('read', error);
}
