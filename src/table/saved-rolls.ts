import { z } from 'zod';
import { parseLabel } from '../rules/core/names.js';
import { quote, Refusal } from '../rules/core/refusal.js';
import { findNamed, foldName } from '../rules/core/spelling.js';
import { notationIn, splitLabel, splitRepeat, withLabel } from '../rules/dice/notation/parse.js';
import { LIMITS } from '../rules/dice/notation/syntax.js';

const SAVED_ROLL_LIMITS = { user: 25, table: 200 };

/** A player's own name for an expression, at one table. */
export const savedRollSchema = z.strictObject({ user: z.string(), name: z.string(), expression: z.string() });

export type SavedRoll = z.infer<typeof savedRollSchema>;

export function findSavedRoll(saved: readonly SavedRoll[], user: string, name: string): SavedRoll | undefined {
  const wanted = foldName(name);
  return saved.find((roll) => roll.user === user && foldName(roll.name) === wanted);
}

/** As `findSavedRoll`, without its punctuation too. A roll saved as `d-20` does not take over `d20`. */
export function savedRollMeant(saved: readonly SavedRoll[], user: string, typed: string): SavedRoll | undefined {
  const own = saved.filter((roll) => roll.user === user);
  const roll = findNamed(own, typed);
  return roll && notationIn(typed) ? findSavedRoll(own, user, typed) : roll;
}

/** The expression that a saved name stands for. Its label is the one typed, or else the one saved, or else the name. */
export function expandSavedRoll(saved: readonly SavedRoll[], user: string, typed: string): string {
  const { body: name, label: typedLabel } = splitLabel(typed);
  const roll = savedRollMeant(saved, user, name);
  if (!roll) return (/^\d+$/.test(name) && typedLabel && repeatedSavedRoll(saved, user, name, typedLabel)) || typed;
  const { body, label } = splitLabel(roll.expression);
  if (typedLabel) return withLabel(body, typedLabel);
  const named = withLabel(body, roll.name);
  return label || named.length > LIMITS.length ? roll.expression : named;
}

/** `3#phasers`. The count takes the place of any that was saved. */
function repeatedSavedRoll(
  saved: readonly SavedRoll[],
  user: string,
  count: string,
  typed: string,
): string | undefined {
  if (!savedRollMeant(saved, user, splitLabel(typed).body)) return undefined;
  return `${count}#${splitRepeat(expandSavedRoll(saved, user, typed)).rest}`;
}

/** Saves a roll, in place of the user's roll of the same name. */
export function saveRoll(
  saved: readonly SavedRoll[],
  user: string,
  typedName: string,
  expression: string,
): SavedRoll[] {
  const name = parseLabel(typedName, 'name to save');
  const replaced = findSavedRoll(saved, user, name);
  // Names are matched folded, so “d2 0” would otherwise take over /roll d20.
  if ((!replaced && (notationIn(name) || notationIn(foldName(name)))) || /[#＃]/.test(name)) {
    throw new Refusal(
      `${quote(name)} would be read as dice notation, so a roll cannot be saved under it.`,
      'Use a word, such as phasers.',
    );
  }
  const others = saved.filter((roll) => roll !== replaced);
  if (
    others.filter((roll) => roll.user === user).length >= SAVED_ROLL_LIMITS.user ||
    others.length >= SAVED_ROLL_LIMITS.table
  ) {
    throw new Refusal(
      `A player can save ${SAVED_ROLL_LIMITS.user} rolls at a table, and a table holds ${SAVED_ROLL_LIMITS.table}.`,
      'Make room with /roll expression:NAME forget:true.',
    );
  }
  return [...others, { user, name, expression }];
}
