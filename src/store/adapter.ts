import type { KeyvStoreAdapter } from 'keyv';

export interface RawEntry {
  key: string;
  value: string;
}

/** The serialised value that tells `setMany` to delete a key. */
export const DELETED = 'null';

/** A key that starts with this is a revision counter. */
export const REVISION_PREFIX = 'revision';

/** Thrown by `setMany` when another writer moved the revision first. Nothing was written. */
export class RevisionConflict extends Error {}

/** A keyv adapter with the two things a game store needs and stock keyv lacks. */
export interface Adapter extends KeyvStoreAdapter {
  /**
   * Writes every entry durably, or none. Each revision counter among them must be one more than its stored value (0
   * when missing), or the call throws `RevisionConflict`.
   */
  setMany(entries: RawEntry[]): Promise<void>;
  /** The keys that start with `prefix`, in order. */
  keys(prefix: string): Promise<string[]>;
}
