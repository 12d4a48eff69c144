import { action } from '../../src/dispatch/action.js';
import { ship } from '../../src/dispatch/options.js';
import { formatPairs } from '../../src/rules/ships/stat-text.js';
import { dueFor } from '../../src/rules/turn/turn.js';
import { cardSections } from '../../src/wording/card.js';
import { conditionOf, identityOf } from '../../src/wording/ships.js';
import { codeBlock, dotted, lines, nameOf } from '../../src/wording/text.js';
import { dueLine } from '../../src/wording/turn.js';
import { turnButtons } from '../fighter/buttons.js';
import { editButtons } from './buttons.js';
import { cardOf } from './card.js';

export const show = action({
  name: 'ship show',
  description: "Show a ship's card",
  options: { ship: ship('The ship to show', { use: 'look' }) },
  examples: ['/ship show ship:Kestrel'],
  run: ({ ship }, { game }) => ({
    reply: {
      text: lines(
        dotted(`**${nameOf(ship)}**`, conditionOf(game, ship)),
        identityOf(ship),
        ...dueFor(game, ship).map((due) => `- ${dueLine(due)}`),
      ),
      fields: cardSections(game, ship),
      picture: cardOf(game, ship),
      buttons: [...(ship.kind === 'fighter' ? turnButtons(game, ship) : []), ...editButtons(ship)],
    },
  }),
});

export const stats = action({
  name: 'ship stats',
  description: "Print a ship's stats in the form that /ship add takes",
  options: { ship: ship('The ship to print', { use: 'look' }) },
  examples: ['/ship stats ship:Kestrel'],
  run: ({ ship }) => ({ reply: { text: lines(`**${nameOf(ship)}**`, codeBlock(formatPairs(ship).join(' '))) } }),
});
