import type { KeyvStoreAdapter } from 'keyv';

export interface RawEntry {
  key: string;
  value: string;
}

/** Keys with their text as it is stored, readable or not. */
export type RawRecords = Map<string, string>;

export function recordsOf(entries: RawEntry[]): RawRecords {
  return new Map(entries.map(({ key, value }) => [key, value]));
}

/** The serialised value that tells `setMany` to delete a key. */
export const DELETED = 'null';

/** An entry whose key starts with this is not written: it is a condition on the counter that the rest of it names. */
export const GUARD = 'if:';

/** A keyv adapter with the things a game store needs and stock keyv lacks. */
export interface Adapter extends KeyvStoreAdapter {
  /**
   * Writes every entry durably and in order, or none. The counter that each `GUARD` names must hold the guard's value
   * (0 when missing), or the call throws `RevisionConflict`.
   */
  setMany(entries: RawEntry[]): Promise<void>;
  /** The keys that start with `prefix`, in order. */
  keys(prefix: string): Promise<string[]>;
  /** The next `count` keys above `key`, in order. */
  keysAfter(key: string, count: number): Promise<string[]>;
  /** Those of `keys` that exist, then all that start with each of `prefixes`, as they stood at one moment. */
  snapshot(keys: string[], prefixes: string[]): Promise<RawEntry[]>;
}
