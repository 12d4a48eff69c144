import type { Contact } from '../chart.js';
import { groupBy } from '../grouping.js';
import type { Hex } from '../hex.js';
import type { Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Draft } from './draft.js';
import type { ShipReports } from './losses.js';

/** All that shows of a ship. */
export type Sighted = Pick<CampaignShip, 'owner' | 'warp'>;

/** What is the same for every player, as a turn ends. */
export interface VisibleShips {
  /** Those in racks are left out. */
  ships: Map<Hex, Sighted[]>;
  /** Who owned each world while ships were moving and fighting. */
  formerOwners: Map<Hex, Seat | undefined>;
}

export function visibleShips({ ships }: Draft, formerOwners: VisibleShips['formerOwners']): VisibleShips {
  const inSight = ships.filter(({ aboard }) => aboard === undefined);
  return { ships: groupBy(inSight, ({ hex }) => hex), formerOwners };
}

/**
 * The ships in each hex that a player has in sight: where they have a ship, at a world that they own or lost this turn,
 * and on a field that they lost, as they last saw it.
 */
export function watchedBy(
  draft: Draft,
  seat: Seat,
  { battles }: ShipReports,
  visible: VisibleShips,
): Map<Hex, Sighted[]> {
  const watched = new Map<Hex, Sighted[]>();
  for (const { hex, blips } of battles) {
    const holding = blips.filter(({ status, kind }) => status === 'fighting' && kind !== 'fighter');
    watched.set(
      hex,
      holding.map(({ side, kind }) => ({ owner: side, warp: kind === 'warpship' })),
    );
  }
  const worlds = draft.worlds.filter(({ hex, owner }) => owner === seat || visible.formerOwners.get(hex) === seat);
  const ships = draft.ships.filter(({ owner }) => owner === seat);
  for (const { hex } of [...worlds, ...ships]) watched.set(hex, visible.ships.get(hex) ?? []);
  return watched;
}

export function contactsIn(hex: Hex, ships: Sighted[], seat: Seat, seen: number): Contact[] {
  const others = ships.filter(({ owner }) => owner !== seat);
  return [...groupBy(others, ({ owner }) => owner)].map(([side, theirs]) => {
    const warpships = theirs.filter(({ warp }) => warp).length;
    return { hex, side, warpships, systemships: theirs.length - warpships, seen };
  });
}
