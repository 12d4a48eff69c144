import { Refusal } from '../../refusal.js';
import { formatHex, type Hex } from '../hex.js';
import type { Plans } from '../plans.js';
import type { View } from '../view.js';
import { withOrder } from './book.js';
import { holdingsAhead } from './foresee.js';
import { yardAt } from './holdings.js';
import { carryOut } from './works.js';

export const BP_PER_LEVEL = 10;

/** The first level that is neither held, given nor paid for, and how much of its cost is paid. */
export function researchProgress({ tech, taught, research }: Pick<View, 'tech' | 'taught' | 'research'>): {
  level: number;
  paid: number;
  cost: number;
} {
  let [level, paid] = [Math.max(tech, taught) + 1, research];
  for (; paid >= level * BP_PER_LEVEL; level++) paid -= level * BP_PER_LEVEL;
  return { level, paid, cost: level * BP_PER_LEVEL };
}

/** Without `bp`, it pays what the next level still needs, as far as the stock goes. */
export function orderResearch(
  view: View,
  input: { world: Hex; bp?: number },
): { plans: Plans; bp: number; stock: number } {
  const holdings = holdingsAhead(view);
  const { hex, stock } = yardAt(holdings, input.world);
  if (stock === 0) {
    throw new Refusal(`${formatHex(hex)} has no BP left.`, 'Cancel an order there, or wait for its next yield.');
  }
  const { paid, cost } = researchProgress({ ...view, research: view.research + holdings.research });
  const bp = input.bp ?? Math.min(stock, cost - paid);
  const order = { type: 'research', world: hex, bp } as const;
  carryOut(holdings, order);
  return { plans: withOrder(view, order), bp, stock: stock - bp };
}
