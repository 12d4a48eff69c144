import { type Dice, sum } from '../../../dice/dice.js';
import type { CampaignRules } from '../../settings.js';
import type { CampaignShip } from '../../ship.js';
import { DEFAULT_STANDING, type Standing } from '../../standing.js';
import type { RoundOrder, Tag } from '../state.js';
import type { BattleView } from '../view.js';
import { deckCapacity, flyFighter, whileOnDeck } from './fighters.js';
import { type Charge, steer } from './helm.js';
import { lyingStill } from './power.js';
import { type Racks, racksOf } from './racks.js';
import { hasHadEnough, isArmed, isTimeToTalk } from './resolve.js';
import { type Situation, sizeUp } from './situation.js';

interface Fleet {
  situation: Situation;
  racks: Racks;
  /** Launched fighters that no ship has yet been told to recover. */
  flying: number;
}

function atRest(tag: Tag, tactic: RoundOrder['tactic'], screen = 0): RoundOrder {
  return { tag, tactic, drive: 0, screen, beams: [], missiles: [] };
}

/** A ship that leaves takes along what would otherwise be lost. */
function leave(fleet: Fleet, charge: Charge, beaten: boolean): RoundOrder {
  const { situation, racks } = fleet;
  const { ship } = charge;
  const recover = Math.min(fleet.flying, deckCapacity(ship, situation.rules), ship.built.fighters - ship.now.fighters);
  if (recover > 0) {
    fleet.flying -= recover;
    return { ...steer(situation, charge, whileOnDeck(ship, situation.rules, recover, true)), recover };
  }
  const rescue = racks.pickUp(ship, beaten);
  if (rescue) return { ...steer(situation, charge, lyingStill(ship, !rescue.more)), load: rescue.ship.number };
  return steer(situation, charge, { tactics: ['retreat'], power: ship.now.pd });
}

function orderShip(fleet: Fleet, charge: Charge): RoundOrder {
  const { situation, racks } = fleet;
  const { ship, standing } = charge;
  if (ship.warp && hasHadEnough(ship, standing)) return leave(fleet, charge, true);
  if (racks.isBoarding(ship)) {
    return steer(situation, charge, {
      tactics: ['attack', 'dodge'],
      power: ship.now.pd,
      barred: ['beams', 'missiles'],
    });
  }
  const [drop] = racks.toDrop(ship);
  if (drop) return { ...steer(situation, charge, lyingStill(ship, false)), unload: drop.number };
  const launch = Math.min(ship.now.fighters, deckCapacity(ship, situation.rules));
  if (launch > 0) return { ...steer(situation, charge, whileOnDeck(ship, situation.rules, launch, false)), launch };
  const hasWork = isArmed(ship) || (fleet.flying > 0 && ship.now.launchTubes > 0);
  if (ship.warp && !hasWork && standing.retreat < 100) return leave(fleet, charge, false);
  return steer(situation, charge, { tactics: ['attack', 'dodge'], power: ship.now.pd });
}

/** Legal orders for each of the side's fighting ships and fighters that has none in `given`. */
export function captainOrders(
  view: BattleView,
  rules: CampaignRules,
  standingOf: (ship: CampaignShip) => Standing,
  dice: Dice,
  given: readonly RoundOrder[] = [],
): RoundOrder[] {
  const ordered = new Set(given.map(({ tag }) => tag));
  const charges = view.own.flatMap(({ tag, ship, status }) =>
    tag && status === 'fighting' && !ordered.has(tag) ? [{ tag, ship, standing: standingOf(ship) }] : [],
  );
  const flying = view.ownFighters.filter(({ status }) => status === 'fighting');
  const situation = sizeUp(view, rules, dice);
  if (!situation) return charges.map(({ tag }) => atRest(tag, 'dodge'));
  const recovered = sum(given.map(({ recover = 0 }) => recover));
  const fleet = { situation, racks: racksOf(view, standingOf, given), flying: flying.length - recovered };
  const talk = isTimeToTalk(view);
  // Carriers choose first, since a systemship that is being picked up holds its fire.
  const ships = charges
    .toSorted((a, b) => Number(b.ship.warp) - Number(a.ship.warp))
    .map((charge) => {
      const { tag, ship, standing } = charge;
      if (talk && standing.diplomacy !== 'no') return atRest(tag, 'diplomacy', Math.min(ship.now.pd, ship.now.screen));
      return orderShip(fleet, charge);
    });
  const carrier = view.own.find(({ ship }) => ship.built.fighters > 0);
  const { targets } = carrier ? standingOf(carrier.ship) : DEFAULT_STANDING;
  const fighters = flying.filter(({ tag }) => !ordered.has(tag)).map(({ tag }) => flyFighter(situation, tag, targets));
  return [...ships, ...fighters];
}
