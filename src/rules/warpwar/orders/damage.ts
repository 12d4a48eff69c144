import { sum } from '../../dice/dice.js';
import { type CampaignShip, MISSILES_PER_BP, NO_RATINGS, type Ratings } from '../ship.js';
import { SYSTEMS } from '../standing.js';

/** Joins two sets of ratings, one system and one beam at a time. The first says how many beams there are. */
export function joinRatings(one: Ratings, other: Ratings, join: (one: number, other: number) => number): Ratings {
  const joined = { ...one, beams: one.beams.map((beam, index) => join(beam, other.beams[index] ?? 0)) };
  for (const system of SYSTEMS) if (system !== 'beams') joined[system] = join(one[system], other[system]);
  return joined;
}

/** What a ship has lost or used up. */
export function lackOf({ built, now }: CampaignShip): Ratings {
  return joinRatings(built, now, (full, left) => full - left);
}

/** In BP. The generator, and the mount of an extra beam, are paid for once. */
export function repairCost({ beams, missiles, ...rest }: Ratings): number {
  return sum(Object.values(rest)) + sum(beams) + Math.ceil(missiles / MISSILES_PER_BP);
}

/** As much of `lack` as `bp` pays for, in the order that a design is written. */
export function affordable(lack: Ratings, bp: number): Ratings {
  let left = bp;
  const buy = (wanted: number, perBp = 1): number => {
    const bought = Math.min(wanted, left * perBp);
    left -= Math.ceil(bought / perBp);
    return bought;
  };
  const adds = { ...NO_RATINGS };
  for (const system of SYSTEMS) {
    if (system === 'beams') adds.beams = lack.beams.map((beam) => buy(beam));
    else adds[system] = buy(lack[system], system === 'missiles' ? MISSILES_PER_BP : 1);
  }
  return adds;
}
