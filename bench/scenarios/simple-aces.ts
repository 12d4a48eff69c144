import { driveOf } from '../../src/rules/aces/gears.js';
import { pursue, setSpeed } from '../../src/rules/aces/moves.js';
import { applySpeedOrder, speedsOpenTo, takesOrders } from '../../src/rules/aces/orders.js';
import { energySplitOf } from '../../src/rules/aces/power.js';
import type { Game } from '../../src/rules/core/game.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { fireWithin, nearestEnemies } from '../../src/rules/weapons/fire-moves.js';
import type { Captain } from './play-out.js';

/** The reach of its beams. */
const FARTHEST_SHOT = 25;

/** The fastest safe speed that arms as many weapons as any does. Inside edges it stays out of transwarp. */
function cruisingSpeed(game: Game, ship: Starship): number | undefined {
  const { standard, safe } = driveOf(ship, game.settings);
  const open = speedsOpenTo(ship, game.settings, false).filter((speed) => speed >= 0);
  const speeds = open.filter((speed, index) => index === 0 || speed <= (game.map?.size ? standard : safe));
  const armed = speeds.map((speed) => {
    const order = { speed, impulse: false, doubled: false, start: false };
    return energySplitOf(game, applySpeedOrder(ship, order, game.settings)).weapons;
  });
  return speeds[armed.lastIndexOf(Math.max(...armed))];
}

/** It flies straight at the nearest enemy, and fires each weapon as soon as it can. */
export const simple: Captain = ({ game, ship }) => {
  if (ship.kind !== 'starship') return undefined;
  const [target] = nearestEnemies(game, ship);
  if (!target || ship.order || !takesOrders(game, ship) || game.sealed.some((order) => order.ship === ship.id))
    return undefined;
  const speed = cruisingSpeed(game, ship);
  if (speed === undefined) return undefined;
  return { moves: [setSpeed(speed), pursue(target), fireWithin(target, FARTHEST_SHOT)], reason: undefined };
};
