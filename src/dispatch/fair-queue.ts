import { setImmediate as nextTick } from 'node:timers/promises';

interface Job {
  run(): Promise<void>;
  drop(): void;
}

/** Runs one job at a time, taking the tables in turn, and lets the event loop go round between jobs. */
export class FairQueue {
  /** In the order of their turns. The first stays until its running job is done, so that newcomers go before its next. */
  readonly #waiting = new Map<string, Job[]>();
  readonly #mostWaiting: number;

  constructor(mostWaiting: number) {
    this.#mostWaiting = mostWaiting;
  }

  get idle(): boolean {
    return this.#waiting.size === 0;
  }

  /** Undefined if the job was dropped. When the queue is full, the table with the most waiting loses its latest. */
  add<Result>(table: string, work: () => Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const { idle } = this;
      const own = this.#waiting.get(table) ?? [];
      if (!this.#makeRoom(own)) return resolve(undefined);
      own.push({ run: () => Promise.resolve().then(work).then(resolve, reject), drop: () => resolve(undefined) });
      this.#waiting.set(table, own);
      if (idle) void this.#runAll();
    });
  }

  /** False if that would leave another table with fewer waiting than this one. */
  #makeRoom(own: readonly Job[]): boolean {
    const all = [...this.#waiting.values()];
    if (all.flat().length < this.#mostWaiting) return true;
    const longest = all.reduce((most, jobs) => (jobs.length > most.length ? jobs : most));
    if (longest.length <= own.length + 1) return false;
    longest.pop()?.drop();
    return true;
  }

  async #runAll(): Promise<void> {
    for (const [table, jobs] of this.#waiting) {
      await jobs.shift()?.run();
      await nextTick();
      this.#waiting.delete(table);
      if (jobs.length > 0) this.#waiting.set(table, jobs);
    }
  }
}
