import { action, type Context, command, type Outcome, RefusalWith } from '../../src/command/action.js';
import { flag, integer, optional, rolled, text } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Typed } from '../../src/command/request.js';
import { quote, Refusal, tried } from '../../src/rules/core/refusal.js';
import { type Doubt, doubtAbout } from '../../src/rules/dice/notation/doubts.js';
import { parseNotation, splitRepeat } from '../../src/rules/dice/notation/parse.js';
import { LIMITS, type Notation } from '../../src/rules/dice/notation/syntax.js';
import { FULL_BUDGET } from '../../src/rules/dice/odds/budget.js';
import {
  type Distribution,
  distributionOf,
  oddsOfTest,
  type TestOdds,
} from '../../src/rules/dice/odds/distribution.js';
import { rollNotation } from '../../src/rules/dice/roll.js';
import type { Change } from '../../src/table/commit.js';
import { findSavedRoll, type SavedRoll, savedRollMeant, saveRoll } from '../../src/table/saved-rolls.js';
import { doubtNote } from '../../src/wording/dice/doubts.js';
import { rollLine, rollText } from '../../src/wording/dice/rolls.js';
import { counted, lines, mention, plain } from '../../src/wording/shared/text.js';
import { buttonLabel, expressionOption, readExpression } from './expression.js';

const entryOption = integer('Its place in the journal', 1, Number.MAX_SAFE_INTEGER);

export function revealButton(label: string, revision: number): Button {
  return { label, style: 'primary', action: 'roll reveal', options: { entry: `${revision}` } };
}

const reveal = action({
  name: 'roll reveal',
  description: 'Show a secret roll to the channel',
  options: { entry: entryOption },
  async run({ entry: revision }, { tableReader, player }) {
    const entry = await tableReader.entry(revision);
    if (!entry?.sealed) {
      throw new Refusal(
        entry ? 'That roll has been revealed already.' : "That roll is no longer in this table's log.",
        '/fair show lists the latest rolls that are still secret.',
      );
    }
    if (entry.user !== player.id && !player.gm)
      throw new Refusal('Only its roller or a GM can reveal a secret roll.', 'Ask one of them.');
    const { sealed, ...open } = entry;
    const whose = `a secret roll${entry.user === player.id ? '' : ` by ${mention(entry.user)}`}`;
    return {
      reply: { text: lines(sealed.text, `${mention(player.id)} reveals ${whose}.`), footnote: sealed.footnote },
      change: {
        line: `Revealed ${whose}. ${sealed.line}`,
        amend: { ...open, line: `In secret: ${sealed.line}` },
      },
    };
  },
});

/** A plain roll shows its odds when they come cheaply; a test tries as hard as `/odds`. */
function oddsToShow({ expression, test }: Notation): Distribution | TestOdds | undefined {
  const odds = tried(() => (test ? oddsOfTest(expression, test) : distributionOf(expression, FULL_BUDGET / 10)));
  return odds instanceof Refusal ? undefined : odds;
}

function otherReadingButton(doubt: Doubt | undefined, options: Typed): Button[] {
  if (!doubt?.other) return [];
  const { source, notation } = doubt.other;
  const label = doubt.kind === 'digits' ? 'Roll as tens and units' : buttonLabel('Roll', notation.text);
  return [{ label, action: 'roll', options: { ...options, expression: source } }];
}

/** An expression can be longer than a button holds, so Roll again points at the journal entry. */
function rollIt(
  notation: Notation,
  again: { expression: string; repeat: number },
  secret: boolean,
  { dice, tableReader }: Context,
  entered?: readonly number[],
): Outcome & { change: Change } {
  const rolls = rollNotation(notation, notation.repeat ?? again.repeat, dice);
  const doubt = doubtAbout(notation);
  const options = { repeat: again.repeat > 1 ? `${again.repeat}` : undefined, secret: secret ? 'yes' : undefined };
  const spare = doubt?.other && dice.left > 0 && tried(() => dice.finish());
  if (spare) throw new RefusalWith(spare, otherReadingButton(doubt, { ...options, rolled: entered?.join() }));
  const entry = tableReader.nextRevision;
  const rollAgain: Button = {
    label: 'Roll again',
    action: 'roll again',
    options: { entry: `${entry}`, secret: options.secret },
  };
  return {
    reply: {
      text: lines(rollText(notation, rolls, oddsToShow(notation)), doubt && doubtNote(doubt, rolls)),
      buttons: [
        ...(secret ? [revealButton('Reveal', entry)] : []),
        rollAgain,
        ...otherReadingButton(doubt, { ...options, rolled: doubt?.kind === 'total' ? entered?.join() : undefined }),
      ],
    },
    change: { line: rollLine(notation, rolls), again },
  };
}

