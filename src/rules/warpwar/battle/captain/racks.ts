import { groupBy } from '../../grouping.js';
import type { CampaignShip } from '../../ship.js';
import type { Standing } from '../../standing.js';
import type { RoundOrder } from '../state.js';
import type { BattleView } from '../view.js';
import { hasHadEnough, isArmed } from './resolve.js';

/** A side's systemships for one round, so that no two carriers reach for the same one. */
export interface Racks {
  /** The carrier's systemships that would fight if dropped, the strongest first. */
  toDrop(carrier: CampaignShip): CampaignShip[];
  /** Claims a systemship for a carrier that is leaving. `more` says that it has room and reason to stay for another. */
  pickUp(carrier: CampaignShip, beaten: boolean): { ship: CampaignShip; more: boolean } | undefined;
  isBoarding(systemship: CampaignShip): boolean;
}

export function racksOf(
  view: BattleView,
  standingOf: (ship: CampaignShip) => Standing,
  given: readonly RoundOrder[],
): Racks {
  const carried = view.own.filter(({ status }) => status === 'carried').map(({ ship }) => ship);
  const cargo = groupBy(carried, ({ aboard }) => aboard);
  const willFight = (ship: CampaignShip): boolean =>
    (isArmed(ship) || ship.now.fighters * ship.now.launchTubes > 0) && !hasHadEnough(ship, standingOf(ship));
  const fighting = view.own.filter(({ status }) => status === 'fighting');
  const isHolding = fighting.some(({ ship }) => willFight(ship));
  const isEscorted = fighting.some(({ ship }) => ship.warp && willFight(ship));
  const ordered = new Set<string | undefined>(given.map(({ tag }) => tag));
  const boarding = new Set(given.map(({ load }) => load));
  const dropped = new Set(
    view.rounds.flatMap(({ changes }) => changes.filter(({ change }) => change === 'unloaded').map(({ tag }) => tag)),
  );
  const loose = fighting.filter(({ tag, ship }) => !ship.warp && !ordered.has(tag) && !boarding.has(ship.number));
  // An unarmed garrison stays while anyone still fights for its star.
  const helpless = loose.filter(({ ship }) => hasHadEnough(ship, standingOf(ship)) || (!isHolding && !willFight(ship)));
  const landed = isEscorted ? [] : loose.filter(({ tag = '', ship }) => dropped.has(tag) && willFight(ship));
  return {
    toDrop: ({ number }) =>
      view.atStar ? (cargo.get(number) ?? []).filter(willFight).sort((a, b) => b.now.pd - a.now.pd) : [],
    pickUp: (carrier, beaten) => {
      const room = carrier.now.racks - (cargo.get(carrier.number)?.length ?? 0);
      const claimed = room > 0 && (helpless.pop() ?? (beaten ? landed.pop() : undefined));
      if (!claimed) return undefined;
      boarding.add(claimed.ship.number);
      return { ship: claimed.ship, more: !beaten && room > 1 && helpless.length > 0 };
    },
    isBoarding: ({ number }) => boarding.has(number),
  };
}
