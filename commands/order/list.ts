import { action } from '../../src/dispatch/action.js';
import { integer, optional, text } from '../../src/dispatch/options.js';
import { pageOf } from '../../src/dispatch/page.js';
import type { Button, Reply } from '../../src/dispatch/reply.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { counted, dotted, lines } from '../../src/wording/text.js';
import { orderBook } from '../../src/wording/warpwar/order-book.js';
import { readyButton } from '../campaign/buttons.js';
import { requireUnderWay } from '../campaign/lookup.js';
import { giveOrder, requireOrdersOpen, viewFor } from '../campaign/seat.js';
import { cancelled } from './cancel.js';
import { campaignStamp, type OrderContext, orderContextOf, stamp, withEveryShip } from './desk.js';

/** Leaves room in Discord's 2,000 characters for the heading, and for what a Cancel button says above it. */
const PAGE = { length: 1450, lines: 18 };

function listPage({ view, stamp }: OrderContext, wanted: number): Reply {
  const entries = orderBook(projectOrders(view), withEveryShip(view));
  const turnTo = (page: string): Omit<Button, 'label'> => ({ action: 'order page', options: { page } });
  const page = pageOf(
    entries.map(({ line }) => line),
    PAGE,
    wanted,
    turnTo,
  );
  const cancels = entries.slice(page.first, page.first + page.lines.length).flatMap(({ cancel }): Button[] =>
    cancel
      ? [
          {
            label: `Cancel ${cancel.label}`,
            action: 'order strike',
            options: { stamp, order: cancel.order, page: `${page.number}` },
          },
        ]
      : [],
  );
  const { orders, courses } = view.plans;
  const count = orders.length + courses.length;
  return {
    text: lines(
      dotted(`**${count === 0 ? 'No orders' : counted(count, 'order')} for turn ${view.turn}**`, page.place),
      ...page.lines,
    ),
    buttons: [
      { ...readyButton(view.turn), style: 'primary' },
      ...page.buttons,
      { label: 'Refresh', ...turnTo(`${page.number}`) },
      ...cancels,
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
    const view = await viewFor(context);
    // The book is emptied as the turn opens, so it would read as though the orders were lost.
    requireOrdersOpen(await requireUnderWay(context));
    return { reply: listPage(orderContextOf(context, await campaignStamp(context), view), page) };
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
  async run({ stamp, order, page }, context) {
    const campaignId = await campaignStamp(context);
    return giveOrder(context, (view) => {
      const orderContext = orderContextOf(context, campaignId, view, stamp);
      const { plans, text } = cancelled(orderContext, order);
      const reply = listPage({ ...orderContext, view: { ...view, plans } }, page);
      return { plans, reply: { ...reply, text: `${text}\n\n${reply.text}` } };
    });
  },
});
