import { integer, type Option, optional } from '../../../src/command/options.js';
import { type Button, type Call, type Field, pageOf } from '../../../src/command/reply.js';
import { paged } from '../../../src/wording/shared/text.js';

// The options and paging that reports, maps and battles share.

export const pageOption = optional(integer('The page to show', 1, 9999));

export function turnOption(description: string): Option<number | undefined> {
  return optional(integer(description, 0, 1_000_000));
}

export function hexOption(description: string): Option<number | undefined> {
  return optional(integer(description, 101, 9999));
}

interface PagedSection {
  name: string;
  lines: readonly string[];
  /** A button for each line, offered on the page that shows the line. */
  buttons?: readonly Button[];
}

interface SectionPage {
  number: number;
  place: string | false;
  fields: Field[];
  /** Those of its lines. */
  offered: Button[];
  /** Previous and Next. */
  buttons: Button[];
  /** The page that a section starts on. */
  startOf(name: string): number | undefined;
}

/** A message with fields holds 4,000 characters in all. The rest is for its text, the fields' names and small print. */
const PAGE_LENGTH = 3000;
const PAGE_LINES = 45;
/** With the page's other buttons, their rows and its texts, these stay within a message's 40 components. */
const LINE_BUTTONS = 10;
/** What a command's name in a code span gains when it is made tappable. */
const COMMAND_GROWTH = 22;
const LONGEST_LINE = 1000;

/** A text in pieces of at most `length`, broken between lines where it can be, and otherwise between words. */
export function piecesOf(text: string, length: number): string[] {
  const all = text
    .split('\n')
    .flatMap((line) =>
      line.length < length ? line : paged(line.split(' '), length, Infinity).map((words) => words.join(' ')),
    );
  return paged(all, length, Infinity).map((piece) => piece.join('\n'));
}

/** One page of sections of any length, as fields that fit in a message. */
export function sectionPage(
  sections: readonly PagedSection[],
  wanted: number,
  pageCall: (page: string) => Call,
  length = PAGE_LENGTH,
): SectionPage {
  const entries = sections.flatMap(({ name, lines, buttons }) =>
    lines.flatMap((line, at) =>
      piecesOf(line, LONGEST_LINE).map((text, piece) => ({
        name,
        text,
        button: piece === 0 ? buttons?.[at] : undefined,
      })),
    ),
  );
  const sized = entries.map(({ text, button }) => {
    const shownLength = text.length + COMMAND_GROWTH * (text.split('`/').length - 1);
    return text.padEnd(Math.max(shownLength, button ? length / LINE_BUTTONS - 1 : 0));
  });
  const { number, place, first, lines, buttons } = pageOf(sized, { length, lines: PAGE_LINES }, wanted, pageCall);
  const shown = entries.slice(first, first + lines.length);
  const fields = [...new Set(shown.map(({ name }) => name))].map((name) => ({
    name,
    value: shown.flatMap((entry) => (entry.name === name ? entry.text : [])).join('\n'),
  }));
  const startOf = (name: string): number | undefined => {
    const at = entries.findIndex((entry) => entry.name === name);
    return at < 0 ? undefined : paged(sized.slice(0, at + 1), length, PAGE_LINES).length;
  };
  return { number, place, fields, offered: shown.flatMap(({ button }) => button ?? []), buttons, startOf };
}
