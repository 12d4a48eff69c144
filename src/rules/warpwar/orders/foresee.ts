import type { Hex } from '../hex.js';
import type { View } from '../view.js';
import { type Holdings, holdingsOf } from './holdings.js';
import { attempt, doWorks } from './works.js';

/** A player is not told who owns a star, so any owned one may be an ally's. */
export function hopedFriendly({ allies, chart }: View): Set<Hex> {
  return new Set(allies.length === 0 ? [] : chart.stars.filter(({ owned }) => owned).map(({ hex }) => hex));
}

/** What the next order has to work with. */
export function holdingsAhead(view: View): Holdings {
  const holdings = holdingsOf(view, hopedFriendly(view));
  for (const order of view.plans.orders) attempt(holdings, order);
  return holdings;
}

/**
 * The worlds, ships and research once the player's works are done, before gifts and movement. Its plans still hold
 * those works, so give orders to the view itself, never to this one.
 */
export function projectOrders(view: View): View {
  const { worlds, ships, research } = doWorks(view, hopedFriendly(view));
  return { ...view, worlds, ships, research: view.research + research };
}
