import type { Hex } from '../hex.js';
import { MOST_ORDERS, type NewOrder, withOrder } from '../orders/book.js';
import { type Holdings, holdingsOf } from '../orders/holdings.js';
import { attempt } from '../orders/works.js';
import type { Plans } from '../plans.js';
import { plainName, type Ratings } from '../ship.js';
import type { View } from '../view.js';

/** A turn's orders as they are written, and what they leave to spend. */
export interface BuildBudget {
  holdings: Holdings;
  plans: Plans;
}

export function budgetOf(view: View): BuildBudget {
  return { holdings: holdingsOf(view, new Set()), plans: view.plans };
}

export function stockAt({ holdings }: BuildBudget, hex: Hex): number {
  return holdings.worlds.get(hex)?.stock ?? 0;
}

/** Writes an order down if a player would be allowed it, and says whether it did. */
export function give(budget: BuildBudget, order: NewOrder): boolean {
  if (budget.plans.orders.length >= MOST_ORDERS || attempt(budget.holdings, order)?.type === 'overtaken') return false;
  budget.plans = withOrder(budget, order);
  return true;
}

export function build(budget: BuildBudget, world: Hex, design: Ratings, warp: boolean): boolean {
  const ship = budget.plans.nextShip;
  if (!give(budget, { type: 'build', world, ship, name: plainName(warp, ship), warp, design })) return false;
  budget.plans = { ...budget.plans, nextShip: ship + 1 };
  return true;
}
