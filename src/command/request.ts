import { Refusal } from '../rules/core/refusal.js';
import type { Member } from '../table/permissions.js';
import { shortHash } from './short-hash.js';

/** Options as they were typed. Front ends pass numbers and flags as text too, so that one place validates them. */
export type Typed = Readonly<Record<string, string | undefined>>;

/** Where a request came from. */
export interface Origin {
  /** The channel, thread or DM. It has no colon in it. */
  table: string;
  server: string | undefined;
  /** The channel that a thread is in. */
  parent?: string | undefined;
  member: Member;
  /** Which of the channels in the options that member has Manage Channels in. Without it, every channel is alike to them. */
  manages?: readonly string[] | undefined;
  /** The channels in the options that are hidden from that member. */
  cannotSee?: readonly string[] | undefined;
  /** The display names of that member, and of any user in the options, by id. */
  names?: Readonly<Record<string, string>>;
  /** The users in the options that are bots. */
  bots?: readonly string[] | undefined;
  /** Why the bot could not post a message of its own there. */
  cannotPost?: CannotPost | undefined;
}

/** The console's tables and Discord's can share a store, and this tells them apart. */
export const CONSOLE_PREFIX = 'console-';

/** `no-bot` is a server that installed only the commands. */
export type CannotPost = 'permissions' | 'private-thread' | 'no-bot';

interface CommandRequest {
  kind: 'command';
  /** The command with its subcommand, such as `ship add`. */
  name: string;
  options: Typed;
}

/** A whole command as typed in the console. */
interface LineRequest {
  kind: 'line';
  line: string;
}

/** A pressed button, a select with what was picked, or a submitted form with its fields. */
interface PressRequest {
  kind: 'press';
  customId: string;
  fields?: Typed;
  picked?: readonly string[];
}

export type Request = Origin &
  (CommandRequest | LineRequest | PressRequest) & {
    /** Discord's id for the interaction. Without one, the table's own counter stands in. */
    id?: string;
    openFile?: OpenFile;
  };

export interface SuggestRequest extends Origin {
  name: string;
  options: Typed;
  focused: string;
}

/** How a front end gets the file that an option names. It stops at `limit` bytes, and fails with an `UnopenedFile`. */
export type OpenFile = (typed: string, limit: number) => Promise<Buffer>;

/** Stands for a file in the button of a refusal, which can then run the command on it again. */
export function uploadId(data: Buffer): string {
  return shortHash(data, 16);
}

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
