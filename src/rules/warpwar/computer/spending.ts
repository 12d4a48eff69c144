import { type Dice, sum } from '../../dice/dice.js';
import type { Hex } from '../hex.js';
import { type Assets, affordable, assetsOf, lossesOf, repairCost, tryApplyOrder } from '../orders/apply.js';
import { researchProgress } from '../orders/spending.js';
import { MOST_ORDERS, type NewOrder, type Plans, withOrder } from '../plans.js';
import { defaultName, GENERATOR_COST, type Ratings } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import type { Assessment } from './assessment.js';
import {
  fightingDesign,
  GARRISON,
  homeGuard,
  missileBoat,
  ROOMY,
  roleOf,
  scoutDesign,
  scoutPrice,
  strengthOf,
  warshipPrice,
} from './designs.js';

/** A turn's orders as they are written, and what they leave to spend. */
interface BuildBudget {
  assets: Assets;
  plans: Plans;
}

function stockAt({ assets }: BuildBudget, hex: Hex): number {
  return assets.worlds.get(hex)?.stock ?? 0;
}

/** Writes an order down if a player would be allowed it, and says whether it did. */
function give(budget: BuildBudget, order: NewOrder): boolean {
  if (budget.plans.orders.length >= MOST_ORDERS || tryApplyOrder(budget.assets, order)?.type === 'overtaken')
    return false;
  budget.plans = withOrder(budget, order);
  return true;
}

function build(budget: BuildBudget, world: Hex, design: Ratings, warp: boolean): boolean {
  const ship = budget.plans.nextShip;
  if (!give(budget, { type: 'build', world, ship, name: defaultName(warp, ship), warp, design })) return false;
  budget.plans = { ...budget.plans, nextShip: ship + 1 };
  return true;
}

const DEAREST_SHIP = 60;
const DEAREST_GUARD = 120;
const CHEAPEST_GUARD = 3;
/** A lone ship at a lesser world is most often a scout, which any guard drives off. */
const AGAINST_SCOUT = 6;
/** What a besieged world must have for each enemy ship, to think a fight worth paying for. */
const BP_PER_BESIEGER = 10;
/** The least worth sending to a besieged base. */
const CHEAPEST_RELIEF = 13;
const UNCHARTED_PER_SCOUT = 30;
const FIRST_SCOUTS = 7;
/** It grows with the largest ship that an enemy could have sent. */
const HOME_RESERVE = { first: 10, perTurn: 5, most: 35, underSupply: 20 };

/**
 * The BP that a home keeps unspent, less the guards that it has. A besieger must stay a whole turn, so there is always time
 * to build, and one large ship at the latest tech beats several that were built along the way.
 */
function reserveAt({ turn, rules, ships }: View, { base }: Assessment, { hex, home }: World): number {
  if (hex !== base || !home) return 0;
  const guards = ships.filter((ship) => ship.hex === hex && roleOf(ship) === 'guard' && ship.aboard === undefined);
  const { first, perTurn, most, underSupply } = HOME_RESERVE;
  const wanted = rules.supply ? Math.min(Math.floor(turn / 2), underSupply) : Math.min(first + perTurn * turn, most);
  return Math.max(0, wanted - strengthOf(guards));
}

function scoutsWanted({ rules, worlds }: View, { uncharted, landings }: Assessment): number {
  const useful = Math.ceil(uncharted.size / UNCHARTED_PER_SCOUT);
  if (rules.supply) return Math.max(Math.min(useful, worlds.length > 2 ? 2 : 1), Math.min(landings.size, 1));
  return Math.min(useful, FIRST_SCOUTS + Math.floor(worlds.length / 3));
}

/** One for each free rack at the base, while there are stars to put them on. */
function buildGarrisons(view: View, { base, landings }: Assessment, budget: BuildBudget): void {
  const ships = [...budget.assets.ships.values()];
  const here = ships.filter(({ hex }) => hex === base);
  const racks = here.reduce((total, { now }) => total + now.racks, 0);
  const spare = ships.filter((ship) => roleOf(ship) === 'garrison' && (ship.aboard !== undefined || ship.hex === base));
  const wanted = view.turn === 1 ? racks : landings.size - spare.length;
  const room = racks - spare.filter(({ hex }) => hex === base).length;
  for (let count = Math.min(wanted, room); count > 0; count--) build(budget, base, GARRISON, false);
}

/**
 * Scouts come first, then warships, and a world saves up until it can pay for the next of them. While the base is besieged,
 * every world sends what it can.
 */
