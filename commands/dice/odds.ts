import { action, command } from '../../src/command/action.js';
import { integer, optional } from '../../src/command/options.js';
import { waitForTurn } from '../../src/command/run-yielding.js';
import type { Bar, BarChart } from '../../src/pictures/picture.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { doubtAbout } from '../../src/rules/dice/notation/doubts.js';
import { type Span, spanOf, within } from '../../src/rules/dice/notation/syntax.js';
import { type Distribution, distributionOf, oddsOfTest } from '../../src/rules/dice/odds/distribution.js';
import { doubtNote } from '../../src/wording/dice/doubts.js';
import { meanText, percentWithin, quantile, rangeText, shapeText, totalsText } from '../../src/wording/dice/odds.js';
import { readingOf } from '../../src/wording/dice/rolls.js';
import { dotted, lines, plain } from '../../src/wording/shared/text.js';
import { buttonLabel, expressionOption, readExpression } from './expression.js';

const MOST_BARS = 100;
/** Up to this many totals are all drawn. Beyond it, ends that would draw as nothing are left off. */
const ALL_DRAWN = 40;
const END_LEFT_OFF = 0.0002;

function widthFor(totals: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, totals / MOST_BARS)));
  return ([1, 2, 5].find((step) => step * power * MOST_BARS >= totals) ?? 10) * power;
}

/** A bar that holds several totals starts at the target's edge or a whole number of bars from it, so none is split. */
export function chartOf(title: string, distribution: Distribution, target: Span | undefined): BarChart {
  const { outcomes, least, most } = distribution;
  const whole = most - least < ALL_DRAWN;
  const [low, high] = whole
    ? [least, most]
    : [quantile(distribution, END_LEFT_OFF), quantile(distribution, 1 - END_LEFT_OFF)];
  // A short tail costs little room, and an even spread such as d100 has no tail to spare.
  const reach = (high - low) / 20;
  const [from, to] = [low - least <= reach ? least : low, most - high <= reach ? most : high];
  const width = widthFor(to - from + 1);
  const edge = target && (target.from === -Infinity ? target.to + 1 : target.from);
  const anchor = edge ?? (from === least ? least : 0);
  const start = anchor + Math.floor((from - anchor) / width) * width;
  const bars: Bar[] = Array.from({ length: Math.floor((to - start) / width) + 1 }, (_, index) => {
    const first = start + index * width;
    return { label: `${first}`, value: 0, marked: target !== undefined && within(first, target) };
  });
  for (const { value, chance } of outcomes) {
    const bar = bars[Math.floor((value - start) / width)];
    if (bar) bar.value += chance;
  }
  return {
    type: 'bar-chart',
    scale: 'percent',
    title,
    subtitle: `Mean ${meanText(distribution)}`,
    legend: target && `${totalsText(target)}: ${percentWithin(distribution, target)}`,
    caption: dotted(
      width > 1 ? `Totals, ${width} to a bar` : 'Total',
      (from > least || to < most) && 'the rarest are not drawn',
    ),
    bars,
  };
}

const MOST_TARGET = 1e15;

export const odds = command(
  action({
    name: 'odds',
    description: 'Chart the exact odds of any dice',
    options: {
      expression: expressionOption,
      target: optional(integer('Give the chance of this total or more', -MOST_TARGET, MOST_TARGET)),
    },
    examples: ['/odds expression:4d6kh3 target:15', '/odds expression:3d6!'],
    notes: 'For the odds of a game roll, add `preview:true` to `/breakdown`, `/board`, `/attack` or `/pilot`.',
    async run({ expression: typed, target }, context) {
      const { notation, source } = readExpression(typed, 'Odds of', context);
      const { expression, test } = notation;
      if (test && target !== undefined)
        throw new Refusal(
          'That expression tests its total, so it has a target already.',
          'Leave the target option out.',
        );
      await waitForTurn();
      const tested = test && oddsOfTest(expression, test);
      const odds = tested?.distribution ?? distributionOf(expression);
      const span = tested?.span ?? (target === undefined ? undefined : spanOf('>=', target));
      const outcome = span
        ? `${percentWithin(odds, span)} chance of ${tested?.opposed ? 'success' : totalsText(span)}`
        : `Mean ${meanText(odds)}`;
      const doubt = doubtAbout(notation);
      const other = doubt?.other && {
        label: buttonLabel('Odds of', doubt.other.notation.text),
        action: 'odds',
        options: { expression: doubt.other.source, target: doubt.other.notation.test ? undefined : target?.toString() },
      };
      return {
        reply: {
          text: lines(
            dotted(`**${outcome}**`, notation.label && plain(notation.label)),
            `${plain(readingOf(notation))}${(notation.repeat ?? 1) > 1 ? `, for each of the ${notation.repeat} rolls` : ''}`,
            tested?.opposed && 'The totals below are the left side less the right.',
            dotted(span && `Mean ${meanText(odds)}`, `Range ${rangeText(odds)}`),
            shapeText(odds),
            doubt && doubtNote(doubt, []),
          ),
          picture: {
            name: 'odds.png',
            description: `A bar chart of the odds. ${outcome}.`,
            ...chartOf(notation.text.replace(/\s+/g, ' '), odds, span),
          },
          buttons: [{ label: 'Roll it', action: 'roll', options: { expression: source } }, ...(other ? [other] : [])],
        },
      };
    },
  }),
);
