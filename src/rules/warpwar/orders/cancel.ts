import { Refusal } from '../../core/refusal.js';
import type { Course, CourseStep, Order, Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { assetsOf, possibleAllyWorlds, projectOrders, tryApplyOrder } from './apply.js';
import { type CargoStep, cargoOf, courseOf, faultsOf, isCargoStep, withoutExplorers } from './course.js';

/** What can no longer work once the orders have changed, and so is taken out of the plans. */
export interface Dependents {
  orders: Order[];
  courses: Course[];
  cargoSteps: { ship: number; cargoStep: CargoStep }[];
  /** The ships that will never be built, and had standing orders of their own. */
  exceptions: number[];
}

function failingOrders(view: View): Order[] {
  const assets = assetsOf(view, possibleAllyWorlds(view));
  const failed = view.plans.orders.filter((order) => tryApplyOrder(assets, order)?.type === 'overtaken');
  const gifts = view.plans.orders.filter((order) => order.type === 'give-ship' && !assets.ships.has(order.ship));
  return [...failed, ...gifts];
}

/** `changed` without whatever worked under the view's own plans and does not under these. */
export function cancelDependents(view: View, changed: Plans): { plans: Plans; dependents: Dependents } {
  const failedBefore = failingOrders(view);
  const failed = failingOrders({ ...view, plans: changed }).filter((order) => !failedBefore.includes(order));
  const orders = changed.orders.filter((order) => !failed.includes(order));
  const [before, after] = [projectOrders(view), projectOrders({ ...view, plans: { ...changed, orders } })];
  const shipsOf = ({ ships }: View): Map<number, CampaignShip> => new Map(ships.map((ship) => [ship.number, ship]));
  const [shipsBefore, shipsAfter] = [shipsOf(before), shipsOf(after)];
  const dependents: Dependents = { orders: failed, courses: [], cargoSteps: [], exceptions: [] };
  const courses = changed.courses.flatMap((course) => {
    const [was, ship] = [shipsBefore.get(course.ship), shipsAfter.get(course.ship)];
    if (!was) return course;
    if (!ship || (ship.now.pd === 0 && was.now.pd > 0)) {
      dependents.courses.push(course);
      return [];
    }
    if (!course.steps.some(isCargoStep)) return course;
    const known = faultsOf(before, was, courseOf(view.plans, course.ship)?.steps ?? []);
    const faults = faultsOf(after, ship, course.steps);
    const lost = course.steps.filter(isCargoStep).filter((cargoStep) => faults.has(cargoStep) && !known.has(cargoStep));
    dependents.cargoSteps.push(...lost.map((cargoStep) => ({ ship: course.ship, cargoStep })));
    const steps = course.steps.filter((step) => !isCargoStep(step) || !lost.includes(step));
    return steps.length === 0 ? [] : { ...course, steps };
  });
  const unbuilt = (ship: number): boolean =>
    shipsBefore.has(ship) && !shipsAfter.has(ship) && !view.ships.some(({ number }) => number === ship);
  dependents.exceptions = changed.exceptions.map(({ ship }) => ship).filter(unbuilt);
  const exceptions = changed.exceptions.filter(({ ship }) => !unbuilt(ship));
  const gone = changed.explorers?.filter((ship) => !shipsAfter.has(ship)) ?? [];
  return { plans: withoutExplorers({ ...changed, orders, courses, exceptions }, gone), dependents };
}

export function cancelOrder(view: View, id: number): { plans: Plans; order: Order; dependents: Dependents } {
  const order = view.plans.orders.find((each) => each.id === id);
  if (!order) {
    throw new Refusal(
      `You have no order ${id} this turn: it may be cancelled or carried out already.`,
      '/order list shows those that stand.',
    );
  }
  const orders = view.plans.orders.filter((each) => each !== order);
  return { order, ...cancelDependents(view, { ...view.plans, orders }) };
}

/** Takes a systemship's pick-ups and drops out of every course, and leaves the routes as they are. */
export function cancelCargoSteps(view: View, cargo: number): { plans: Plans; dependents: Dependents } {
  const kept = (step: CourseStep): boolean => !isCargoStep(step) || cargoOf(step) !== cargo;
  const courses = view.plans.courses
    .map((course) => ({ ...course, steps: course.steps.filter(kept) }))
    .filter(({ steps }) => steps.length > 0);
  return cancelDependents(view, { ...view.plans, courses });
}
