import type { StandingOf } from '../battle/damage.js';
import { DEFENCE } from '../seats.js';
import { DEFAULT_STANDING, type Standing } from '../standing.js';
import type { Campaign } from '../state.js';

const DEFENCE_STANDING: Standing = { ...DEFAULT_STANDING, retreat: 100 };

/** Every ship's standing orders, indexed so that a look-up does not grow with the fleet. */
export function standingsIn({ empires }: Pick<Campaign, 'empires'>): StandingOf {
  const fleets = new Map(
    empires.map(({ seat, plans: { standing, exceptions } }) => {
      const ships = new Map(exceptions.map((each) => [each.ship, { ...standing, ...each.standing }]));
      return [seat, { standing, ships }];
    }),
  );
  return ({ owner, number }) => {
    const fleet = owner === DEFENCE ? undefined : fleets.get(owner);
    return fleet?.ships.get(number) ?? fleet?.standing ?? DEFENCE_STANDING;
  };
}
