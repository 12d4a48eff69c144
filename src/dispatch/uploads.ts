import { Refusal } from '../rules/refusal.js';
import type { Action } from './action.js';
import type { Values } from './input.js';

/** How a front end gets the file that an option names. It stops at `limit` bytes, and fails with an `UnopenedFile`. */
export type OpenFile = (typed: string, limit: number) => Promise<Buffer>;

export class UnopenedFile extends Refusal {}

export const MEGABYTE = 1024 * 1024;

/** A file option before it is opened: an attachment's id, or a path. */
export class FileName {
  readonly typed: string;
  readonly limit: number;

  constructor(typed: string, limit: number) {
    this.typed = typed;
    this.limit = limit;
  }
}

export function tooLarge(limit: number): UnopenedFile {
  return new UnopenedFile(
    `That file is over the limit of ${limit / MEGABYTE} MB.`,
    'A full table fits in less, so check that it is the right file.',
  );
}

/** Reads no further than the limit, whatever size the source claimed. */
export async function readUpTo(chunks: AsyncIterable<Uint8Array>, limit: number): Promise<Buffer> {
  const read: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    read.push(chunk);
  }
  return Buffer.concat(read);
}

/** Runs before the table's queue, so that a slow download holds nobody up and a replayed action does not repeat it. */
export async function withUploads(action: Action, values: Values, openFile: OpenFile | undefined): Promise<Values> {
  const opened = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (!(value instanceof FileName)) continue;
    if (!openFile) throw new Refusal('No file came with that.', `Run /${action.name} and attach one.`);
    opened[name] = await openFile(value.typed, value.limit);
  }
  return opened;
}
