import { Refusal } from '../../core/refusal.js';
import type { Course, Order, Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { attempt, holdingsOf, hopedFriendly, projectOrders } from './apply.js';
import { cargoOf, courseOf, type Errand, faultsOf, isErrand } from './course.js';

/** What can no longer work once the orders have changed, and so is taken out of the plans. */
export interface Fallout {
  orders: Order[];
  courses: Course[];
  errands: { ship: number; errand: Errand }[];
  /** The ships that will never be built, and had standing orders of their own. */
  exceptions: number[];
}

function failingOrders(view: View): Order[] {
  const holdings = holdingsOf(view, hopedFriendly(view));
  const failed = view.plans.orders.filter((order) => attempt(holdings, order)?.type === 'overtaken');
  const gifts = view.plans.orders.filter((order) => order.type === 'give-ship' && !holdings.ships.has(order.ship));
  return [...failed, ...gifts];
}

/** `changed` without whatever worked under the view's own plans and does not under these. */
export function settle(view: View, changed: Plans): { plans: Plans; fallout: Fallout } {
  const failedBefore = failingOrders(view);
  const failed = failingOrders({ ...view, plans: changed }).filter((order) => !failedBefore.includes(order));
  const orders = changed.orders.filter((order) => !failed.includes(order));
  const [before, after] = [projectOrders(view), projectOrders({ ...view, plans: { ...changed, orders } })];
  const shipsOf = ({ ships }: View): Map<number, CampaignShip> => new Map(ships.map((ship) => [ship.number, ship]));
  const [shipsBefore, shipsAfter] = [shipsOf(before), shipsOf(after)];
  const fallout: Fallout = { orders: failed, courses: [], errands: [], exceptions: [] };
  const courses = changed.courses.flatMap((course) => {
    const [was, ship] = [shipsBefore.get(course.ship), shipsAfter.get(course.ship)];
    if (!was) return course;
    if (!ship || (ship.now.pd === 0 && was.now.pd > 0)) {
      fallout.courses.push(course);
      return [];
    }
    if (!course.steps.some(isErrand)) return course;
    const known = faultsOf(before, was, courseOf(view.plans, course.ship)?.steps ?? []);
    const faults = faultsOf(after, ship, course.steps);
    const lost = course.steps.filter(isErrand).filter((errand) => faults.has(errand) && !known.has(errand));
    fallout.errands.push(...lost.map((errand) => ({ ship: course.ship, errand })));
    const steps = course.steps.filter((step) => !isErrand(step) || !lost.includes(step));
    return steps.length === 0 ? [] : { ...course, steps };
  });
  const unbuilt = (ship: number): boolean =>
    shipsBefore.has(ship) && !shipsAfter.has(ship) && !view.ships.some(({ number }) => number === ship);
  fallout.exceptions = changed.exceptions.map(({ ship }) => ship).filter(unbuilt);
  const exceptions = changed.exceptions.filter(({ ship }) => !unbuilt(ship));
  return { plans: { ...changed, orders, courses, exceptions }, fallout };
}

export function cancelOrder(view: View, id: number): { plans: Plans; order: Order; fallout: Fallout } {
  const order = view.plans.orders.find((each) => each.id === id);
  if (!order) {
    throw new Refusal(
      `You have no order ${id} this turn: it may be cancelled or carried out already.`,
      '/order list shows those that stand.',
    );
  }
  return { order, ...settle(view, { ...view.plans, orders: view.plans.orders.filter((each) => each !== order) }) };
}

/** Takes a systemship's pick-ups and drops out of every course, and leaves the routes as they are. */
export function cancelErrands(view: View, cargo: number): { plans: Plans; fallout: Fallout } {
  const courses = view.plans.courses
    .map((course) => ({ ...course, steps: course.steps.filter((step) => !isErrand(step) || cargoOf(step) !== cargo) }))
    .filter(({ steps }) => steps.length > 0);
  return settle(view, { ...view.plans, courses });
}
