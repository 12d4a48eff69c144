import Keyv from 'keyv';
import { type Adapter, GUARD } from './adapter.js';

export interface Commit {
  /** The counter that guards the commit, and the value it had when the data was read. It moves to `next`, or up one. */
  revision: { key: string; seen: number; next?: number };
  writes: { key: string; value: object }[];
  deletes: string[];
}

/** A stored value that is not JSON. It leaves out the parser's message, which quotes the value. */
export class UnreadableValue extends Error {}

/** A value to write that is JSON already. */
export class Json {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function parseValue(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (value !== null) return value;
  } catch {
    // Reported below.
  }
  throw new UnreadableValue('a stored value is not valid JSON');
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
      serialize: ({ value }) => (value instanceof Json ? value.text : JSON.stringify(value)),
      deserialize: <Value>(text: string) => ({ value: text as Value }),
    });
  }

  async get(key: string): Promise<unknown> {
    const text = await this.text(key);
    return text === undefined ? undefined : parseValue(text);
  }

  text(key: string): Promise<string | undefined> {
    return this.#keyv.get(key);
  }

  /** Resolves once everything is durable. Throws `RevisionConflict`, having written nothing, if it came second. */
  async commit(...parts: Commit[]): Promise<void> {
    await this.#keyv.setMany(
      parts.flatMap(({ revision, writes, deletes }) => [
        { key: GUARD + revision.key, value: revision.seen },
        { key: revision.key, value: revision.next ?? revision.seen + 1 },
        ...deletes.map((key) => ({ key, value: null })),
        ...writes,
      ]),
    );
  }

  /** The keys that start with `prefix`, in order. */
  scan(prefix: string): Promise<string[]> {
    return this.#adapter.keys(prefix);
  }

  close(): Promise<void> {
    return this.#keyv.disconnect();
  }
}
