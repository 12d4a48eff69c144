import type { Picture } from '../pictures/picture.js';
import { paged } from '../wording/shared/text.js';
import type { Typed } from './request.js';

/** An action with its options: what a button or a form does. */
export interface Call {
  action: string;
  options: Typed;
  /** Add the ships that the options name and the table lacks. */
  add?: boolean;
  /** A GM overrules the game's objection. */
  anyway?: boolean;
  /** Good for one press. For buttons that have no pending item to go stale with. */
  once?: boolean;
  /** Dies with this game. For buttons that are not one-time, and hold no id to tell it from a later game. */
  thisGame?: boolean;
}

interface ButtonLook {
  /** Plain text, as Discord does not format labels. */
  label: string;
  style?: 'primary' | 'danger';
  disabled?: boolean;
  /** Otherwise it follows the button before it, five to a row. */
  startsRow?: boolean;
}

export interface SelectChoice {
  label: string;
  value: string;
  description?: string;
  selected?: boolean;
}

export interface SelectLook {
  placeholder: string;
  choices: SelectChoice[];
  /** How many may be picked, 1 by default. Several reach the action apart by commas. */
  most?: number;
  disabled?: boolean;
}

interface FormField {
  name: string;
  label: string;
  /** With `choices`, the value of the one that starts picked. */
  value: string;
  required: boolean;
}

export type FormInput = FormField & ({ long: boolean; maxLength: number } | { choices: SelectChoice[] });

export interface FormLayout {
  title: string;
  inputs: FormInput[];
}

export interface Field {
  name: string;
  value: string;
}

export interface Attachment {
  name: string;
  data: Buffer;
  /** What a picture shows, for a screen reader. */
  description?: string;
}

export type Button = ButtonLook & Call;

/** What is picked goes in the action's option called `option`. */
export type Select = SelectLook & Call & { option: string };

/** Keeps buttons together on a row of their own, as far as the next such row. */
export function row(...buttons: Button[]): Button[] {
  return buttons.map((button, index) => (index === 0 ? { ...button, startsRow: true } : button));
}

/** `private` is seen by its user alone; `update` replaces the message whose button was pressed. */
export type Audience = 'public' | 'private' | 'update';

interface Content {
  /** Discord markdown, with users' text already escaped. */
  text: string;
  fields?: Field[];
  files?: Attachment[];
  /** Small print that must survive when the text is cut to fit. */
  footnote?: string;
  /** The users to ping, whom the text must mention. */
  pings?: string[];
}

/** What a command says. With a `form`, the text is shown only where the form cannot be. */
export interface Reply extends Content {
  /** Each has a row, above the buttons. */
  selects?: Select[];
  buttons?: Button[];
  /** Drawn once the action is stored. */
  picture?: Picture & Omit<Attachment, 'data'>;
  form?: FormLayout & Call;
}

interface Addressed {
  /** A user to tell in a DM, in place of the channel. */
  to?: string;
  /** What to say if that DM is refused: to whoever made the request, or in the channel. */
  ifRefused?: { text: string; audience: 'private' | 'public' };
  /** The channel must not learn whose request brought it about, which Discord shows above a follow-up. */
  unsigned?: boolean;
}

/** A message of the bot's own, sent after the reply or with no request at all. */
export type Notice = Omit<Reply, 'form'> & Addressed;

/** A reply as a front end gets it, with each call packed into a `customId`. */
export interface Answer extends Content {
  audience: Audience;
  /** The request was refused or failed. */
  refused: boolean;
  /** The request changed what is stored. */
  stored?: boolean;
  /** Set where what was asked for was not at fault. */
  cause?: 'failure' | 'rate-limit';
  selects?: (SelectLook & { customId: string })[];
  buttons: (ButtonLook & { customId: string })[];
  form?: FormLayout & { customId: string };
  notices?: Outgoing[];
}

/** A notice as a front end gets it. */
export type Outgoing = Answer & Addressed;

export interface Suggestion {
  label: string;
  value: string;
}

interface Page {
  number: number;
  lines: string[];
  /** How many lines come before it. */
  first: number;
  /** `page 2 of 3`, where there are several. */
  place: string | false;
  /** Previous and Next, where they lead anywhere. */
  buttons: Button[];
}

/** One page of a list. A page past the end gives the last. `turnTo` is the call that shows another. */
export function pageOf(
  all: readonly string[],
  size: { length: number; lines: number },
  wanted: number,
  turnTo: (page: string) => Call,
): Page {
  const pages = paged(all, size.length, size.lines);
  const number = Math.min(wanted, pages.length);
  const button = (label: string, to: number): Button[] => (pages[to - 1] ? [{ label, ...turnTo(`${to}`) }] : []);
  return {
    number,
    lines: pages[number - 1] ?? [],
    first: pages.slice(0, number - 1).flat().length,
    place: pages.length > 1 && `page ${number} of ${pages.length}`,
    buttons: [...button('Previous', number - 1), ...button('Next', number + 1)],
  };
}

export function callWith(action: string, values: Record<string, string | number | undefined>): Call {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return { action, options: Object.fromEntries(given.map(([name, value]) => [name, `${value}`])) };
}

/** As many as Discord lets a select hold. */
export const MOST_CHOICES = 25;
