import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Answerer } from '../dispatch/dispatcher.js';
import type { Connection } from './connection.js';
import type { Herald } from './herald.js';
import { respond } from './respond.js';

/** Answers interactions as they come. The map holds those still being answered, by id. */
export function serve(
  client: Client,
  { api }: Connection,
  dispatcher: Answerer,
  herald: Herald,
  log: Logger,
): Map<string, Promise<void>> {
  const inFlight = new Map<string, Promise<void>>();
  client.on(Events.InteractionCreate, (interaction) => {
    const { id, channelId: table } = interaction;
    // A second delivery must not race the first to the one response. Later ones are caught by the table's ledger.
    if (inFlight.has(id)) return;
    const work = respond(interaction, dispatcher, herald, api)
      .catch((error: unknown) => log.warn({ err: error, interaction: id, table }, 'an answer did not reach Discord'))
      .finally(() => inFlight.delete(id));
    inFlight.set(id, work);
  });
  return inFlight;
}
