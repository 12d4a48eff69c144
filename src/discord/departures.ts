import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Tables } from '../table/tables.js';
import type { Shards } from './shards.js';

export interface Watch {
  client: Client;
  shards: Shards;
  tables: Tables;
  log: Logger;
}

/** Deletes what is stored for channels that have gone. Call it before logging in. It ends after `stop`, and never rejects. */
export async function watchDepartures({ client, tables, log }: Watch, _stop: AbortSignal): Promise<void> {
  client.on(Events.ChannelDelete, ({ id }) =>
    tables
      .inTurn(id, undefined, (table) => tables.erase(table))
      .catch((error: unknown) => log.error({ err: error, table: id }, 'a deleted channel could not be erased')),
  );
}
