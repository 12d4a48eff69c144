import type { Outgoing } from '../command/reply.js';
import { CONSOLE_PREFIX } from '../command/request.js';
import type { Dispatcher } from './dispatcher.js';

/** A campaign that cannot be played on, such as a damaged one, would otherwise fill the log. */
const RETRY_MS = 60_000;

/**
 * Keeps campaigns' deadlines. They are in the store, so they outlast a restart, and when several processes find one
 * due, the commit of only one lands.
 */
export class Scheduler {
  readonly #dispatcher: Dispatcher;
  readonly #console: boolean;
  readonly #retryAt = new Map<string, number>();

  constructor(dispatcher: Dispatcher, serves: 'console' | 'discord') {
    this.#dispatcher = dispatcher;
    this.#console = serves === 'console';
  }

  /** Does whatever is due, a table at a time, and gives what each has to be told. Never rejects. */
  async *round(): AsyncGenerator<{ table: string; notices: Outgoing[] }> {
    const now = Date.now();
    for (const [table, at] of this.#retryAt) if (at <= now) this.#retryAt.delete(table);
    for (const table of await this.#dispatcher.tablesDue(now)) {
      if (table.startsWith(CONSOLE_PREFIX) !== this.#console || this.#retryAt.has(table)) continue;
      const origin = await this.#dispatcher.campaignChannel(table);
      const { refused, notices = [] } = await this.#dispatcher.handle({
        ...origin,
        member: { id: '', roles: [], manager: false },
        kind: 'press',
        customId: 'campaign wake',
      });
      if (refused) this.#retryAt.set(table, now + RETRY_MS);
      yield { table: origin.table, notices };
    }
  }
}
