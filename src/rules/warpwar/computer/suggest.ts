import type { Dice } from '../../dice/dice.js';
import { projectOrders } from '../orders/apply.js';
import { cargoOf, cargoStepsIn } from '../orders/course.js';
import { isStandingResearch } from '../orders/research-share.js';
import type { Course, Plans } from '../plans.js';
import type { View } from '../view.js';
import { planTurn } from './index.js';

/** The computer spends all that there is, and knows nothing of alliances. */
export function maySuggest({ plans, allies }: View): boolean {
  return plans.orders.every(isStandingResearch) && allies.length === 0;
}

function shipsIn(courses: readonly Course[]): number[] {
  return [...courses.map(({ ship }) => ship), ...cargoStepsIn(courses).map(cargoOf)];
}

/** The orders that a computer player would give. The player's own courses and standing orders stay as they are. */
export function suggestPlans(view: View, dice: Dice): Plans {
  const { orders, courses, explorers = [], exceptions } = view.plans;
  const planned = planTurn(projectOrders(view), dice);
  const busy = new Set([...shipsIn(courses), ...explorers]);
  const free = planned.courses.filter((course) => !shipsIn([course]).some((ship) => busy.has(ship)));
  const built = planned.exceptions.filter(({ ship }) => ship >= view.plans.nextShip);
  return {
    ...view.plans,
    nextShip: planned.nextShip,
    nextOrder: planned.nextOrder,
    orders: [...orders, ...planned.orders],
    courses: [...courses, ...free],
    exceptions: [...exceptions, ...built],
  };
}
