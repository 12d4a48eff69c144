import { requireOrdersOpen, requireUnderWay } from '../../../src/campaign/access.js';
import { MY_ORDERS, readyButton } from '../../../src/campaign/notices.js';
import { action, RefusalWith } from '../../../src/command/action.js';
import { detailed, flag, integer, optional, picked, text } from '../../../src/command/options.js';
import { type Button, type Call, pageOf, type Reply } from '../../../src/command/reply.js';
import { DiceStream, newSecret } from '../../../src/fairness/dice-stream.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { matching } from '../../../src/rules/core/spelling.js';
import { maySuggest, suggestPlans } from '../../../src/rules/warpwar/computer/suggest.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import {
  cancelCargoSteps,
  cancelDependents,
  cancelOrder,
  type Dependents,
} from '../../../src/rules/warpwar/orders/cancel.js';
import { cargoOf, cargoStepsIn, courseOf, endOf, orderHold } from '../../../src/rules/warpwar/orders/course.js';
import { shipNamed } from '../../../src/rules/warpwar/orders/naming.js';
import { isStandingResearch } from '../../../src/rules/warpwar/orders/research-share.js';
import { isExploring, type Plans } from '../../../src/rules/warpwar/plans.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { counted, dotted, lines, nameOf, plain } from '../../../src/wording/shared/text.js';
import { courseText } from '../../../src/wording/warpwar/courses.js';
import { dependentLines, dependentsNote, orderListEntries, orderText } from '../../../src/wording/warpwar/orders.js';
import { MOST_SUGGESTIONS, shipOffers, withoutDetail } from './choices.js';
import {
  giveOrder,
  loadOrderContext,
  type OrderContext,
  type OrderResult,
  orderAction,
  stamp,
  suggesting,
  withEveryShip,
  withPlans,
} from './context.js';
import { chartButton } from './diplomacy.js';

function cargoIn({ courses }: Plans): Set<number> {
  return new Set(cargoStepsIn(courses).map(cargoOf));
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
function withoutOrder(view: View, typed: string): { plans: Plans; dependents: Dependents; what: string } {
  const every = withEveryShip(view);
  if (/^\d+$/.test(typed)) {
    const { order, ...rest } = cancelOrder(view, Number(typed));
    return { ...rest, what: plain(orderText(every, order)) };
  }
  const ship = shipNamed(view, typed);
  const course = courseOf(view.plans, ship.number);
  if (course) {
    const what = `The course of ${nameOf(ship)}: ${courseText(every, ship, course)}`;
    return { ...cancelDependents(view, orderHold(view, [ship.number]).plans), what };
  }
  if (isExploring(view.plans, ship.number)) {
    return { ...cancelDependents(view, orderHold(view, [ship.number]).plans), what: `${nameOf(ship)} stops exploring` };
  }
  if (cargoIn(view.plans).has(ship.number)) {
    return { ...cancelCargoSteps(view, ship.number), what: `The pick-ups and drops of ${nameOf(ship)}` };
  }
  throw new Refusal(`${ship.name} has no course to cancel.`, 'Give another order by its number in /order list.');
}

/** Where other orders depend on the one named, it asks first, unless `confirmed`. */
function cancelNamed(
  { view, offer, stamp }: OrderContext,
  order: string,
  confirmed?: boolean,
): { plans: Plans; text: string } {
  const { plans, dependents, what } = withoutOrder(view, order);
  const lost = dependentLines(withEveryShip(view), dependents);
  if (lost.length > 0 && !confirmed) {
    const refusal = new Refusal(
      'Other orders depend on that one, so nothing is cancelled yet.',
      `These would go with it: ${lost.join('; ')}.`,
    );
    const options = { stamp: `${stamp}.${view.plans.nextOrder}`, order, dependents: 'yes' };
    throw new RefusalWith(refusal, [{ ...offer('Cancel them all', 'order cancel', options), style: 'danger' }]);
  }
  return { plans, text: lines('**Cancelled**', what, dependentsNote('And with it:', lost)) };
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
    const { plans, text } = cancelNamed(orderContext, order, dependents);
    return { plans, reply: { text, buttons: [MY_ORDERS] } };
  },
});

