import { z } from 'zod';
import { shortHash } from '../command/short-hash.js';
import { Refusal } from '../rules/core/refusal.js';

/** How many actions back a table can recognise a repeat. Each leaves at most two marks. */
const REMEMBERED_ACTIONS = 100;
/** 48 bits, so a new action is taken for a repeat less than once in a hundred thousand million. */
const MARK_LENGTH = 8;

/** How a record remembers its latest interactions and one-time buttons, so that none counts twice. */
export const MARK_FIELDS = {
  /** Run together, since every action prints and checks them all. */
  marks: z.string().optional(),
  /** What the marks are hashes of, in a record from before there were any. */
  recent: z.array(z.string()).optional(),
};

type Marked = z.infer<z.ZodObject<typeof MARK_FIELDS>>;

function marksOf({ marks, recent = [] }: Marked): string {
  return marks ?? recent.map((each) => shortHash(each, MARK_LENGTH)).join('');
}

/** Refuses an interaction that Discord has delivered before. Gives the mark to remember it by. */
export function markInteraction(record: Marked, id: string): string {
  const mark = shortHash(id, MARK_LENGTH);
  if (marksOf(record).includes(mark))
    throw new Refusal('That was already done, and it counted once.', 'There is no need to repeat it.');
  return mark;
}

/** Refuses a button that was offered before the table was last deleted. */
export function requireSameGame({ since }: { since: number }, offeredAt: number): void {
  if (offeredAt < since)
    throw new Refusal('That button is out of date: its game has been deleted.', 'Type the command instead.');
}

/** Refuses a one-time button that has been pressed, or was offered too many actions ago to know. Gives its mark. */
export function markPress(record: Marked, customId: string, actionsAgo: number): string {
  // `recent` knows a press by the inner hash.
  const mark = shortHash(shortHash(customId, 10), MARK_LENGTH);
  if (marksOf(record).includes(mark))
    throw new Refusal('That button has been used already.', 'Type the command to do it again.');
  if (actionsAgo >= REMEMBERED_ACTIONS) throw new Refusal('That button is too old.', 'Type the command instead.');
  return mark;
}

/** A record's `marks` after an action. */
export function remember(record: Marked, marks: readonly string[]): string {
  return (marksOf(record) + marks.join('')).slice(-2 * REMEMBERED_ACTIONS * MARK_LENGTH);
}
