import { action, command } from '../../src/dispatch/action.js';
import { integer, optional } from '../../src/dispatch/options.js';
import { distributionOf } from '../../src/rules/dice/odds/distribution.js';
import { readingOf, slipNote } from '../../src/wording/notation.js';
import { atLeastPercent, meanText, rangeText, shapeText } from '../../src/wording/odds.js';
import { dotted, lines, plain } from '../../src/wording/text.js';
import { expressionOption, readExpression } from '../roll/expression.js';
import { chartOf } from './chart.js';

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
            slipNote(notation.expression),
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
