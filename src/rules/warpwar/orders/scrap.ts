import { Refusal } from '../../refusal.js';
import type { Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { isGivenAway, withOrder } from './book.js';
import { type Fallout, settle } from './cancel.js';
import { holdingsAhead } from './foresee.js';
import { heldShip } from './holdings.js';
import { carryOut, scrapValue } from './works.js';

/** There is no `stock` at a world that the player hopes is an ally's. */
export function orderScrap(
  view: View,
  { ship: number }: { ship: number },
): { plans: Plans; ship: CampaignShip; bp: number; stock?: number; fallout: Fallout } {
  const holdings = holdingsAhead(view);
  const ship = heldShip(holdings, number);
  const paid = view.plans.orders.find(
    (order) => (order.type === 'build' || order.type === 'repair') && order.ship === number,
  );
  if (paid) {
    throw new Refusal(
      `${ship.name} is being ${paid.type === 'build' ? 'built' : 'repaired'} this turn.`,
      `/order cancel ${paid.id} gives back the whole price.`,
    );
  }
  if (isGivenAway(view.plans, number)) {
    throw new Refusal(`${ship.name} is being given away.`, 'Cancel the gift with /order cancel.');
  }
  const order = { type: 'scrap', ship: number } as const;
  carryOut(holdings, order);
  const stock = holdings.worlds.get(ship.hex)?.stock;
  return { ...settle(view, withOrder(view, order)), ship, bp: scrapValue(ship), stock };
}
