import { type Dice, sum } from '../../dice/dice.js';
import { affordable, lackOf, repairCost } from '../orders/damage.js';
import { researchProgress } from '../orders/research.js';
import type { Plans } from '../plans.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import { buildShips } from './building.js';
import type { Outlook } from './outlook.js';
import { type BuildBudget, budgetOf, give, stockAt } from './purse.js';
import { roleOf } from './roles.js';

/** The share of income that goes on research, once the first scouts are out. */
const RESEARCH_SHARE = 0.25;
const FIRST_RESEARCH_TURN = 4;
/** A world that yields this much or less would take too long over a ship. */
const POOR = 3;

/** Under the supply option they are still needed, to carry garrisons. */
function scrapScouts({ ships, rules }: View, { uncharted }: Outlook, budget: BuildBudget): void {
  if (uncharted.size > 0 || rules.supply) return;
  for (const ship of ships) {
    const idle = roleOf(ship) === 'scout' && budget.holdings.worlds.has(ship.hex);
    if (idle) give(budget, { type: 'scrap', ship: ship.number });
  }
}

function repair(budget: BuildBudget): void {
  for (const ship of budget.holdings.ships.values()) {
    const stock = stockAt(budget, ship.hex);
    const adds = stock > 0 ? affordable(lackOf(ship), stock) : undefined;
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
export function spend(view: View, outlook: Outlook, dice: Dice): Plans {
  const budget = budgetOf(view);
  scrapScouts(view, outlook, budget);
  repair(budget);
  research(view, outlook.yards, budget);
  buildShips(view, outlook, budget, dice);
  return budget.plans;
}
