import type { Game } from '../core/game.js';
import { addShips } from '../core/roster.js';
import type { Scenario } from '../core/scenario-state.js';
import { parsePairs } from '../core/stats.js';
import { startOpenTable } from '../map/set-up.js';

const NAMES = [
  ['Orca', 'Narwhal'],
  ['Mako', 'Moray'],
] as const;

/** Each side has one of each. They start under way, with pilots good enough to risk a manoeuvre. */
const PAIR = [
  { class: 'agile-sub', stats: 'hull=5 pilot=1 thrust=10 depth=3' },
  { class: 'sub', stats: 'hull=6 pilot=1 thrust=10 depth=4' },
];

export const SUB_DUEL: Scenario = {
  name: 'subs',
  sides: ['Blue', 'Red'],
  turnLimit: 15,
  setUp(start, sides, dice, newId) {
    const orders = sides.flatMap((seat, side) =>
      PAIR.map((sub, index) => ({
        ...seat,
        name: NAMES[side]?.[index] ?? '',
        class: sub.class,
        pairs: parsePairs(sub.stats),
      })),
    );
    const game = orders.reduce<Game>((sofar, order) => addShips(sofar, order, dice, newId).game, {
      ...start,
      ruleSet: 'subs',
      settings: { ...start.settings, 'subs.edge-loses': true },
    });
    return { game: startOpenTable(game, 'subs'), events: [] };
  },
};
