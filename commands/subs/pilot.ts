import { action, command } from '../../src/command/action.js';
import { choice, modifier, optional, preview, rolled, ship } from '../../src/command/options.js';
import { withShips } from '../../src/rules/core/game.js';
import { checkManoeuvre, MANOEUVRES, pilotTest, rollPilotTest } from '../../src/rules/subs/piloting.js';
import { pilotLine, pilotPreview, pilotText } from '../../src/wording/subs/piloting.js';
import { ownHelmButtons } from './helm.js';

export const pilot = command(
  action({
    name: 'pilot',
    description: 'Roll a piloting test, and apply the result to a sub',
    options: {
      ship: ship('The ship that tests', { use: 'act', addAs: 'agile-sub' }),
      maneuver: optional(choice('The manoeuvre that it is trying', MANOEUVRES)),
      modifier,
      rolled,
      preview,
    },
    examples: ['/pilot ship:Orca', '/pilot ship:Orca modifier:-1 rolled:3,4'],
    notes:
      'The roll stands for its `/sub move` this turn, judged at the thrust of that move, which otherwise rolls the test itself. Any other ship may roll it too, and is left as it was.',
    overrides: ['modifier'],
    run({ ship, maneuver, modifier = 0, preview }, { game, dice, anyway, again }) {
      const test = pilotTest(ship, modifier, game.settings);
      if (preview)
        return { reply: { text: pilotPreview(test, maneuver), buttons: [again('Roll it', { preview: undefined })] } };
      if (maneuver && ship.kind === 'sub' && !anyway) checkManoeuvre(ship, maneuver, game.settings);
      const roll = rollPilotTest(test, dice);
      const after = withShips(game, roll.after);
      return {
        reply: { text: pilotText(test, roll, maneuver, game.settings), buttons: ownHelmButtons(after, roll.after) },
        change: { game: after, line: pilotLine(test, roll) },
      };
    },
  }),
);
