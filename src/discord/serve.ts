import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { RequestHandler } from '../dispatch/dispatcher.js';
import { DiscordClock } from './clock.js';
import type { Connection } from './connection.js';
import type { NoticeSender } from './herald.js';
import { respond } from './respond.js';

/** Past Discord's 3 s, after which `respond` does nothing that Discord has not first agreed to. */
const REMEMBERED_MS = 5000;

/** Tells whether an id has come before, for `REMEMBERED_MS` at least. */
function repeats(): (id: string) => boolean {
  let [older, newer, since] = [new Set<string>(), new Set<string>(), performance.now()];
  return (id) => {
    if (older.has(id) || newer.has(id)) return true;
    if (performance.now() - since >= REMEMBERED_MS) [older, newer, since] = [newer, new Set(), performance.now()];
    newer.add(id);
    return false;
  };
}

/** Answers interactions as they come. The map holds those still being answered, by id. */
export function serve(
  client: Client,
  { api }: Connection,
  dispatcher: RequestHandler,
  noticeSender: NoticeSender,
  log: Logger,
): Map<string, Promise<void>> {
  const inFlight = new Map<string, Promise<void>>();
  const isRepeat = repeats();
  const clock = new DiscordClock();
  clock.follow(client.rest);
  client.on(Events.InteractionCreate, (interaction) => {
    const { id, channelId: table } = interaction;
    // The table's ledger catches repeats too, but not once the table is deleted, and only by answering twice.
    if (isRepeat(id) || inFlight.has(id)) return log.debug({ interaction: id, table }, 'an interaction came again');
    const age = clock.ageOf(interaction.createdTimestamp);
    const work = respond(interaction, age, { dispatcher, noticeSender, api })
      .catch((error: unknown) =>
        log.warn({ err: error, interaction: id, table, age }, 'an answer did not reach Discord'),
      )
      .finally(() => inFlight.delete(id));
    inFlight.set(id, work);
  });
  return inFlight;
}
