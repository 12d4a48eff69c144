import { z } from 'zod';
import { Refusal } from '../rules/core/refusal.js';
import { unlessUnusable } from '../store/errors.js';
import { FORMAT_VERSION, parseStored, readCounter, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Store } from '../store/store.js';
import { STORAGE_LIMITS } from './limits.js';
import type { Player } from './permissions.js';
import type { TableMetadata } from './record.js';

/** A table's line in its server's list, which is how it is counted, and found when its server or parent goes. */
export const listingSchema = z.strictObject({
  version: versionSchema,
  /** The channel that a thread is in. */
  parent: z.string().optional(),
  /** The table is from before threads were told apart, so it may be one. */
  unplaced: z.boolean().optional(),
  /** Discord will not tell the bot about its channel. */
  hidden: z.boolean().optional(),
  creator: z.string().optional(),
});

export type Listing = Omit<z.infer<typeof listingSchema>, 'version'>;

export function listingOf(table: string, server: string | undefined, listing: Listing): Commit['writes'][number] {
  return { key: KEYS.channel(server, table), value: { version: FORMAT_VERSION, ...listing } };
}

export function readListing(store: Store, table: string, server: string): Promise<Listing | undefined> {
  return unlessUnusable(store.get(KEYS.channel(server, table)).then((stored) => parseStored(listingSchema, stored)));
}

export async function tablesOf(store: Store, server: string): Promise<string[]> {
  const prefix = KEYS.channel(server, '');
  return (await store.scan(prefix)).map((key) => key.slice(prefix.length));
}

export class NoRoomForTable extends Refusal {}

export async function requireRoomForTable(store: Store, server: string, { id, manager }: Player): Promise<void> {
  const { tables: most, memberTables } = STORAGE_LIMITS;
  const fix =
    'Play in a channel that has one, or make room: run /table delete in a channel or thread that is finished with, or delete it.';
  const tables = await tablesOf(store, server);
  if (tables.length >= most)
    throw new NoRoomForTable(`A server can keep ${most} tables, and this channel would be one more.`, fix);
  if (manager || tables.length < memberTables) return;
  const listings = await Promise.all(tables.map((table) => readListing(store, table, server)));
  if (listings.filter((listing) => listing?.creator === id).length >= memberTables)
    throw new NoRoomForTable(
      `One member can open ${memberTables} tables in a server, and this channel would be one more.`,
      fix,
    );
}

/** As little of a table's record as says where it is, so that a damaged one may still tell. */
export const placeSchema = z.object({
  ledger: z.object({ server: z.string().optional(), creator: z.string().optional() }),
});

/** Undefined if the record does not tell. */
export async function placeOf(
  store: Store,
  table: string,
): Promise<Pick<TableMetadata, 'server' | 'creator'> | undefined> {
  return placeSchema.safeParse(await unlessUnusable(store.get(KEYS.record(table)))).data?.ledger;
}

/** The tables that were stored before servers had lists. It reads keys alone. */
export async function unlistedTables(store: Store): Promise<string[]> {
  const listed = new Set((await store.scan(KEYS.channelList)).map((key) => key.slice(key.lastIndexOf(':') + 1)));
  const prefix = KEYS.record('');
  return (await store.scan(prefix)).map((key) => key.slice(prefix.length)).filter((table) => !listed.has(table));
}

/** It is no action, so it leaves the revision as it is. */
export async function listTable(store: Store, table: string, listing: Listing): Promise<void> {
  const key = KEYS.revision(table);
  const seen = await readCounter(store, key);
  const place = await placeOf(store, table);
  if (place)
    await store.commit({
      revision: { key, seen, next: seen },
      writes: [listingOf(table, place.server, { ...listing, creator: place.creator })],
      deletes: [],
    });
}
