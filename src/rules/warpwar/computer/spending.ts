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
  inEachHex,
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
const CHEAPEST_GUARD = 10;
/** What a besieged world must have for each enemy ship, to think a fight worth paying for. */
const BP_PER_BESIEGER = 10;
const UNCHARTED_PER_SCOUT = 80;
const FIRST_SCOUTS = 3;

/** Enough to beat a raider, and later a small fleet. Beyond that a home relies on warships. */
function guardsWanted({ turn, rules }: View): number {
  return rules.supply ? Math.min(turn / 2, 20) : Math.min(turn * 1.5, 45);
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

/** Scouts come first, then a home's guards, then warships. A world saves up until it can pay for the next of them. */
function buildShips(view: View, assessment: Assessment, budget: BuildBudget, dice: Dice): void {
  const { rules } = view;
  const guards = inEachHex(view.ships.filter((ship) => roleOf(ship) === 'guard' && ship.aboard === undefined));
  let scouts = scoutsWanted(view, assessment) - view.ships.filter((ship) => roleOf(ship) === 'scout').length;

  const buildFighting = (hex: Hex, warp: boolean, most = DEAREST_SHIP): boolean => {
    const fittings = Math.min(stockAt(budget, hex), most) - (warp ? GENERATOR_COST : 0);
    return build(budget, hex, fightingDesign(fittings, rules, dice), warp);
  };
  const underSiege = (hex: Hex, besiegers: number): void => {
    const bp = stockAt(budget, hex);
    if (bp >= besiegers * BP_PER_BESIEGER) buildFighting(hex, false);
    else if (bp > 0) give(budget, { type: 'research', world: hex, bp });
  };
  const atPeace = ({ hex, home }: World): void => {
    for (; scouts > 0 && stockAt(budget, hex) >= scoutPrice(rules); scouts--) {
      const each = Math.max(scoutPrice(rules), Math.floor(stockAt(budget, hex) / scouts));
      build(budget, hex, scoutDesign(each, rules), true);
    }
    if (rules.supply && hex === assessment.base) buildGarrisons(view, assessment, budget);
    const lacking = home ? guardsWanted(view) - strengthOf(guards.get(hex) ?? []) : 0;
    if (lacking >= CHEAPEST_GUARD / 2) {
      const price = Math.max(CHEAPEST_GUARD, Math.min(Math.ceil(lacking), warshipPrice(view)));
      if (stockAt(budget, hex) < price) return;
      buildFighting(hex, false, price);
    }
    while (stockAt(budget, hex) >= warshipPrice(view) && buildFighting(hex, true));
  };

  for (const [hex, besiegers] of assessment.besiegers) underSiege(hex, besiegers);
  for (const world of assessment.yards.toSorted((a, b) => b.stock - a.stock)) atPeace(world);
}

/** The share of income that goes on research, once the first scouts are out. */
const RESEARCH_SHARE = 0.25;
const FIRST_RESEARCH_TURN = 4;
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
function research(view: View, yards: readonly World[], budget: BuildBudget): void {
  const { level, paid, cost } = researchProgress(view);
  if (view.turn < FIRST_RESEARCH_TURN || level > view.tech + 1) return;
  const income = sum(view.worlds.map((world) => world.yield));
  const share = (turn: number): number => Math.floor(turn * income * RESEARCH_SHARE);
  // Fractions of a BP add up over the turns.
  let toSpend = share(view.turn) - share(view.turn - 1);
  let needed = cost - paid;
  for (const { hex, home, yield: output } of yards.toSorted((a, b) => a.yield - b.yield)) {
    const bp = Math.min(stockAt(budget, hex), needed, output <= POOR && !home ? needed : toSpend);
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
  research(view, assessment.yards, budget);
  buildShips(view, assessment, budget, dice);
  return budget.plans;
}
