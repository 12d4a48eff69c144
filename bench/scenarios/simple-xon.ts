import { sightingOf } from '../../src/rules/map/positions.js';
import { aimOnMap } from '../../src/rules/weapons/fire-moves.js';
import { bestRoute } from '../../src/rules/xon/captain-path.js';
import { XON_FIRE_RULES } from '../../src/rules/xon/fire.js';
import { boardingMoves, enemiesOf } from '../../src/rules/xon/legal-moves.js';
import { commanderOf, orderFault, stillToMove } from '../../src/rules/xon/move-order.js';
import { fireMove, pathMove } from '../../src/rules/xon/moves.js';
import type { Captain } from './play-out.js';

/**
 * It flies straight at the nearest enemy on the usual split of power, stops a hex short with its bow to it, and fires
 * whenever it can. Its crew fights for a ship that is taken.
 */
export const simple: Captain = ({ game, ship, user }) => {
  if (ship.kind !== 'starship' || !ship.position) return undefined;
  const view = { game, ship, user };
  const retaliation = boardingMoves(view).find((move) => move.type === 'boarding' && move.choice === 'round');
  if (retaliation) return { moves: [retaliation], reason: undefined };
  const [target] = enemiesOf(view);
  if (!target || commanderOf(game, ship) !== user) return undefined;
  if (stillToMove(game).some(({ id }) => id === ship.id) && !orderFault(game, ship)) {
    const { steps } = bestRoute(game, ship, ship.position, (position) => {
      const { range = 0, bearing = 0 } = sightingOf(game, { ...ship, position }, target) ?? {};
      return -Math.abs(range - 1) - Math.min(bearing, 360 - bearing) / 30;
    });
    return { moves: [pathMove(steps), fireMove(target)], reason: undefined };
  }
  return aimOnMap(XON_FIRE_RULES, game, ship, target) && { moves: [fireMove(target)], reason: undefined };
};
