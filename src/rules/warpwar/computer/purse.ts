import type { Hex } from '../hex.js';
import { MOST_ORDERS, type NewOrder, withOrder } from '../orders/book.js';
import { type Holdings, holdingsOf } from '../orders/holdings.js';
import { attempt } from '../orders/works.js';
import type { Plans } from '../plans.js';
import { plainName, type Ratings } from '../ship.js';
import type { View } from '../view.js';

/** A turn's orders as they are written, and what they leave to spend. */
export interface Purse {
  holdings: Holdings;
  plans: Plans;
}

export function purseOf(view: View): Purse {
  return { holdings: holdingsOf(view, new Set()), plans: view.plans };
}

export function stockAt({ holdings }: Purse, hex: Hex): number {
  return holdings.worlds.get(hex)?.stock ?? 0;
}

/** Writes an order down if a player would be allowed it, and says whether it did. */
export function give(purse: Purse, order: NewOrder): boolean {
  if (purse.plans.orders.length >= MOST_ORDERS || attempt(purse.holdings, order)?.type === 'overtaken') return false;
  purse.plans = withOrder(purse, order);
  return true;
}

export function build(purse: Purse, world: Hex, design: Ratings, warp: boolean): boolean {
  const ship = purse.plans.nextShip;
  if (!give(purse, { type: 'build', world, ship, name: plainName(warp, ship), warp, design })) return false;
  purse.plans = { ...purse.plans, nextShip: ship + 1 };
  return true;
}
