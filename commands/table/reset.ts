import { action } from '../../src/dispatch/action.js';
import { NEW_GAME } from '../../src/rules/game.js';
import { requireGm } from '../../src/table/permissions.js';
import { counted, lines } from '../../src/wording/text.js';
import { historyButton } from '../undo.js';

export const reset = action({
  name: 'table reset',
  description: 'Clear the ships and the clock for a new game',
  options: {},
  examples: ['/table reset'],
  run(_, { game: { ruleSet, settings, ships }, player, tableReader }) {
    requireGm(player, 'reset the table');
    const cleared = `Cleared ${counted(ships.length, 'ship')} and the clock.`;
    return {
      reply: {
        text: lines('**Table reset**', `${cleared} The settings, the GMs, the log and the dice secret stay.`),
        buttons: [historyButton('undo', tableReader.nextRevision)],
      },
      change: { game: { ...NEW_GAME, ruleSet, settings }, line: `Reset the table. ${cleared}` },
    };
  },
});
