import type { Game } from '../core/game.js';
import { enemiesWithin } from '../map/nearby.js';
import { sightingOf } from '../map/positions.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { aimAt } from '../weapons/aim.js';
import { ACES_FIRE_RULES, hasReadyWeapon } from './fire.js';
import { USUAL_ALERT } from './stats.js';
import { starshipsById } from './towing.js';

/** A choice that an impulse has given a ship's player, for which the clock waits. */
export type Stop =
  | { type: 'target-in-range'; ship: Starship; target: Starship; range: number }
  | { type: 'needs-orders'; ship: Starship };

/** The mounts that are ready and bear on the target, if it is within the ship's alert range. */
function mountsOn(game: Game, ship: Starship | undefined, target: Starship | undefined): number[] {
  const sighting = ship && target && sightingOf(game, ship, target);
  if (!sighting || sighting.range > (ship.stats.alert ?? USUAL_ALERT)) return [];
  return aimAt(ACES_FIRE_RULES, game, { ship, target }, sighting)?.weapons.map(({ index }) => index) ?? [];
}

export function acesStops(before: Game, after: Game): Stop[] {
  const earlier = starshipsById(before);
  const inPlay = shipsInPlay(after);
  return inPlay.flatMap((ship): Stop[] => {
    if (ship.standingOrder) return [];
    const was = earlier.get(ship.id);
    const first =
      hasReadyWeapon(after, ship) &&
      enemiesWithin(inPlay, ship, ship.stats.alert ?? USUAL_ALERT).find(({ target }) => {
        const bearing = mountsOn(after, ship, target);
        const bore = bearing.length > 0 ? mountsOn(before, was, earlier.get(target.id)) : [];
        return bearing.some((mount) => !bore.includes(mount));
      });
    if (first) return [{ type: 'target-in-range', ship, ...first }];
    const brokeDown = ship.lockout !== undefined && ship.lockout.since !== was?.lockout?.since;
    return brokeDown || ship.firedOnAt !== was?.firedOnAt ? [{ type: 'needs-orders', ship }] : [];
  });
}
