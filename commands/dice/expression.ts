import { type Option, parsed, type Suggest } from '../../src/command/options.js';
import type { Suggestion } from '../../src/command/reply.js';
import { quote, Refusal, tried } from '../../src/rules/core/refusal.js';
import { didYouMean, matching } from '../../src/rules/core/spelling.js';
import { parseNotation, splitLabel } from '../../src/rules/dice/notation/parse.js';
import { BadNotation, LIMITS, type Notation } from '../../src/rules/dice/notation/syntax.js';
import { expandSavedRoll, type SavedRoll } from '../../src/table/saved-rolls.js';
import { readingOf } from '../../src/wording/dice/rolls.js';

/** Separates a suggestion from its reading. Discord sends the whole label when a user goes back into the option. */
const READS_AS = ' ⟹ ';
const STARTERS = ['1d20+5', '2d6', '4d6kh3', '3d6!', '10d10>=8', 'd%'];

function suggestion(value: string, expression = value): Suggestion {
  const reading = tried(() => readingOf(parseNotation(expression).expression));
  return { value, label: `${value}${READS_AS}${reading instanceof Refusal ? `✗ ${reading.reason}` : reading}` };
}

function withoutReading(typed: string): string {
  return typed.split(READS_AS)[0] ?? typed;
}

/** What has been typed comes first with how it reads, unless it is the start of a saved roll's name. */
const suggestRolls: Suggest = (text, { savedRolls, player }) => {
  const typed = withoutReading(text).trim();
  const own = savedRolls.filter(({ user }) => user === player.id);
  const saved = matching(typed, own, ({ name }) => name).map(({ name, expression }) => suggestion(name, expression));
  if (typed === '') return [...saved, ...STARTERS.map((each) => suggestion(each))];
  const asTyped = suggestion(typed, expandSavedRoll(savedRolls, player.id, typed));
  const others = saved.filter(({ value }) => value !== typed);
  return asTyped.label.includes(`${READS_AS}✗`) && saved.length > 0 ? saved : [asTyped, ...others];
};

/** Longer than an expression may be, so that one with its reading still attached gets through. */
export const expressionOption: Option<string> = parsed(
  'Dice such as 2d6+1, 4d6kh3 or 10d10>=8 # a label; or a saved roll',
  2 * LIMITS.length,
  withoutReading,
  suggestRolls,
);

/** Reads an expression or the name of a saved roll. `source` is the text that reads the same way again. */
export function readExpression(
  typed: string,
  saved: readonly SavedRoll[],
  user: string,
): { notation: Notation; source: string } {
  const source = expandSavedRoll(saved, user, typed);
  try {
    return { notation: parseNotation(source), source };
  } catch (error) {
    const { body } = splitLabel(typed);
    if (!(error instanceof BadNotation) || !/^\p{L}{3}[^(]*$/u.test(body)) throw error;
    throw new Refusal(
      `${quote(body)} is neither dice notation nor one of your saved rolls.`,
      didYouMean(
        body,
        saved.flatMap((roll) => (roll.user === user ? roll.name : [])),
      ) ?? 'Give dice such as 2d6+1, with # before any label. The save option gives a roll a name.',
    );
  }
}
