import { action, command } from '../../src/command/action.js';
import { ownShip, rolled, text } from '../../src/command/options.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { parsePath } from '../../src/rules/fighters/path.js';
import { leftTheBattle, positionOf } from '../../src/rules/map/positions.js';
import { moveAces } from '../aces/move.js';
import { flyPath } from '../fighters/fly.js';
import { noMapRefusal } from '../map/refusals.js';
import { moveXon } from '../xon/move.js';
import { targets } from './targets.js';

export const move = command(
  action({
    name: 'move',
    description: 'Move a fighter or XON ship on the map, or give an ACES ship a private course',
    options: {
      path: text(
        'Such as 2 R 1 or SL. Fighters: FLIP or END too. ACES: HET D, pursue NAME, evade NAME or to 2215',
        200,
      ),
      ship: ownShip('Your starship or fighter; by default your only one', {
        use: 'act',
        kind: 'starship',
        orKind: 'fighter',
      }),
      rolled,
    },
    secretOptions: true,
    examples: ['/move path:2 R 1 ship:Kestrel', '/move path:pursue Raptor ship:Kestrel'],
    notes:
      'A number is hexes ahead, `L` and `R` turn, and `SL` and `SR` sideslip. Under XON, `B` is a hex astern. For a fighter a number is increments, `SL` and `SR` are Side Sweeps, `FLIP` or `FLIP 90` is a Flip, and `END` ends its move.',
    run({ path, ship }, context) {
      const { game } = context;
      if (ship.kind === 'fighter' && game.openTable?.game === 'fighters')
        return flyPath(ship, parsePath(path), context);
      if (ship.kind === 'fighter' && (game.map || game.openTable))
        throw new Refusal(`${ship.name} is a fighter, and this map is for another game.`, 'Use /fighter move.');
      if (game.openTable)
        throw new Refusal(
          `${ship.name} is a starship, and this map is for another game.`,
          'Move it on your own table.',
        );
      if (!game.map || ship.kind === 'fighter') throw noMapRefusal('This table has no map to move on.');
      if (!positionOf(game, ship)) throw new Refusal(...leftTheBattle(ship));
      return (game.map.game === 'xon' ? moveXon : moveAces)(ship, path, context);
    },
  }),
  [targets],
);
