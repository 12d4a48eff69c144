import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import { withStats } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { boxesPaidWith, orderedSpeed, topStandardSpeed } from './engines.js';
import { isFast, presentSpeed } from './motion.js';
import { isSealed } from './settings.js';
import { STANDARD_SPEED_LIMIT, TOP_SPEED } from './state.js';

// Under sealed orders, others know a ship's present speed and nothing else of its order.

function asStat(speed: number): number {
  return Math.max(-STANDARD_SPEED_LIMIT, Math.min(TOP_SPEED, speed));
}

/** Keeps each `speed` stat to what anyone may know, so that whatever prints stats gives nothing away. */
export function showPresentSpeeds(game: Game): Played<never> {
  const sealed = isSealed(game);
  const shown = (ship: Starship): number => (sealed ? asStat(presentSpeed(game, ship)) : orderedSpeed(ship));
  const changed = shipsOf(game, 'starship')
    .filter((ship) => shown(ship) !== ship.stats.speed)
    .map((ship) => {
      const [speed, ordered] = [shown(ship), orderedSpeed(ship)];
      return withStats<Starship>({ ...ship, hiddenSpeed: speed === ordered ? undefined : ordered }, { speed });
    });
  return { game: withShips(game, ...changed), events: [] };
}

/** The ship at its present speed all turn, and in transwarp mode only if that speed takes it. */
function asSeen(game: Game, ship: Starship): Starship {
  if (ship.stats.warp.length === 0) return ship;
  const { order, lastPlot, hiddenSpeed, impulsePoint, transwarp, carry, strained, ...rest } = ship;
  const speed = presentSpeed(game, ship);
  if (isFast(ship, speed)) return withStats<Starship>({ ...rest, transwarp, carry }, { speed: asStat(speed) });
  const onImpulse = Math.abs(speed) === topStandardSpeed(ship, boxesPaidWith(ship)) + 1;
  return onImpulse
    ? withStats<Starship>({ ...rest, impulsePoint: true }, { speed: speed - Math.sign(speed) })
    : withStats<Starship>(rest, { speed: asStat(speed) });
}

export function withoutOrders(game: Game): Game {
  const seen = isSealed(game) ? shipsOf(game, 'starship').map((ship) => asSeen(game, ship)) : [];
  return { ...withShips(game, ...seen), sealed: [] };
}
