import type { Commit } from '../store/store.js';
import { parseStored, revisionSchema, UnusableRecord } from './record.js';
import type { Storage } from './storage.js';

/** A share of a commit. */
export type Edits = Pick<Commit, 'writes' | 'deletes'>;

export async function readCounter(storage: Storage, key: string): Promise<number> {
  return parseStored(revisionSchema, (await storage.get(key)) ?? 0);
}

/** Undefined for what is damaged or from a newer release. A store that fails still rejects. */
export function unlessUnusable<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => (error instanceof UnusableRecord ? undefined : Promise.reject(error)));
}
