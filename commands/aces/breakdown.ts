import { action, command } from '../../src/command/action.js';
import { choice, modifier, optional, preview, rolled, ship } from '../../src/command/options.js';
import { breakdownCheck, CAUSES, checkCause, rollBreakdown } from '../../src/rules/aces/breakdown.js';
import { withShips } from '../../src/rules/core/game.js';
import { breakdownLine, breakdownPreview, breakdownText } from '../../src/wording/aces/breakdown.js';
import { showButton } from '../shared/buttons.js';

export const breakdown = command(
  action({
    name: 'breakdown',
    description: 'Roll for a breakdown, and apply all its effects (ACES)',
    options: {
      ship: ship('The starship that rolls', { use: 'act', kind: 'starship', addAs: 'cruiser' }),
      cause: optional(choice('Why it rolls; its first high energy turn (het) gets −2', CAUSES)),
      modifier,
      rolled,
      preview,
    },
    examples: [
      '/breakdown ship:Kestrel',
      '/breakdown ship:Kestrel cause:het',
      '/breakdown ship:Kestrel rolled:5,1,3,4,3,4',
    ],
    notes:
      'Dice order: the roll; then facing, a tumble die if the ship was moving, one more if it tumbles, and 2d6 for each internal.',
    overrides: ['modifier'],
    run({ ship, cause = 'other', modifier = 0, preview }, { game, dice, again, anyway }) {
      const check = breakdownCheck(ship, cause, modifier);
      if (preview)
        return { reply: { text: breakdownPreview(check), buttons: [again('Roll it', { preview: undefined })] } };
      if (!anyway) checkCause(ship, cause);
      const roll = rollBreakdown(game, check, dice);
      return {
        reply: { text: breakdownText(roll), buttons: roll.effects ? [showButton(ship)] : [] },
        change: { game: withShips(game, roll.after), line: breakdownLine(roll) },
      };
    },
  }),
);
