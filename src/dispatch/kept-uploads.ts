import { LRUCache } from 'lru-cache';
import type { Call } from '../command/reply.js';
import { MEGABYTE, type OpenFile, type Origin, UnopenedFile, uploadId } from '../command/request.js';

const MINUTES_KEPT = 15;

function keyOf({ table, member }: Origin, id: string): string {
  return `${table}:${member.id}:${id}`;
}

/** A button cannot hold a file, so one whose refusal offers another try waits here, in memory, for whoever gave it. */
export class KeptUploads {
  readonly #files = new LRUCache<string, Buffer>({
    max: 200,
    maxSize: 16 * MEGABYTE,
    sizeCalculation: ({ length }) => length + 1,
    ttl: MINUTES_KEPT * 60_000,
    ttlAutopurge: true,
  });

  keep(origin: Origin, data: Buffer): void {
    this.#files.set(keyOf(origin, uploadId(data)), data);
  }

  openerFor(origin: Origin, { action, options }: Call): OpenFile {
    return async (id) => {
      const data = this.#files.get(keyOf(origin, id));
      if (data) return data;
      const others = Object.entries(options).flatMap(([name, value]) =>
        value && value !== id ? ` ${name}:${value}` : [],
      );
      throw new UnopenedFile(
        `That file is no longer at hand: one waits for ${MINUTES_KEPT} minutes, and not past a restart.`,
        `Run /${action}${others.join('')} and attach it again.`,
      );
    };
  }
}
