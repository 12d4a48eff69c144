import type { REST } from '@discordjs/rest';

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