/** Leaves room in Discord's 2,000 characters for the heading, and for what a Cancel button says above it. */
const PAGE = { length: 1450, lines: 18 };

function listPage({ view, stamp, offer }: OrderContext, wanted: number, suggests = maySuggest(view)): Reply {
  const entries = orderListEntries(projectOrders(view), withEveryShip(view));
  const turnTo = (page: string): Call => ({ action: 'order page', options: { page } });
  const page = pageOf(
    entries.map(({ line }) => line),
    PAGE,
    wanted,
    turnTo,
  );
  const cancels = entries.slice(page.first, page.first + page.lines.length).flatMap(({ cancel }): Button[] => {
    if (!cancel) return [];
    const options = { stamp, order: cancel.order, page: `${page.number}` };
    return [{ label: `Cancel ${cancel.label}`, action: 'order strike', options }];
  });
  const { orders, courses, explorers = [] } = view.plans;
  const count =
    orders.filter((order) => !isStandingResearch(order)).length +
    new Set([...courses.map(({ ship }) => ship), ...explorers]).size;
  return {
    text: lines(
      dotted(`**${count === 0 ? 'No orders' : counted(count, 'order')} for turn ${view.turn}**`, page.place),
      ...page.lines,
    ),
    buttons: [
      { ...readyButton(view.turn), style: suggests ? undefined : 'primary' },
      ...(suggests
        ? [{ label: 'Suggest orders', style: 'primary', action: 'order suggest', options: { stamp } } as const]
        : []),
      ...page.buttons,
      { label: 'Refresh', ...turnTo(`${page.number}`) },
      ...cancels,
      ...view.allies.map((ally) => chartButton({ view, offer }, ally)),
    ],
  };
}

const page = integer('The page to show', 1, 1000);

export const list = action({
  name: 'order list',
  description: 'Review your orders, courses and stocks for this turn',
  options: { page: optional(page) },
  audience: 'private',
  examples: ['/order list'],
  async run({ page = 1 }, context) {
    const orderContext = await loadOrderContext(context);
    // The orders are cleared as the turn begins to resolve, so the list would read as though they were lost.
    requireOrdersOpen(await requireUnderWay(context));
    return { reply: listPage(orderContext, page) };
  },
});

export const turnPage = action({
  name: 'order page',
  description: 'Turn or refresh a page of your orders',
  options: { page },
  audience: 'update',
  run: (input, context) => list.run(input, context),
});

export const cancelFromList = action({
  name: 'order strike',
  description: 'Cancel an order from the list',
  options: { stamp, order: text('An order’s number, or a ship’s'), page },
  audience: 'update',
  run({ stamp, order, page }, context) {
    const give = (orderContext: OrderContext): OrderResult => {
      const { plans, text } = cancelNamed(orderContext, order);
      const reply = listPage(withPlans(orderContext, plans), page);
      return { plans, reply: { ...reply, text: `${text}\n\n${reply.text}` } };
    };
    return giveOrder(context, give, { pressed: stamp });
  },
});

export const suggest = action({
  name: 'order suggest',
  description: 'Write the orders that a computer player would',
  options: { stamp },
  audience: 'update',
  run({ stamp }, context) {
    const give = (orderContext: OrderContext): OrderResult => {
      const { view } = orderContext;
      if (!maySuggest(view))
        throw new Refusal(
          'Orders are suggested only to a player who has given none this turn, and has no allies.',
          '/order list shows your orders as they stand.',
        );
      // These dice only choose between orders, and the table's would show in its log.
      const plans = suggestPlans(view, new DiceStream(newSecret(), stamp));
      const reply = listPage(withPlans(orderContext, plans), 1, false);
      return { plans, reply: { ...reply, text: lines(reply.text, 'Change any that you like, then press Ready.') } };
    };
    return giveOrder(context, give, { pressed: stamp });
  },
});
