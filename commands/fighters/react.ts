import { action, buildOutcome } from '../../src/command/action.js';
import { choice, ownShip } from '../../src/command/options.js';
import { withShips } from '../../src/rules/core/game.js';
import { REACT_RANGES } from '../../src/rules/fighters/state.js';
import { requireAct } from '../../src/table/permissions.js';
import { reactOrderLines, reactOrderOutcome } from '../../src/wording/fighters/attack.js';
import { capitalised } from '../../src/wording/shared/text.js';

export const react = action({
  name: 'fighter react',
  description: 'Set the range at which a fighter fires a saved shot at a moving enemy',
  options: {
    range: choice('It fires at this range or less', REACT_RANGES),
    // With `act`, giving the order would close a choice of sudden death, or wait on one.
    ship: ownShip('The fighter; by default your only one', { use: 'look', kind: 'fighter' }),
  },
  examples: ['/fighter react range:long ship:Viper'],
  notes: 'It applies in a dogfight on the map, and stands until you change it.',
  run({ range, ship }, { game: before, player }) {
    requireAct(before, player, ship);
    const game = withShips(before, { ...ship, react: range });
    const others = REACT_RANGES.filter((other) => other !== range).map((other) => ({
      label: capitalised(other),
      action: 'fighter react',
      options: { range: other, ship: ship.id },
    }));
    return buildOutcome(game, reactOrderOutcome(ship, range), reactOrderLines(game, range), others);
  },
});
