import { shipsOf } from '../core/game.js';
import type { Referee } from '../core/game-rules.js';
import { sum } from '../dice/dice.js';
import { countsInForce, pointsOf } from './dogfight.js';
import { ROLES } from './state.js';

export const FIGHTER_REFEREE: Referee = {
  /** Half of a fighter's points are for being in the fight, and half for its blocks. */
  strengthOf: (game, side) =>
    sum(
      shipsOf(game, 'fighter')
        .filter((fighter) => fighter.side === side && countsInForce(fighter))
        .map((fighter) => {
          const { left, full } = fighter.stats.blocks;
          return (pointsOf(fighter, game.settings) * (1 + left / full)) / 2;
        }),
    ),
  verdict({ dogfight }) {
    if (!dogfight?.losers) return undefined;
    const winner = ROLES.find((role) => !dogfight.losers?.includes(role));
    return { winner: winner && dogfight[winner].side, why: 'force-broken' };
  },
};
