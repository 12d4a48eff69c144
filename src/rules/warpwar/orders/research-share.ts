import { MOST_ORDERS, type Order, type Plans, withOrder } from '../plans.js';
import { incomeByYard } from '../turn/economy.js';
import type { View } from '../view.js';
import { projectAssets } from './apply.js';

export function isStandingResearch(order: Order): order is Extract<Order, { type: 'research' }> {
  return order.type === 'research' && order.standing === true;
}

/**
 * The plans with this turn's share written as orders, as far as each stock goes. What one world's part rounds away is
 * carried to the next, so that small worlds pay too.
 */
export function withResearchShare(view: View): Plans {
  const { researchShare } = view.plans;
  let plans: Plans = { ...view.plans, orders: view.plans.orders.filter((order) => !isStandingResearch(order)) };
  if (!researchShare) return plans;
  const { worlds } = projectAssets({ ...view, plans });
  let [income, due] = [0, 0];
  for (const [world, yields] of incomeByYard(view)) {
    income += yields;
    const part = Math.round((income * researchShare) / 100) - due;
    due += part;
    const bp = Math.min(part, worlds.get(world)?.stock ?? 0);
    if (bp === 0 || plans.orders.length >= MOST_ORDERS) continue;
    plans = withOrder({ plans }, { type: 'research', world, bp, standing: true });
  }
  return plans;
}

/** A `share` of 0 ends it. It holds from this turn. */
export function orderResearchShare(view: View, share: number): { plans: Plans } {
  const { researchShare: _, ...rest } = view.plans;
  return { plans: withResearchShare({ ...view, plans: share > 0 ? { ...rest, researchShare: share } : rest }) };
}

/** What the share pays this turn, in BP. */
export function standingResearchBp({ orders }: Plans): number {
  return orders.filter(isStandingResearch).reduce((total, { bp }) => total + bp, 0);
}
