import type { Notation } from '../rules/dice/notation/syntax.js';
import type { Distribution } from '../rules/dice/odds/distribution.js';
import type { Rolled } from '../rules/dice/roll.js';
import { readingOf, slipNote, workingOf } from './notation.js';
import { atLeastPercent, meanText } from './odds.js';
import { dotted, lines, plain } from './text.js';

/** Characters for the dice of one reply, which leaves room in a message for all the rest. */
const ROOM_FOR_DICE = 500;
/** Each repeat spells out the whole expression, so a long one overflows however its dice are abridged. */
const ROOM_FOR_REPEATS = 1200;

export function rollOutcome({ label }: Notation, rolls: readonly Rolled[]): string {
  return dotted(rolls.map(({ total }) => `**${total}**`).join(', '), label && plain(label));
}

export function rollLine(notation: Notation, rolls: readonly Rolled[]): string {
  return `Rolled ${plain(notation.text)}: ${rollOutcome(notation, rolls)}`;
}

function repeatLines(reading: string, rolls: readonly Rolled[], workings: readonly string[]): string {
  const list = lines(...workings.map((working, index) => `- ${working} = ${rolls[index]?.total}`));
  const heading = `${reading}, ${rolls.length} times`;
  return list.length <= ROOM_FOR_REPEATS ? `${heading}:\n${list}` : `${heading}. There is no room to list the dice.`;
}

function oddsLine(rolls: readonly Rolled[], odds: Distribution): string | false {
  const [only] = rolls.length === 1 ? rolls : [];
  if (odds.least === odds.most) return false;
  if (!only) return `The mean is ${meanText(odds)}.`;
  return `The chance of ${only.total} or more was ${atLeastPercent(odds, only.total)}, and the mean is ${meanText(odds)}.`;
}

export function rollText(notation: Notation, rolls: readonly Rolled[], odds: Distribution | undefined): string {
  const { expression } = notation;
  const reading = plain(readingOf(expression));
  const workings = rolls.map((rolled) => workingOf(expression, rolled, ROOM_FOR_DICE / rolls.length));
  return lines(
    rollOutcome(notation, rolls),
    rolls.length > 1
      ? repeatLines(reading, rolls, workings)
      : notation.dice > 0
        ? `${reading}: ${workings[0]}`
        : reading,
    odds && oddsLine(rolls, odds),
    slipNote(expression),
  );
}
