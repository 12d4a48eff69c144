import {
  clamped,
  type Expression,
  evaluate,
  facesOf,
  type Notation,
  type Span,
  scoreOf,
  type Term,
} from '../../rules/dice/notation/syntax.js';
import type { Distribution } from '../../rules/dice/odds/distribution.js';
import type { Rolled, RolledDie, RolledTerm } from '../../rules/dice/roll.js';
import { dotted, lines, plain } from '../shared/text.js';
import { atLeastPercent, meanText } from './odds.js';

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** An expression with `termText` in place of each set of dice, from left to right. */
function formatExpression(node: Expression, termText: (term: Term) => string): string {
  switch (node.type) {
    case 'number':
      return `${node.value}`;
    case 'dice':
      return termText(node);
    case 'negate':
      return `−${formatExpression(node.operand, termText)}`;
    case 'group':
      return `(${formatExpression(node.operand, termText)})`;
    case 'binary':
      return `${formatExpression(node.left, termText)} ${SIGNS[node.operator]} ${formatExpression(node.right, termText)}`;
    case 'call':
      return `${node.name}(${node.operands.map((operand) => formatExpression(operand, termText)).join(', ')})`;
  }
}

/** A strict comparison is given by the faces that meet it, so `>4` reads "5+". */
function spanText({ from, to }: Span): string {
  if (from === to) return `${from}`;
  return to === Infinity ? `${from}+` : `${to} or less`;
}

function modifierTexts({ reroll, explode, clamp, keep, success }: Term): string[] {
  return [
    reroll && `reroll ${spanText(reroll.on)} ${reroll.again ? 'until it misses' : 'once'}`,
    explode && `${explode.compound ? 'compound' : 'explode'} on ${spanText(explode.on)}`,
    clamp && (clamp.to === Infinity ? `each at least ${clamp.from}` : `each at most ${clamp.to}`),
    keep && `${keep.drop ? 'drop' : 'keep'} ${keep.end} ${keep.count}`,
    success && `count ${spanText(success.on)}`,
    success?.failOn && `less each ${spanText(success.failOn)}`,
  ].flatMap((text) => text ?? []);
}

/** How an expression is read, in plain text: `4d6 (keep highest 3) + 2`. */
export function readingOf(expression: Expression): string {
  return formatExpression(expression, (term) => {
    const modifiers = modifierTexts(term);
    return `${term.count}d${term.fate ? 'F' : term.sides}${modifiers.length > 0 ? ` (${modifiers.join(', ')})` : ''}`;
  });
}

function mistakeIn(term: Term): string | undefined {
  const { count, keep, explode, success } = term;
  if (count === 0 || explode) return undefined;
  if (keep?.drop && keep.count >= count) return '-# Every die is dropped. To add more dice, write a +, as in 2d6+d8.';
  if (success && count > 1 && success.on.from > clamped(facesOf(term).to, term))
    return '-# No die can count, since each is compared by itself. For the chance of a total, use /odds with target.';
  return undefined;
}

/** Small print for notation that is valid but unlikely to be what was meant, such as `2d6 d8` or `2d6>7`. */
export function mistakeNote(expression: Expression): string | undefined {
  return evaluate<string | undefined>(expression, {
    number: () => undefined,
    dice: mistakeIn,
    apply: (_, note) => note,
    combine: (_, left, right) => left ?? right,
  });
}

/** `6!` exploded, a struck face was rerolled or dropped, a bold one is a success and one in italics a failure. */
function dieText({ rerolled, faces, exploded, value, kept }: RolledDie, term: Term): string {
  const total = faces.reduce((sum, face) => sum + face);
  const shown = `${faces.length > 1 ? `${faces.join('!+')}=` : ''}${total}${exploded ? '!' : ''}${value === total ? '' : `→${value}`}`;
  const score = term.success ? scoreOf(value, term) : 0;
  const mark = kept ? (['*', '', '**'][score + 1] ?? '') : '~~';
  return `${rerolled.length > 0 ? `~~${rerolled.join(' ')}~~ ` : ''}${mark}${shown}${mark}`;
}

function termText({ term, dice }: RolledTerm, room: number): string {
  const shown: string[] = [];
  let length = 0;
  for (const die of dice) {
    const text = dieText(die, term);
    length += text.length + 2;
    if (length > room) break;
    shown.push(text);
  }
  const hidden = dice.length - shown.length;
  return `\\[${[...shown, ...(hidden > 0 ? [`… ${hidden} more`] : [])].join(', ')}\\]`;
}

/** The expression with its dice in place, abridged to about `room` characters of them. */
export function workingOf(expression: Expression, { terms }: Rolled, room: number): string {
  const texts = terms.map((term) => termText(term, room / terms.length));
  return formatExpression(expression, () => texts.shift() ?? '');
}

/** Characters for the dice of one reply, which leaves room in a message for all the rest. */
const ROOM_FOR_DICE = 500;
/** Each repeat spells out the whole expression, so a long one overflows however its dice are abridged. */
const ROOM_FOR_REPEATS = 1200;

function rollOutcome({ label }: Notation, rolls: readonly Rolled[]): string {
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
    mistakeNote(expression),
  );
}
