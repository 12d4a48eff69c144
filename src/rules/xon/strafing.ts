import type { Game } from '../game.js';
import { Objection, Refusal } from '../refusal.js';
import type { Starship } from '../ships/ship.js';
import { turnAt } from '../turn/clock.js';
import { checkJump, type Heading, withFlight } from './flight.js';
import { REJOIN, roleOf } from './runners.js';

export const PASSES = 2;

/** One pass. A ship's first puts it at warp, where it stays. */
export function strafe(game: Game, ship: Starship, warp: number | undefined, heading: Heading): Starship {
  const { name, flight = {} } = ship;
  if (game.chase?.stage !== 'mustering' && roleOf(game, ship))
    throw new Refusal(
      `${name} is in the chase, where there is nothing at sublight to strafe.`,
      '/xon chase action:target gives its modifier to hit.',
    );
  const factor = warp ?? flight.warp ?? 1;
  checkJump(game, ship, factor, heading);
  const passes = (flight.passes ?? 0) + 1;
  const objection = [
    flight.warpedOut && new Objection(`${name} has left the fight.`, REJOIN),
    flight.warp !== undefined &&
      factor !== flight.warp &&
      new Objection(`${name} must hold warp ${flight.warp} to stay in the fight.`, 'Leave warp out.'),
    flight.warp === undefined &&
      turnAt(game.clock.now) > 1 &&
      new Objection(
        `${name} is at sublight, and a strafer must be at warp from the first turn.`,
        'A jump now would take it out of the fight.',
      ),
    passes > PASSES &&
      new Objection(`${name} has made its ${PASSES} passes this turn.`, 'Move the clock on with /turn next.'),
  ].find(Boolean);
  if (objection && !heading.anyway) throw objection;
  return withFlight(ship, {
    warp: factor,
    sublight: undefined,
    warpedOut: undefined,
    passes: Math.min(passes, PASSES),
  });
}
