import type { Member } from '../table/permissions.js';
import type { OpenFile } from './uploads.js';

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
}

export interface CommandRequest {
  kind: 'command';
  /** The command with its subcommand, such as `ship add`. */
  name: string;
  options: Typed;
}

/** A whole command as typed in the console. */
export interface LineRequest {
  kind: 'line';
  line: string;
}

/** A pressed button, or a submitted form with its fields. */
export interface PressRequest {
  kind: 'press';
  customId: string;
  fields?: Typed;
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