function buildShips(view: View, assessment: Assessment, budget: BuildBudget, dice: Dice): void {
  const { rules } = view;
  const { base, besiegers, yards } = assessment;
  let scouts = scoutsWanted(view, assessment) - view.ships.filter((ship) => roleOf(ship) === 'scout').length;

  const designFor = (bp: number): Ratings =>
    bp < ROOMY ? missileBoat(bp) : fightingDesign(bp, rules, dice, view.tech);
  const buildWarship = (hex: Hex, bp: number): boolean =>
    build(budget, hex, designFor(Math.min(bp, DEAREST_SHIP) - GENERATOR_COST), true);
  const underSiege = (hex: Hex, enemies: number): void => {
    const bp = Math.min(stockAt(budget, hex), DEAREST_GUARD);
    // Without the siege rule, a hopeless guard each turn would drag the game out for ever.
    const anyGuard = rules.siegeOdds !== undefined && (hex === base || enemies === 1);
    if (bp >= (anyGuard ? CHEAPEST_GUARD : enemies * BP_PER_BESIEGER)) {
      const outpostGuard = (): Ratings => (enemies > 1 ? designFor(bp) : missileBoat(Math.min(bp, AGAINST_SCOUT)));
      build(budget, hex, hex === base ? homeGuard(bp) : outpostGuard(), false);
    } else if (bp > 0) give(budget, { type: 'research', world: hex, bp });
  };
  const sendRelief = ({ hex }: World): void => {
    if (stockAt(budget, hex) >= CHEAPEST_RELIEF) buildWarship(hex, stockAt(budget, hex));
  };
  const atPeace = (world: World): void => {
    const { hex } = world;
    const reserve = reserveAt(view, assessment, world);
    const spare = (): number => stockAt(budget, hex) - reserve;
    // The first scout, and any under the supply option, cannot wait for the reserve.
    const forScout = (): number => {
      if (rules.supply) return stockAt(budget, hex);
      return budget.plans.nextShip === 1 ? Math.min(stockAt(budget, hex), scoutPrice(rules)) : spare();
    };
    for (; scouts > 0 && forScout() >= scoutPrice(rules); scouts--) {
      const bp = rules.supply ? Math.max(scoutPrice(rules), Math.floor(forScout() / scouts)) : forScout();
      build(budget, hex, scoutDesign(bp, rules), true);
    }
    if (rules.supply && hex === base) buildGarrisons(view, assessment, budget);
    while (spare() >= warshipPrice(view) && buildWarship(hex, spare()));
  };

  for (const [hex, enemies] of besiegers) underSiege(hex, enemies);
  yards.toSorted((a, b) => b.stock - a.stock).forEach(besiegers.has(base) ? sendRelief : atPeace);
}

/** The share of income that goes on research, once the first scouts are out. */
const RESEARCH_SHARE = 0.12;
const FIRST_RESEARCH_TURN = 9;
/** A world that yields this much or less would take too long over a ship. */
const POOR = 3;

/** Under the supply option they are still needed, to carry garrisons. */
function scrapScouts({ ships, rules }: View, { uncharted }: Assessment, budget: BuildBudget): void {
  if (uncharted.size > 0 || rules.supply) return;
  for (const ship of ships) {
    const idle = roleOf(ship) === 'scout' && budget.assets.worlds.has(ship.hex);
    if (idle) give(budget, { type: 'scrap', ship: ship.number });
  }
}

function repair(budget: BuildBudget): void {
  for (const ship of budget.assets.ships.values()) {
    const stock = stockAt(budget, ship.hex);
    const adds = stock > 0 ? affordable(lossesOf(ship), stock) : undefined;
    if (adds && repairCost(adds) > 0) give(budget, { type: 'repair', ship: ship.number, adds });
  }
}

/** The poorest worlds pay first, and no more is paid than the next level needs. */
function research(view: View, assessment: Assessment, budget: BuildBudget): void {
  const { level, paid, cost } = researchProgress(view);
  if (view.turn < FIRST_RESEARCH_TURN || level > view.tech + 1) return;
  const income = sum(view.worlds.map((world) => world.yield));
  const share = (turn: number): number => Math.floor(turn * income * RESEARCH_SHARE);
  // Fractions of a BP add up over the turns.
  let toSpend = share(view.turn) - share(view.turn - 1);
  let needed = cost - paid;
  for (const world of assessment.yards.toSorted((a, b) => a.yield - b.yield)) {
    const { hex, home, yield: output } = world;
    const spare = stockAt(budget, hex) - reserveAt(view, assessment, world);
    const bp = Math.min(spare, needed, output <= POOR && !home ? needed : toSpend);
    if (bp <= 0) continue;
    give(budget, { type: 'research', world: hex, bp });
    toSpend -= bp;
    needed -= bp;
  }
}

/** The view's plans with this turn's scrapping, repairs, research and building. */
export function spend(view: View, assessment: Assessment, dice: Dice): Plans {
  const budget: BuildBudget = { assets: assetsOf(view, new Set()), plans: view.plans };
  scrapScouts(view, assessment, budget);
  repair(budget);
  if (!assessment.besiegers.has(assessment.base)) research(view, assessment, budget);
  buildShips(view, assessment, budget, dice);
  return budget.plans;
}
