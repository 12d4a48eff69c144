import { sum } from '../../dice/dice.js';
import { groupBy } from '../grouping.js';
import type { Hex } from '../hex.js';
import { type CampaignShip, costOf, type Ratings } from '../ship.js';

/** Below this share of its price, a ship goes back for repairs. */
const FIT = 0.7;

function armed({ pd, beams, tubes, missiles, launchTubes, fighters }: Ratings): boolean {
  return pd > 0 && (sum(beams) > 0 || (tubes > 0 && missiles > 0) || (launchTubes > 0 && fighters > 0));
}

/** It follows from the design alone, so that the ships of a player who has left all have one. */
export type ShipRole = 'scout' | 'warship' | 'guard' | 'garrison';

export function roleOf({ warp, built }: CampaignShip): ShipRole {
  if (warp) return armed(built) ? 'warship' : 'scout';
  return armed(built) ? 'guard' : 'garrison';
}

/** The BP that ships would bring to a fight. */
export function strengthOf(ships: readonly CampaignShip[]): number {
  return sum(ships.map(({ now }) => (armed(now) ? costOf(now, false) : 0)));
}

export function needsRepair({ built, now }: CampaignShip): boolean {
  return costOf(now, false) < FIT * costOf(built, false) || (armed(built) && !armed(now));
}

export function inEachHex(ships: readonly CampaignShip[]): Map<Hex, CampaignShip[]> {
  return groupBy(ships, ({ hex }) => hex);
}
