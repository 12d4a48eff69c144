import { type Context, RefusalWith } from '../../src/command/action.js';
import { type Option, parsed, type Suggest } from '../../src/command/options.js';
import type { Button, Suggestion } from '../../src/command/reply.js';
import { oneOf, quote, Refusal, tried } from '../../src/rules/core/refusal.js';
import { didYouMean, matching } from '../../src/rules/core/spelling.js';
import { correctionsOf } from '../../src/rules/dice/notation/corrections.js';
import { LABEL_HINT, notationIn, parseNotation, splitLabel } from '../../src/rules/dice/notation/parse.js';
import { BadNotation, LIMITS, type Notation } from '../../src/rules/dice/notation/syntax.js';
import { expandSavedRoll } from '../../src/table/saved-rolls.js';
import { readingWithRepeat } from '../../src/wording/dice/rolls.js';

/** Separates a suggestion from its reading. Discord sends the whole label when a user goes back into the option. */
const READS_AS = ' ⟹ ';
const STARTERS = ['1d20+5', '2d6', '4d6kh3', '3d6!', '10d10>=8', 'd%'];

function suggestion(value: string, expression = value): Suggestion {
  const reading = tried(() => readingWithRepeat(parseNotation(expression)));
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

const LABEL_LENGTH = 80;

/** The label of a button that tries `expression`, such as `Roll 4d6dl1`. */
export function buttonLabel(verb: string, expression: string): string {
  const label = `${verb} ${expression}`;
  return label.length > LABEL_LENGTH ? `${[...label].slice(0, LABEL_LENGTH / 2).join('')}…` : label;
}

/** Offers what was probably meant, in place of a hint that may not fit. */
function withCorrections(error: BadNotation, typed: string, button: (source: string) => Button): Refusal | undefined {
  const sources = correctionsOf(typed);
  if (sources.length === 0) return undefined;
  const labelled = sources.some((source) => splitLabel(source).label !== splitLabel(typed).label);
  const choices = sources.map((source) => {
    const reading = readingWithRepeat(parseNotation(source));
    const obvious = (labelled && sources.length === 1) || reading.replaceAll(' ', '') === splitLabel(source).body;
    return obvious ? source : `${source}, read as ${reading}`;
  });
  const fix = `${labelled ? `${LABEL_HINT} ` : ''}Did you mean ${choices.join('; or ')}?`;
  return new RefusalWith(Object.assign(error, { fix }), sources.map(button));
}

/** `3#adv` is valid, as 3 with a label, but more likely three rolls in another bot's words. */
function checkNotRepeat({ text, label }: Notation, button: (source: string) => Button): void {
  if (!label || !/^\d+$/.test(text)) return;
  const repeats = correctionsOf(label)
    .map((roll) => `${text}#${roll}`)
    .filter((source) => notationIn(source)?.repeat && !splitLabel(source).label);
  if (repeats.length === 0) return;
  throw new RefusalWith(
    new Refusal(`${quote(label)} could be a roll to repeat, or a label.`, `Did you mean ${oneOf(repeats)}?`),
    [...repeats, `(${text}) # ${label}`].map(button),
  );
}

/**
 * Reads an expression or the name of a saved roll. `source` is the text that reads the same way again. `verb` starts
 * the label of a button that corrects it.
 */
export function readExpression(
  typed: string,
  verb: string,
  { tableReader: { savedRolls }, player, again }: Context,
): { notation: Notation; source: string } {
  const source = expandSavedRoll(savedRolls, player.id, typed);
  const button = (expression: string): Button => again(buttonLabel(verb, expression), { expression });
  try {
    const notation = parseNotation(source);
    if (source === typed) checkNotRepeat(notation, button);
    return { notation, source };
  } catch (error) {
    if (!(error instanceof BadNotation)) throw error;
    const corrected = withCorrections(error, source, button);
    const { body } = splitLabel(typed);
    if (corrected || !/^\p{L}{3}[^(]*$/u.test(body)) throw corrected ?? error;
    throw new Refusal(
      `${quote(body)} is neither dice notation nor one of your saved rolls.`,
      didYouMean(
        body,
        savedRolls.flatMap((roll) => (roll.user === player.id ? roll.name : [])),
      ) ?? 'Give dice such as 2d6+1, with # before any label. The save option gives a roll a name.',
    );
  }
}
