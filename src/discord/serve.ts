import type { REST } from '@discordjs/rest';
import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import { type Responder, respond } from './respond.js';

/** An HTTP date is cut to the second. */
const DATE_STEP_MS = 1000;

/** Discord's time, as far as it can be known from a host whose own clock may be off. */
export class DiscordClock {
  /** How far Discord's clock is ahead of the host's. It moves only when Discord shows it to be wrong. */
  #ahead = 0;

  /** Corrects itself by the date on each response that `rest` gets. */
  follow({ options }: Pick<REST, 'options'>): void {
    const { makeRequest } = options;
    options.makeRequest = async (url, init) => {
      const asked = Date.now();
      const response = await makeRequest(url, init);
      const date = Date.parse(response.headers.get('date') ?? '');
      if (date) this.#ahead = Math.min(Math.max(this.#ahead, date - Date.now()), date + DATE_STEP_MS - asked);
      return response;
    };
  }

  /** The milliseconds since Discord stamped something that has just arrived. */
  ageOf(stamp: number): number {
    const now = Date.now();
    this.#ahead = Math.max(this.#ahead, stamp - now);
    return now + this.#ahead - stamp;
  }
}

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
export function serve(client: Client, responder: Responder, log: Logger): Map<string, Promise<void>> {
  const inFlight = new Map<string, Promise<void>>();
  const isRepeat = repeats();
  const clock = new DiscordClock();
  clock.follow(client.rest);
  client.on(Events.InteractionCreate, (interaction) => {
    const { id, channelId: table } = interaction;
    // The table's metadata catches repeats too, but not once the table is deleted, and only by answering twice.
    if (isRepeat(id) || inFlight.has(id)) return log.debug({ interaction: id, table }, 'an interaction came again');
    const age = clock.ageOf(interaction.createdTimestamp);
    const work = respond(interaction, age, responder)
      .catch((error: unknown) =>
        log.warn({ err: error, interaction: id, table, age }, 'an answer did not reach Discord'),
      )
      .finally(() => inFlight.delete(id));
    inFlight.set(id, work);
  });
  return inFlight;
}
