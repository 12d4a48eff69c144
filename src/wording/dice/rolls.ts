import {
  type Expression,
  type Notation,
  type Span,
  scoreOf,
  spanOf,
  type Term,
} from '../../rules/dice/notation/syntax.js';
import type { Distribution, TestOdds } from '../../rules/dice/odds/distribution.js';
import type { Rolled, RolledDie, RolledTerm } from '../../rules/dice/roll.js';
import { counted, dotted, lines, plain } from '../shared/text.js';
import { meanText, percentWithin, totalsText } from './odds.js';

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };
const COMPARISON_SIGNS = { '>=': '≥', '<=': '≤', '>': '>', '<': '<', '=': '=' };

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

function expressionReading(expression: Expression): string {
  return formatExpression(expression, (term) => {
    const modifiers = modifierTexts(term);
    return `${term.count}d${term.fate ? 'F' : term.sides}${modifiers.length > 0 ? ` (${modifiers.join(', ')})` : ''}`;
  });
}

/** How one roll is read, in plain text: `4d6 (keep highest 3) + 2 ≥ 15`. */
export function readingOf({ expression, test }: Notation): string {
  const total = expressionReading(expression);
  return test ? `${total} ${COMPARISON_SIGNS[test.comparison]} ${expressionReading(test.target)}` : total;
}

export function readingWithRepeat(notation: Notation): string {
  return `${readingOf(notation)}${notation.repeat ? `, ${counted(notation.repeat, 'time')}` : ''}`;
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

function totalsOutcome(rolls: readonly Rolled[]): string {
  const totals = rolls.map(({ total }) => `**${total}**`).join(', ');
  if (!rolls[0]?.test) return totals;
  const passes = rolls.filter(({ test }) => test?.passed).length;
  if (rolls.length === 1) return dotted(totals, passes > 0 ? '**Success**' : '**Failure**');
  return dotted(totals, `**${counted(passes, 'success', 'successes')}**`);
}

function rollOutcome({ label }: Notation, rolls: readonly Rolled[]): string {
  return dotted(totalsOutcome(rolls), label && plain(label));
}

export function rollLine(notation: Notation, rolls: readonly Rolled[]): string {
  return `Rolled ${plain(notation.text)}: ${rollOutcome(notation, rolls)}`;
}

/** What a tested roll had to come to, with the target's own dice if it has any. */
function neededText({ test }: Notation, { test: result }: Rolled, room: number): string {
  if (!test || !result) return '';
  const { target } = result;
  const against = target.terms.length > 0 ? ` against ${workingOf(test.target, target, room)}` : '';
  return `${against}, needing ${totalsText(spanOf(test.comparison, target.total))}`;
}

function workingLine(notation: Notation, rolled: Rolled, repeats: number): string {
  const room = ROOM_FOR_DICE / repeats / (rolled.test?.target.terms.length ? 2 : 1);
  const working = workingOf(notation.expression, rolled, room);
  const needed = neededText(notation, rolled, room);
  if (repeats === 1) return working + needed;
  const verdict = rolled.test ? `: ${rolled.test.passed ? 'success' : 'failure'}` : '';
  return `- ${working} = ${rolled.total}${rolled.test?.target.terms.length ? needed : ''}${verdict}`;
}

function repeatLines(reading: string, rolls: readonly Rolled[], list: string): string {
  const heading = `${reading}, ${rolls.length} times`;
  return list.length <= ROOM_FOR_REPEATS ? `${heading}:\n${list}` : `${heading}. There is no room to list the dice.`;
}

function oddsLine(rolls: readonly Rolled[], odds: Distribution | TestOdds): string | false {
  if ('span' in odds)
    return `The chance of success was ${percentWithin(odds.distribution, odds.span)}${rolls.length > 1 ? ' each time' : ''}.`;
  const [only] = rolls.length === 1 ? rolls : [];
  if (odds.least === odds.most) return false;
  if (!only) return `The mean is ${meanText(odds)}.`;
  return `The chance of ${only.total} or more was ${percentWithin(odds, spanOf('>=', only.total))}, and the mean is ${meanText(odds)}.`;
}

export function rollText(
  notation: Notation,
  rolls: readonly Rolled[],
  odds: Distribution | TestOdds | undefined,
): string {
  const reading = plain(readingOf(notation));
  const working = lines(...rolls.map((rolled) => workingLine(notation, rolled, rolls.length)));
  return lines(
    rollOutcome(notation, rolls),
    rolls.length > 1 ? repeatLines(reading, rolls, working) : notation.dice > 0 ? `${reading}: ${working}` : reading,
    odds && oddsLine(rolls, odds),
  );
}
