import type { StandingOf } from '../battle/damage.js';
import { byHex, type Hex } from '../hex.js';
import type { News } from '../news.js';
import { DEFAULT_STANDING, type Standing } from '../plans.js';
import { DEFENCE, SEATS, type Seat, type Side } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Campaign, World } from '../state.js';

/**
 * The turn's own copy of a campaign, and the news so far. Its fields, and those of each world, ship and empire, may be
 * assigned. Anything deeper is shared with the original, and must be replaced whole.
 */
export interface TurnDraft extends Omit<Campaign, 'midTurn'> {
  news: News[];
}

export function draftTurn({ midTurn, ...campaign }: Campaign): TurnDraft {
  return {
    ...campaign,
    worlds: campaign.worlds.map((world) => ({ ...world })),
    ships: campaign.ships.map((ship) => ({ ...ship })),
    empires: campaign.empires.map((empire) => ({ ...empire })),
    news: [...(midTurn?.news ?? [])],
  };
}

/** Its lists are sorted, so that their order tells a player nothing of what happened out of sight. */
export function campaignOf({ news: _, ...campaign }: TurnDraft): Campaign {
  return { ...campaign, worlds: campaign.worlds.toSorted(byHex), ships: campaign.ships.toSorted(byOwnerAndNumber) };
}

export function orderFailed(seat: Seat, reason: string): News {
  return { seat, type: 'overtaken', reason };
}

/** A seat as a reason names it. */
export function seatName(seat: Seat): string {
  return seat.charAt(0).toUpperCase() + seat.slice(1);
}

export function rankOf(side: Side): number {
  return side === DEFENCE ? SEATS.length : SEATS.indexOf(side);
}

export function byOwnerAndNumber(one: CampaignShip, other: CampaignShip): number {
  return rankOf(one.owner) - rankOf(other.owner) || one.number - other.number;
}

export function worldsByHex({ worlds }: TurnDraft): Map<Hex, World> {
  return new Map(worlds.map((world) => [world.hex, world]));
}

/** A player's ships by number. */
export function fleetOf({ ships }: TurnDraft, seat: Seat): Map<number, CampaignShip> {
  return new Map(ships.filter(({ owner }) => owner === seat).map((ship) => [ship.number, ship]));
}

/** The sides that have a ship in each hex. */
export function sidesByHex({ ships }: TurnDraft): Map<Hex, Set<Side>> {
  const sides = new Map<Hex, Set<Side>>();
  for (const { hex, owner } of ships) sides.set(hex, (sides.get(hex) ?? new Set<Side>()).add(owner));
  return sides;
}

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
