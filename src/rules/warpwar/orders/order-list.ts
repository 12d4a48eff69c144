import { Refusal } from '../../core/refusal.js';
import type { Order, Plans } from '../plans.js';
import type { View } from '../view.js';

/** For each player. They are far above real play, and keep a campaign's record from growing without bound. */
export const MOST_SHIPS = 500;
export const MOST_ORDERS = 500;
export const MOST_STEPS = 300;

type WithoutId<Each> = Each extends Order ? Omit<Each, 'id'> : never;
export type NewOrder = WithoutId<Order>;
export type OrderOf<Type extends Order['type']> = Extract<NewOrder, { type: Type }>;

/** Writes an order last in the book. Whether it can work is for the caller to check. */
export function withOrder({ plans }: Pick<View, 'plans'>, order: NewOrder): Plans {
  if (plans.orders.length >= MOST_ORDERS) {
    throw new Refusal(`A turn takes at most ${MOST_ORDERS} orders.`, 'Cancel one with /order cancel.');
  }
  return { ...plans, orders: [...plans.orders, { id: plans.nextOrder, ...order }], nextOrder: plans.nextOrder + 1 };
}

export function isGivenAway({ orders }: Plans, ship: number): boolean {
  return orders.some((order) => order.type === 'give-ship' && order.ship === ship);
}
