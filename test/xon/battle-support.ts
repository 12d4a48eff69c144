import { withShips } from '../../src/rules/core/game.js';
import { withStats } from '../../src/rules/core/ship.js';
import { startScenario } from '../../src/rules/core/start-scenario.js';
import { BATTLE } from '../../src/rules/xon/scenarios.js';
import { seeded } from '../support/dice.js';

/** Meridian at 0810 and Corsair, bow to bow. They have the usual split of power, and Meridian moves first. */
export function battleAt(range, ownStats = {}, enemyStats = {}) {
  let ids = 100_000_000_000;
  const { game } = startScenario(BATTLE, ['ann', 'bob'], seeded(1), () => `${++ids}`);
  const [one, other] = game.ships;
  return withShips(
    game,
    {
      ...withStats(one, { 'captain-rating': 50, ...ownStats }),
      powerSplit: undefined,
      position: { hex: { column: 8, row: 10 }, facing: 'A' },
    },
    {
      ...withStats(other, { 'captain-rating': 60, ...enemyStats }),
      powerSplit: undefined,
      position: { hex: { column: 8, row: 10 - range }, facing: 'D' },
    },
  );
}

export const NO_SHIELDS = { 'shield-generators': { left: 0, full: 6 } };
