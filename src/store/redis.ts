import { EventEmitter } from 'node:events';
import type { StoredData } from 'keyv';
import { type Adapter, DELETED, type RawEntry } from './adapter.js';
import { commit, INDEX } from './redis-commit.js';
import type { ReconnectingClient } from './redis-link.js';
import { snapshot } from './redis-snapshot.js';

/** A busy server writes several times as many. A huge commit is given that much longer to answer. */
const KEYS_A_SECOND = 5000;

/** Redis or Valkey. Every write goes through the commit script, which keeps the index of keys true. */
export class RedisAdapter extends EventEmitter implements Adapter {
  readonly opts = {};
  readonly #client: ReconnectingClient;

  constructor(client: ReconnectingClient) {
    super();
    this.#client = client;
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.#client.send(({ keyv }) => keyv.get(key))) as StoredData<Value> | undefined;
  }

  set(key: string, value: string): Promise<void> {
    return this.setMany([{ key, value }]);
  }

  setMany(entries: RawEntry[]): Promise<void> {
    return this.#client.send(
      (connection) => commit(connection, entries),
      Math.floor(entries.length / KEYS_A_SECOND) * 1000,
    );
  }

  async delete(key: string): Promise<boolean> {
    const found = await this.#client.send(({ keyv }) => keyv.has(key));
    await this.set(key, DELETED);
    return found;
  }

  async clear(): Promise<void> {
    await this.setMany((await this.keys('')).map((key) => ({ key, value: DELETED })));
  }

  keys(prefix: string): Promise<string[]> {
    return this.#client.send(({ client }) => client.zRangeByLex(INDEX, `[${prefix}`, `(${prefix}\u{10ffff}`));
  }

  keysAfter(key: string, count: number): Promise<string[]> {
    return this.#client.send(({ client }) =>
      client.zRangeByLex(INDEX, `(${key}`, '+', { LIMIT: { offset: 0, count } }),
    );
  }

  snapshot(keys: string[], prefixes: string[]): Promise<RawEntry[]> {
    return this.#client.send((connection) => snapshot(connection, keys, prefixes));
  }

  async disconnect(): Promise<void> {
    this.#client.close();
  }
}
