import type { Logger } from 'pino';
import { StoreFailure } from '../store/errors.js';

const WINDOW_MS = 60_000;
const LINES_A_WINDOW = 3;

interface Tally {
  since: number;
  failures: number;
}

/** A store that is down fails every request alike, so only a few of each sort are logged a minute. Bugs all are. */
export class FailureLog {
  readonly #log: Logger;
  readonly #tallies = new Map<StoreFailure['during'], Tally>();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** The line's `unlogged` is how many of its sort were left out before it. */
  error(details: { err: unknown; table?: string }, message: string): void {
    const counts = details.err instanceof StoreFailure ? this.#admit(details.err.during) : {};
    if (counts) this.#log.error({ ...details, ...counts }, message);
  }

  #admit(sort: StoreFailure['during']): { unlogged?: number } | undefined {
    const tally = this.#tallies.get(sort);
    if (!tally || Date.now() - tally.since >= WINDOW_MS) {
      this.#tallies.set(sort, { since: Date.now(), failures: 1 });
      return tally && tally.failures > LINES_A_WINDOW ? { unlogged: tally.failures - LINES_A_WINDOW } : {};
    }
    return ++tally.failures <= LINES_A_WINDOW ? {} : undefined;
  }
}
