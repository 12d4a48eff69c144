import { type APIChannel, DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { CONSOLE_PREFIX } from '../command/request.js';
import { UnusableRecord } from '../store/errors.js';
import { deleteServerData, deleteTableData } from '../table/delete.js';
import { type Listing, listTable, readListing, tablesOf, unlistedTables } from '../table/listings.js';
import type { Tables } from '../table/tables.js';
import { parentOf } from './channels.js';

/** What it takes to delete things that have gone from Discord. */
export interface Cleanup {
  tables: Tables;
  rest: Pick<REST, 'get'>;
  log: Logger;
  stop: AbortSignal;
}

/** Whether `work` was done. What this release cannot use is reported and left, and holds up nothing else. */
export async function skipIfUnusable({ log }: Cleanup, about: object, work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof UnusableRecord)) throw error;
    log.warn({ err: error, ...about }, 'a record that this release cannot use was left as it is');
    return false;
  }
}

/** Lists the tables that were stored before servers had lists. The console's are left to list themselves. */
export async function listOldTables(cleanup: Cleanup): Promise<void> {
  const { tables, stop } = cleanup;
  for (const table of await unlistedTables(tables.store)) {
    if (stop.aborted) return;
    if (table.startsWith(CONSOLE_PREFIX)) continue;
    const listing = tables.queued(table, () => listTable(tables.store, table, { unplaced: true }));
    await skipIfUnusable(cleanup, { table }, listing);
  }
}

function clearTable(cleanup: Cleanup, id: string, server: string | undefined, gone: boolean): Promise<boolean> {
  const { tables } = cleanup;
  const erasing = tables.queued(id, () => deleteTableData(tables.store, { id, server, gone }));
  return skipIfUnusable(cleanup, { table: id }, erasing);
}

/** Asks Discord whether a table's channel has gone, or is a thread of the one `deleted`. If not, notes where it is. */
async function hasGone(cleanup: Cleanup, table: string, { parent }: Listing, deleted?: string): Promise<boolean> {
  const { tables, rest, log, stop } = cleanup;
  let listing: Listing;
  try {
    listing = { parent: parentOf((await rest.get(Routes.channel(table), { signal: stop })) as APIChannel) };
  } catch (error) {
    const code = error instanceof DiscordAPIError ? error.code : undefined;
    if (code === RESTJSONErrorCodes.UnknownChannel) return true;
    if (code !== RESTJSONErrorCodes.MissingAccess) {
      log.warn({ err: error, table }, 'Discord did not say whether a channel is still there');
      return false;
    }
    // It is not asked about again, since Discord bans a bot that it has to refuse often.
    listing = { parent, hidden: true };
  }
  if (deleted !== undefined && listing.parent === deleted) return true;
  await skipIfUnusable(
    cleanup,
    { table },
    tables.queued(table, () => listTable(tables.store, table, listing)),
  );
  return false;
}

export async function clearThread(cleanup: Cleanup, id: string, server: string | undefined): Promise<void> {
  await clearTable(cleanup, id, server, true);
}

/** Discord sends no event for the threads that go with a channel. */
export async function clearChannel(cleanup: Cleanup, id: string, server: string | undefined): Promise<void> {
  const { store } = cleanup.tables;
  await clearTable(cleanup, id, server, true);
  if (server === undefined) return;
  for (const table of await tablesOf(store, server)) {
    const listing = (await readListing(store, table, server)) ?? {};
    if (listing.parent === id || (listing.unplaced && (await hasGone(cleanup, table, listing, id))))
      await clearThread(cleanup, table, server);
  }
}

/** Finds what was deleted while the bot was away. Not being among the `shown` channels only makes a table suspect. */
export async function clearMissed(cleanup: Cleanup, server: string, shown: readonly string[]): Promise<void> {
  const { tables, stop } = cleanup;
  for (const table of await tablesOf(tables.store, server)) {
    if (stop.aborted) return;
    const listing = shown.includes(table) ? undefined : await readListing(tables.store, table, server);
    if (!listing || listing.hidden || shown.includes(listing.parent ?? table)) continue;
    if (await hasGone(cleanup, table, listing)) await clearThread(cleanup, table, server);
  }
}

/** Whether all of it went. What marks the server as left goes last, so that a clearing cut short is taken up again. */
export async function clearServer(cleanup: Cleanup, server: string): Promise<boolean> {
  const { tables, stop } = cleanup;
  let cleared = true;
  for (const table of await tablesOf(tables.store, server)) {
    if (stop.aborted) return false;
    if (!(await clearTable(cleanup, table, server, false))) cleared = false;
  }
  return cleared && skipIfUnusable(cleanup, { server }, deleteServerData(tables.store, server));
}
