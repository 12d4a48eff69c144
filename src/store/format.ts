import { z } from 'zod';
import { UnusableRecord } from './errors.js';
import { type Store, textOf } from './store.js';

/**
 * The version that every record is written with. Raise it with any change to what is stored, even a new optional field,
 * or an earlier release would take the record for a damaged one.
 */
export const FORMAT_VERSION = 3;

export const versionSchema = z.int().min(1).max(FORMAT_VERSION);

export const revisionSchema = z.int().min(0);

function faultyPaths({ issues }: z.ZodError, within?: string): string {
  return issues
    .slice(0, 5)
    .map(({ path, code }) => `${(within ? [within, ...path] : path).join('.')}: ${code}`)
    .join('; ');
}

/** Checks only the version field. */
export function requireNotNewer(stored: unknown): void {
  const version = z.object({ version: z.int() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) throw new UnusableRecord('newer', `format version ${version}`);
}

export function parseStored<Value>(schema: z.ZodType<Value>, stored: unknown, key?: string): Value {
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  requireNotNewer(stored);
  throw new UnusableRecord('damaged', `${key ? `${key}: ` : ''}${faultyPaths(result.error)}`);
}

/** Validates a game before it is stored, since an invalid one would make the table unreadable. */
export function readBack<Value>(schema: z.ZodType<Value>, game: unknown, path?: string): Value {
  const { data, error } = schema.safeParse(game);
  if (error) throw new Error(`an action made a game that could not be read back (${faultyPaths(error, path)})`);
  return data;
}

export async function readCounter(store: Store, key: string): Promise<number> {
  return parseStored(revisionSchema, (await store.get(key)) ?? 0);
}

/** The size of a value as stored. */
export function bytesOf(value: unknown): number {
  return value === undefined ? 0 : Buffer.byteLength(textOf(value));
}