/** It does not quote the roll replaced, which may have been saved in secret. */
function savedNote({ name }: SavedRoll, replaced: SavedRoll | undefined, repeat: number): string {
  return `-# Saved as ${plain(name)}${replaced ? ', in place of your old one' : ''}.${repeat > 1 ? ' The repeat is not saved.' : ''}`;
}

/** Private, since the roll may have been saved in secret. */
function forgetRoll(name: string, { tableReader, player }: Context): Outcome {
  const roll = savedRollMeant(tableReader.savedRolls, player.id, name);
  if (!roll)
    throw new Refusal(
      `You have no saved roll called ${quote(name)} here.`,
      'The expression option suggests the ones that you have.',
    );
  return {
    reply: { text: `**Forgot ${plain(roll.name)}**\nIt was ${plain(roll.expression)}` },
    change: { line: 'Forgot a saved roll.', savedRolls: tableReader.savedRolls.filter((each) => each !== roll) },
    audience: 'private',
  };
}

const rollDice = action({
  name: 'roll',
  description: 'Roll any dice',
  options: {
    expression: expressionOption,
    repeat: optional(integer('Roll it this many times', 1, LIMITS.repeats)),
    secret: optional(flag('Show the roll to you alone, with a button to reveal it')),
    save: optional(text('Also save it under this name, for you at this table')),
    rolled,
    forget: optional(flag('Roll nothing, and delete the saved roll that expression names')),
  },
  examples: [
    '/roll expression:2d6+1 # phasers',
    '/roll expression:4d6kh3 repeat:6',
    '/roll expression:1d20+5>=15',
    '/roll expression:d% secret:true',
    '/roll expression:10d10>=8 save:volley',
  ],
  notes: '`/help dice` has the whole notation.',
  run({ expression, repeat, secret = false, save, rolled, forget }, context) {
    if (forget && (repeat || secret || save || rolled))
      throw new Refusal('forget rolls nothing, so the other options do not apply.', 'Give it with expression alone.');
    if (forget) return forgetRoll(expression, context);
    const { tableReader, player } = context;
    const { notation, source } = readExpression(expression, 'Roll', context);
    if (repeat && notation.repeat && repeat !== notation.repeat) {
      throw new RefusalWith(
        new Refusal(
          `The expression repeats ${notation.repeat} times, and repeat says ${repeat}.`,
          'Keep one of the two.',
        ),
        [notation.repeat, repeat].map((count) =>
          context.again(`Roll ${counted(count, 'time')}`, {
            expression: `${count}#${splitRepeat(source).rest}`,
            repeat: undefined,
          }),
        ),
      );
    }
    const savedRolls = save === undefined ? undefined : saveRoll(tableReader.savedRolls, player.id, save, source);
    const { reply, change } = rollIt(notation, { expression: source, repeat: repeat ?? 1 }, secret, context, rolled);
    const saved = savedRolls?.at(-1);
    const replaced = saved && findSavedRoll(tableReader.savedRolls, player.id, saved.name);
    return {
      reply: {
        ...reply,
        text: lines(reply.text, saved && savedNote(saved, replaced, notation.repeat ? 1 : (repeat ?? 1))),
      },
      change: { ...change, savedRolls, optional: !savedRolls },
    };
  },
});

const rollAgain = action({
  name: 'roll again',
  description: 'Roll the same expression with new dice',
  options: { entry: entryOption, secret: optional(flag('Keep it secret')) },
  async run({ entry: revision, secret = false }, context) {
    const entry = await context.tableReader.entry(revision);
    if (!entry?.again) throw new Refusal("That roll is no longer in this table's log.", 'Type it again with /roll.');
    if (entry.sealed && entry.user !== context.player.id)
      throw new Refusal("That is someone else's secret roll.", 'Make your own with /roll.');
    return rollIt(parseNotation(entry.again.expression), entry.again, secret, context);
  },
});

export const roll = command(rollDice, [rollAgain, reveal]);
