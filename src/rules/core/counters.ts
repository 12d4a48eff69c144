import { parseLabel, parseProse } from './names.js';
import { readInteger } from './numbers.js';
import { quote, Refusal } from './refusal.js';
import { COUNTER_LIMIT, type Counter, counterSchema, MOST_ON_A_COUNTER, NOTE_LENGTH, type Ship } from './ship.js';
import { asciiSigns, findKeyword, foldName } from './spelling.js';
import { PERCENT } from './values.js';

// What a GM tracks on a ship that no rule does.

const FORMS = 'Give 4/4 for a track with a top, 3 to set it, +1 or -1 to count, or none to take it off.';

export function findCounter({ counters = [] }: Ship, name: string): Counter | undefined {
  return counters.find((counter) => foldName(counter.name) === foldName(name));
}

export function formatCounter({ left, full }: Counter): string {
  return full === undefined ? `${left}` : `${left}/${full}`;
}

/** A signed number counts up or down from the present value, or from 0 on a new counter. */
function counterAfter(name: string, present: Counter | undefined, typed: string): Counter {
  const text = asciiSigns(typed)
    .replace(PERCENT, '')
    .replace(/ (out )?of /i, '/')
    .replace(/\s/g, '')
    .replace(/^([+-])=/, '$1');
  const [left = Number.NaN, full, ...rest] = text.split('/').map(readInteger);
  const relative = /^[+-]/.test(text);
  if (Number.isNaN(left) || Number.isNaN(full) || rest.length > 0 || (relative && full !== undefined)) {
    throw new Refusal(`A counter cannot be ${quote(typed)}.`, FORMS);
  }
  const counter = { name, left: relative ? (present?.left ?? 0) + left : left, full: full ?? present?.full };
  if (counterSchema.safeParse(counter).success) return counter;
  const most = MOST_ON_A_COUNTER.toLocaleString('en');
  throw new Refusal(
    `That would put ${name} at ${formatCounter(counter)}.`,
    counter.full === undefined
      ? `Keep it within ${most} of 0.`
      : `Keep it between 0 and its top, which is ${most} at most. To change the top, give left/full.`,
  );
}

export function setCounter(ship: Ship, typedName: string, typed: string): Ship {
  const present = findCounter(ship, typedName);
  const { counters = [] } = ship;
  if (findKeyword(typed, ['none', 'remove'])) {
    if (!present)
      throw new Refusal(`${ship.name} has no counter called ${quote(typedName)}.`, '/ship show lists its counters.');
    return { ...ship, counters: counters.length > 1 ? counters.filter((each) => each !== present) : undefined };
  }
  const counter = counterAfter(present?.name ?? parseLabel(typedName, "counter's name"), present, typed);
  if (present) return { ...ship, counters: counters.map((each) => (each === present ? counter : each)) };
  if (counters.length >= COUNTER_LIMIT)
    throw new Refusal(`A ship can have ${COUNTER_LIMIT} counters.`, 'Take one off with value:none.');
  return { ...ship, counters: [...counters, counter] };
}

/** The word `none` clears the note. */
export function setNote(ship: Ship, typed: string): Ship {
  return { ...ship, note: foldName(typed) === 'none' ? undefined : parseProse(typed, 'note', NOTE_LENGTH) };
}

export function addToNote(ship: Ship, typed: string): Ship {
  const added = parseProse(typed, 'note', NOTE_LENGTH);
  const note = ship.note ? `${ship.note} · ${added}` : added;
  const over = [...note].length - NOTE_LENGTH;
  if (over <= 0) return { ...ship, note };
  throw new Refusal(
    `A note holds ${NOTE_LENGTH} characters, and that would be ${over} too many.`,
    'Add less, or write the note again more briefly with the text option.',
  );
}
