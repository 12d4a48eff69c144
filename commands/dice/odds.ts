import { action, command } from '../../src/command/action.js';
import { integer, optional } from '../../src/command/options.js';
import type { Bar, BarChart } from '../../src/pictures/picture.js';
import { type Distribution, distributionOf } from '../../src/rules/dice/odds/distribution.js';
import { atLeastPercent, meanText, quantile, rangeText, shapeText } from '../../src/wording/dice/odds.js';
import { mistakeNote, readingOf } from '../../src/wording/dice/rolls.js';
import { dotted, lines, plain } from '../../src/wording/shared/text.js';
import { expressionOption, readExpression } from './expression.js';

const MOST_BARS = 100;
/** Up to this many totals are all drawn. Beyond it, ends that would draw as nothing are left off. */
const ALL_DRAWN = 40;
const END_LEFT_OFF = 0.0002;

function widthFor(totals: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, totals / MOST_BARS)));
  return ([1, 2, 5].find((step) => step * power * MOST_BARS >= totals) ?? 10) * power;
}

/** A bar that holds several totals starts on the target or a whole number of bars from it, so none is split. */
export function chartOf(title: string, distribution: Distribution, target: number | undefined): BarChart {
  const { outcomes, least, most } = distribution;
  const whole = most - least < ALL_DRAWN;
  const [low, high] = whole
    ? [least, most]
    : [quantile(distribution, END_LEFT_OFF), quantile(distribution, 1 - END_LEFT_OFF)];
  // A short tail costs little room, and an even spread such as d100 has no tail to spare.
  const reach = (high - low) / 20;
  const [from, to] = [low - least <= reach ? least : low, most - high <= reach ? most : high];
  const width = widthFor(to - from + 1);
  const anchor = target ?? (from === least ? least : 0);
  const start = anchor + Math.floor((from - anchor) / width) * width;
  const bars: Bar[] = Array.from({ length: Math.floor((to - start) / width) + 1 }, (_, index) => {
    const first = start + index * width;
    return { label: `${first}`, value: 0, marked: target !== undefined && first >= target };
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
    legend: target === undefined ? undefined : `${target} or more: ${atLeastPercent(distribution, target)}`,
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
    run({ expression: typed, target }, { tableReader, player }) {
      const { notation, source } = readExpression(typed, tableReader.savedRolls, player.id);
      const odds = distributionOf(notation.expression);
      const outcome =
        target === undefined ? `Mean ${meanText(odds)}` : `${atLeastPercent(odds, target)} chance of ${target} or more`;
      return {
        reply: {
          text: lines(
            dotted(`**${outcome}**`, notation.label && plain(notation.label)),
            plain(readingOf(notation.expression)),
            dotted(target !== undefined && `Mean ${meanText(odds)}`, `Range ${rangeText(odds)}`),
            shapeText(odds),
            mistakeNote(notation.expression),
          ),
          picture: {
            name: 'odds.png',
            description: `A bar chart of the odds. ${outcome}.`,
            ...chartOf(notation.text.replace(/\s+/g, ' '), odds, target),
          },
          buttons: [{ label: 'Roll it', action: 'roll', options: { expression: source } }],
        },
      };
    },
  }),
);
