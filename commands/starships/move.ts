import { action, command, RefusalWith } from '../../src/command/action.js';
import { ownShip, rolled, text } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { leftTheBattle, positionOf } from '../../src/rules/map/positions.js';
import { moveAces } from '../aces/move.js';
import { moveXon } from '../xon/move.js';
import { targets } from './targets.js';

export const move = command(
  action({
    name: 'move',
    description: 'Move a starship on the map: a private course under ACES, or at once under XON',
    options: {
      path: text('Such as 2 R 1. Under ACES also SL, SR, HET D, pursue NAME, evade NAME or to 2215', 200),
      ship: ownShip('Your starship; by default your only one', { use: 'act', kind: 'starship' }),
      rolled,
    },
    secretOptions: true,
    examples: ['/move path:2 R 1 ship:Kestrel', '/move path:pursue Raptor ship:Kestrel'],
    notes: 'A number is hexes ahead, `L` and `R` turn, and `SL` and `SR` sideslip. Under XON, `B` is a hex astern.',
    run({ path, ship }, context) {
      const { game } = context;
      if (!game.map) {
        const start: Button = { label: 'Start a map', style: 'primary', action: 'map start', options: {} };
        throw new RefusalWith(new Refusal('This table has no map to move on.', 'Begin one with /map start.'), [start]);
      }
      if (!positionOf(game, ship)) throw new Refusal(...leftTheBattle(ship));
      return (game.map.game === 'xon' ? moveXon : moveAces)(ship, path, context);
    },
  }),
  [targets],
);
