import { groupBy } from '../../../core/group-by.js';
import { type Dice, sum } from '../../../dice/dice.js';
import { DEFAULT_STANDING, type Standing } from '../../plans.js';
import { DEFENCE } from '../../seats.js';
import type { CampaignRules } from '../../settings.js';
import type { CampaignShip, Ratings } from '../../ship.js';
import type { StandingOf } from '../damage.js';
import type { RoundOrder, Tag } from '../state.js';
import { type BattleView, enemiesOf } from '../view.js';
import { type CaptainedShip, chooseOrder, flyFighter, launchCapacity, launchLimits } from './ship-orders.js';
import { type Situation, situationOf } from './situation.js';
import { type OrderLimits, rackLimits } from './tactics.js';

/** Missiles and fighters are left out, since a ship loses those by using them. */
function fittings({ pd, beams, screen, tubes, racks, launchTubes }: Ratings): number {
  return pd + sum(beams) + screen + tubes + racks + launchTubes;
}

/** Whether it has lost as much as its standing orders allow. */
function pastLossLimit({ built, now }: CampaignShip, { retreat }: Standing): boolean {
  return retreat < 100 && 100 * (fittings(built) - fittings(now)) >= retreat * fittings(built);
}

export function isArmed({ now }: CampaignShip): boolean {
  return now.pd > 0 && (sum(now.beams) > 0 || (now.tubes > 0 && now.missiles > 0));
}

/** Whether diplomacy has a chance: as a battle between players opens, or in answer to every enemy's offer. */
export function canOfferTruce(view: BattleView): boolean {
  const { side, visibleUnits, rounds } = view;
  const enemies = enemiesOf(view);
  if (side === DEFENCE || enemies.some((enemy) => enemy.side === DEFENCE)) return false;
  const last = rounds.at(-1);
  if (!last) return true;
  const talking = new Set(last.orders.filter(({ tactic }) => tactic === 'diplomacy').map(({ tag }) => tag));
  const unanswered = !visibleUnits.some(({ tag, hostile }) => !hostile && talking.has(tag));
  return unanswered && enemies.every(({ tag, kind }) => kind === 'fighter' || talking.has(tag));
}

/** A side's systemships for one round, so that no two carriers reach for the same one. */
interface RackPlanner {
  /** The carrier's systemships that would fight if dropped, the strongest first. */
  toDrop(carrier: CampaignShip): CampaignShip[];
  /** Claims a systemship for a carrier that is leaving. `more` says that it has room and reason to stay for another. */
  pickUp(carrier: CampaignShip, beaten: boolean): { ship: CampaignShip; more: boolean } | undefined;
  isBoarding(systemship: CampaignShip): boolean;
}

function racksOf(view: BattleView, standingOf: StandingOf, given: readonly RoundOrder[]): RackPlanner {
  const carried = view.own.filter(({ status }) => status === 'carried').map(({ ship }) => ship);
  const cargo = groupBy(carried, ({ aboard }) => aboard);
  const willFight = (ship: CampaignShip): boolean =>
    (isArmed(ship) || ship.now.fighters * ship.now.launchTubes > 0) && !pastLossLimit(ship, standingOf(ship));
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
  const helpless = loose.filter(
    ({ ship }) => pastLossLimit(ship, standingOf(ship)) || (!isHolding && !willFight(ship)),
  );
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

interface FleetState {
  situation: Situation;
  racks: RackPlanner;
  /** Launched fighters that no ship has yet been told to recover. */
  flying: number;
}

function atRest(tag: Tag, tactic: RoundOrder['tactic'], screen = 0): RoundOrder {
  return { tag, tactic, drive: 0, screen, beams: [], missiles: [] };
}

/** A ship that leaves takes along what would otherwise be lost. */
function leave(fleet: FleetState, captained: CaptainedShip, beaten: boolean): RoundOrder {
  const { ship } = captained;
  const { rules } = fleet.situation;
  const within = (limits: OrderLimits): RoundOrder => chooseOrder(fleet.situation, captained, limits);
  const recover = Math.min(fleet.flying, launchCapacity(ship, rules), ship.built.fighters - ship.now.fighters);
  if (recover > 0) {
    fleet.flying -= recover;
    return { ...within(launchLimits(ship, rules, recover, true)), recover };
  }
  const rescue = fleet.racks.pickUp(ship, beaten);
  if (rescue) return { ...within(rackLimits(ship, !rescue.more)), load: rescue.ship.number };
  return within({ tactics: ['retreat'], power: ship.now.pd });
}

function orderShip(fleet: FleetState, captained: CaptainedShip): RoundOrder {
  const { situation, racks } = fleet;
  const { ship, standing } = captained;
  const within = (limits: OrderLimits): RoundOrder => chooseOrder(situation, captained, limits);
  if (ship.warp && pastLossLimit(ship, standing)) return leave(fleet, captained, true);
  if (racks.isBoarding(ship)) {
    return within({ tactics: ['attack', 'dodge'], power: ship.now.pd, barred: ['beams', 'missiles'] });
  }
  const [drop] = racks.toDrop(ship);
  if (drop) return { ...within(rackLimits(ship, false)), unload: drop.number };
  const launch = Math.min(ship.now.fighters, launchCapacity(ship, situation.rules));
  if (launch > 0) return { ...within(launchLimits(ship, situation.rules, launch, false)), launch };
  const hasWork = isArmed(ship) || (fleet.flying > 0 && ship.now.launchTubes > 0);
  if (ship.warp && !hasWork && standing.retreat < 100) return leave(fleet, captained, false);
  return within({ tactics: ['attack', 'dodge'], power: ship.now.pd });
}

/** Legal orders for each of the side's fighting ships and fighters that has none in `given`. */
export function captainOrders(
  view: BattleView,
  rules: CampaignRules,
  standingOf: StandingOf,
  dice: Dice,
  given: readonly RoundOrder[] = [],
): RoundOrder[] {
  const ordered = new Set(given.map(({ tag }) => tag));
  const unordered = view.own.flatMap(({ tag, ship, status }) =>
    tag && status === 'fighting' && !ordered.has(tag) ? [{ tag, ship, standing: standingOf(ship) }] : [],
  );
  const flying = view.ownFighters.filter(({ status }) => status === 'fighting');
  const situation = situationOf(view, rules, dice);
  if (!situation) return unordered.map(({ tag }) => atRest(tag, 'dodge'));
  const recovered = sum(given.map(({ recover = 0 }) => recover));
  const fleet = { situation, racks: racksOf(view, standingOf, given), flying: flying.length - recovered };
  const talk = canOfferTruce(view);
  // Carriers choose first, since a systemship that is being picked up holds its fire.
  const ships = unordered
    .toSorted((a, b) => Number(b.ship.warp) - Number(a.ship.warp))
    .map((captained) => {
      const { tag, ship, standing } = captained;
      if (talk && standing.diplomacy !== 'no') return atRest(tag, 'diplomacy', Math.min(ship.now.pd, ship.now.screen));
      return orderShip(fleet, captained);
    });
  const carrier = view.own.find(({ ship }) => ship.built.fighters > 0);
  const { targets } = carrier ? standingOf(carrier.ship) : DEFAULT_STANDING;
  const fighters = flying.filter(({ tag }) => !ordered.has(tag)).map(({ tag }) => flyFighter(situation, tag, targets));
  return [...ships, ...fighters];
}
