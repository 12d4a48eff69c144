import { type Game, withShips } from '../core/game.js';
import type { Placement } from '../core/hex.js';
import { addShips } from '../core/roster.js';
import type { Scenario } from '../core/scenario-state.js';
import { parsePairs } from '../core/stats.js';
import { startMap } from '../map/set-up.js';
import type { Starship } from '../starships/starship.js';

const MAP_SIZE = { columns: 15, rows: 16 };

/**
 * Of the TNG era for its cheap turns and long transporters, and sturdy enough to outlast a boarding. The captain's rating
 * is left to the dice, as the better captain moves second, which is an advantage.
 */
const CRUISER = `era=tng superstructure=42 power=54 move-ratio=2/1 max-shield=14 security=63 crew-rating=55
  weapons=1xemitter(FA)+1xemitter(LS)+1xemitter(RS)+2xmissile(FA)`;

/** A turn's first move fixes everyone's power, so a ship that moves second has no chance to order its own. */
const OPENING_ORDERS = { move: 9, shields: [12, 12, 12, 0, 0, 0] };

/** Each is where the other would be if the map were turned about. */
const STARTS: readonly (Placement & { name: string })[] = [
  { name: 'Meridian', hex: { column: 7, row: 15 }, facing: 'A' },
  { name: 'Corsair', hex: { column: 9, row: 2 }, facing: 'D' },
];

export const BATTLE: Scenario = {
  name: 'battle',
  sides: ['Blue', 'Red'],
  turnLimit: 10,
  setUp(start, sides, dice, newId) {
    let game: Game = startMap({ ...start, ruleSet: 'xon' }, MAP_SIZE);
    for (const [index, { name, ...position }] of STARTS.entries()) {
      const order = { name, class: 'cruiser', pairs: parsePairs(CRUISER), ...sides[index] };
      const { game: joined, added } = addShips(game, order, dice, newId);
      const powerSplit = { orders: OPENING_ORDERS };
      game = withShips(joined, ...added.map(({ ship }) => ({ ...(ship as Starship), position, powerSplit })));
    }
    return { game, events: [] };
  },
};
