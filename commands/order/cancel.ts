import { RefusalWith } from '../../src/dispatch/action.js';
import { detailed, flag, optional, picked } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { matching } from '../../src/rules/spelling.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { cancelErrands, cancelOrder, type Fallout, settle } from '../../src/rules/warpwar/orders/cancel.js';
import { cargoOf, courseOf, endOf, isErrand } from '../../src/rules/warpwar/orders/course.js';
import { orderHold } from '../../src/rules/warpwar/orders/move.js';
import { shipNamed } from '../../src/rules/warpwar/orders/naming.js';
import type { Plans } from '../../src/rules/warpwar/plans.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { lines, nameOf, plain } from '../../src/wording/text.js';
import { courseText } from '../../src/wording/warpwar/courses.js';
import { falloutLines, falloutNote, orderText } from '../../src/wording/warpwar/orders.js';
import { MY_ORDERS } from '../campaign/buttons.js';
import { suggesting } from '../campaign/seat.js';
import { MOST_SUGGESTIONS, shipOffers, withoutDetail } from './choices.js';
import { type OrderContext, orderAction, withEveryShip } from './desk.js';

function cargoIn({ courses }: Plans): Set<number> {
  return new Set(courses.flatMap(({ steps }) => steps.filter(isErrand).map(cargoOf)));
}

const suggestOrders = suggesting((typed, view) => {
  const [every, cargo] = [withEveryShip(view), cargoIn(view.plans)];
  const courses = new Map(view.plans.courses.map((course) => [course.ship, course]));
  const busy = every.ships.filter(({ number }) => courses.has(number) || cargo.has(number));
  const offers = [
    ...view.plans.orders.map((order) => detailed(`${order.id}`, orderText(every, order))).toReversed(),
    ...shipOffers(every, busy, ({ number, hex }) => {
      const course = courses.get(number);
      return course ? `its course to ${formatHex(endOf(hex, course.steps))}` : 'its pick-ups and drops';
    }),
  ];
  return matching(withoutDetail(typed), offers, ({ label }) => label).slice(0, MOST_SUGGESTIONS);
});

/** `what` is markdown. */
function takenOut(view: View, typed: string): { plans: Plans; fallout: Fallout; what: string } {
  const every = withEveryShip(view);
  if (/^\d+$/.test(typed)) {
    const { order, ...rest } = cancelOrder(view, Number(typed));
    return { ...rest, what: plain(orderText(every, order)) };
  }
  const ship = shipNamed(view, typed);
  const course = courseOf(view.plans, ship.number);
  if (course) {
    const what = `The course of ${nameOf(ship)}: ${courseText(every, ship, course)}`;
    return { ...settle(view, orderHold(view, [ship.number]).plans), what };
  }
  if (cargoIn(view.plans).has(ship.number)) {
    return { ...cancelErrands(view, ship.number), what: `The pick-ups and drops of ${nameOf(ship)}` };
  }
  throw new Refusal(`${ship.name} has no course to cancel.`, 'Give another order by its number in /order list.');
}

/** Where other orders depend on the one named, it asks first, unless `dependents` is given. */
export function cancelled(
  { view, offer, stamp }: OrderContext,
  order: string,
  dependents?: boolean,
): { plans: Plans; text: string } {
  const { plans, fallout, what } = takenOut(view, order);
  const lost = falloutLines(withEveryShip(view), fallout);
  if (lost.length > 0 && !dependents) {
    throw new RefusalWith(
      new Refusal(
        'Other orders depend on that one, so nothing is cancelled yet.',
        `These would go with it: ${lost.join('; ')}.`,
      ),
      [
        {
          ...offer('Cancel them all', 'order cancel', {
            stamp: `${stamp}.${view.plans.nextOrder}`,
            order,
            dependents: 'yes',
          }),
          style: 'danger',
        },
      ],
    );
  }
  return {
    plans,
    text: lines('**Cancelled**', what, falloutNote('And with it:', lost)),
  };
}

export const cancel = orderAction({
  name: 'order cancel',
  description: 'Cancel an order or a course',
  options: {
    order: picked('An order’s number, or a ship for its course', suggestOrders),
    dependents: optional(flag('Also cancel whatever cannot work without it')),
  },
  examples: ['/order cancel order:1'],
  notes:
    'If other orders depend on it, such as the course of a ship that is being built, it names them and asks first.',
  give({ order, dependents }, orderContext) {
    const { plans, text } = cancelled(orderContext, order, dependents);
    return { plans, reply: { text, buttons: [MY_ORDERS] } };
  },
});
