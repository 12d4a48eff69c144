import Keyv from 'keyv';
import { type Adapter, GUARD, type RawRecords, recordsOf } from './adapter.js';
import { NotWritten, RevisionConflict, StoreFailure, UnusableRecord } from './errors.js';

export interface Commit {
  /** The counter that guards the commit, and the value it had when the data was read. It moves to `next`, or up one. */
  revision: { key: string; seen: number; next?: number };
  writes: { key: string; value: object }[];
  deletes: string[];
}

/** A value to write, for a caller that needs its text too. */
export class Json {
  readonly text: string;

  constructor(value: object) {
    this.text = JSON.stringify(value);
  }
}

export function textOf(value: unknown): string {
  return value instanceof Json ? value.text : JSON.stringify(value);
}

/** The error leaves out the parser's message, which quotes the value. */
export function parseJson(key: string, text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (value !== null) return value;
  } catch {
    // Reported below.
  }
  throw new UnusableRecord('damaged', `${key}: a stored value is not valid JSON`);
}

function failedRead(error: unknown): never {
  throw error instanceof UnusableRecord ? error : new StoreFailure('read', error);
}

function failedWrite(error: unknown): never {
  if (error instanceof RevisionConflict) throw error;
  throw new StoreFailure(error instanceof NotWritten ? 'refusal' : 'write', error);
}

/** Plain JSON in keyv. Every failure throws, so `undefined` always means that the key is absent. */
export class Store {
  readonly #adapter: Adapter;
  readonly #keyv: Keyv;

  constructor(adapter: Adapter) {
    this.#adapter = adapter;
    this.#keyv = new Keyv({
      store: adapter,
      throwOnErrors: true,
      useKeyPrefix: false,
      serialize: ({ value }) => textOf(value),
      deserialize: <Value>(text: string) => ({ value: text as Value }),
    });
  }

  text(key: string): Promise<string | undefined> {
    return this.#keyv.get<string>(key).catch(failedRead);
  }

  async get(key: string): Promise<unknown> {
    const text = await this.text(key);
    return text === undefined ? undefined : parseJson(key, text);
  }

  /** Those of `keys` that exist, and all that start with each of `prefixes`, as they stood at one moment. */
  snapshot(keys: string[], prefixes: string[]): Promise<RawRecords> {
    return this.#adapter.snapshot(keys, prefixes).then(recordsOf, failedRead);
  }

  /** All parts land together, durably. Throws `RevisionConflict`, having written nothing, if it came second. */
  async commit(...parts: Commit[]): Promise<void> {
    const entries = parts.flatMap(({ revision, writes, deletes }) => [
      { key: GUARD + revision.key, value: revision.seen },
      { key: revision.key, value: revision.next ?? revision.seen + 1 },
      ...deletes.map((key) => ({ key, value: null })),
      ...writes,
    ]);
    await this.#keyv.setMany(entries).catch(failedWrite);
  }

  /** The keys that start with `prefix`, in order. */
  scan(prefix: string): Promise<string[]> {
    return this.#adapter.keys(prefix).catch(failedRead);
  }

  close(): Promise<void> {
    return this.#keyv.disconnect();
  }
}

/** The writes and deletes of a commit. */
export type Edits = Pick<Commit, 'writes' | 'deletes'>;
