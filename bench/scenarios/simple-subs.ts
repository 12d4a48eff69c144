import type { ShipView } from '../../src/rules/core/tactics.js';
import { ahead, angleOffNose, distanceBetween, turnedBy } from '../../src/rules/map/open-geometry.js';
import { enemiesOf } from '../../src/rules/subs/captain.js';
import { legalShots } from '../../src/rules/subs/fire.js';
import { legalThrusts, nearestLegalMove } from '../../src/rules/subs/legal-moves.js';
import { turnDegrees } from '../../src/rules/subs/piloting.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { endOfMove, placeOf, type TableOrder } from '../../src/rules/subs/table-move.js';
import { fireChoice, moveChoice } from '../../src/rules/subs/tactics.js';
import type { Captain } from './play-out.js';

/** It stops this far short of its target, so as not to overshoot. */
const STAND_OFF = 3;

/**
 * Steers for the nearest enemy and its depth, as fast as keeps it ahead, and fires at the nearest that bears.
 * It slows down sooner than leave the table.
 */
export const simple: Captain = (view) => {
  const { game, ship } = view as ShipView<Sub>;
  const [aim] = legalShots(game, ship);
  if (aim) return { moves: [fireChoice(aim)], reason: undefined };
  const [[enemy], thrusts] = [enemiesOf(game, ship), legalThrusts(game, ship)];
  if (!enemy || thrusts[0] === undefined) return undefined;
  const [from, to, limit] = [placeOf(game, ship).spot, placeOf(game, enemy).spot, turnDegrees(ship)];
  const fastest = thrusts.findLast((each) => each <= distanceBetween(from, to) - STAND_OFF) ?? thrusts[0];
  const eased = (degrees = 0): number => Math.max(-limit, Math.min(limit, Math.round(degrees)));
  const steered = (thrust: number): TableOrder => {
    const midpoint = ahead(from, thrust / 2);
    const mid = eased(angleOffNose(midpoint, to));
    const end = eased(angleOffNose(ahead(turnedBy(midpoint, mid), thrust / 2), to));
    const wish = { thrust, manoeuvre: undefined, depth: enemy.stats.depth, turns: { start: 0, mid, end } };
    return nearestLegalMove(game, ship, wish);
  };
  const safe = thrusts.findLast((each) => each <= fastest && endOfMove(game, ship, steered(each)).edge !== 'lost');
  return { moves: [moveChoice(steered(safe ?? fastest))], reason: undefined };
};
