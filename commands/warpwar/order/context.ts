import { requireOrdersOpen, requirePlayer, requireUnderWay, viewFor } from '../../../src/campaign/access.js';
import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { withClock } from '../../../src/campaign/record.js';
import { playTurn } from '../../../src/campaign/turn.js';
import { type Action, action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { type Input, type Options, type Suggest, text } from '../../../src/command/options.js';
import type { Button, Reply, Suggestion } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import type { Plans } from '../../../src/rules/warpwar/plans.js';
import { withEmpire } from '../../../src/rules/warpwar/state.js';
import { type View, viewOf } from '../../../src/rules/warpwar/view.js';

// `/order` reaches the campaign through this file alone, and so sees one view and writes one player's plans.

export interface OrderResult {
  plans: Plans;
  reply: Reply;
  /** For sealed orders: the reply once every round that could be fought has been. The turn may have ended by then. */
  after?(view: View): Reply;
}

export function suggesting(suggest: (typed: string, view: View, options: Typed) => Suggestion[]): Suggest {
  return async (typed, context) => suggest(typed, await viewFor(context), context.options);
}

/** With `during: 'any'`, it is allowed while the turn waits on live battles too. `pressed` is a button's stamp. */
export async function giveOrder(
  context: Context,
  give: (orderContext: OrderContext) => OrderResult | Promise<OrderResult>,
  { during = 'orders', pressed }: { during?: 'orders' | 'any'; pressed?: string } = {},
): Promise<Outcome> {
  const was = await requireUnderWay(context);
  const { seat } = requirePlayer(was, context);
  if (during === 'orders') requireOrdersOpen(was);
  const { plans, reply, after } = await give(await loadOrderContext(context, pressed));
  const record = withClock({ ...was, campaign: withEmpire(was.campaign, seat, { plans }) }, { idle: 0 });
  if (!record.campaign.midTurn) return { reply, campaign: { record } };
  const { campaign, notices } = await playTurn(record, context);
  return {
    reply: after?.(viewOf(campaign.record.campaign, seat)) ?? reply,
    // Whoever ends a live battle was fighting in it, which is a secret.
    notices: notices.map((notice) => ({ ...notice, unsigned: true })),
    campaign,
  };
}

const CHOICES_OFFERED = 10;

/** What an order is written with. Its buttons are good for this turn of this campaign alone. */
export interface OrderContext {
  view: View;
  stamp: string;
  /** Runs this order again with some options changed. It goes stale once another order is given. */
  again(label: string, changes: Typed): Button;
  /** Gives the order called `name`, such as `order cancel`. */
  offer(label: string, name: string, options: Typed): Button;
}

export const stamp = text('The campaign and turn that the button was offered in');

/** Refuses a `pressed` stamp from another campaign, another turn, or the same turn before a rollback. */
export async function loadOrderContext(context: Context, pressed?: string): Promise<OrderContext> {
  const { id, attempt } = await requireUnderWay(context);
  const view = await viewFor(context);
  const stamp = `${id.slice(-6)}.${attempt}.${view.turn}`;
  const oneTime = `${stamp}.${view.plans.nextOrder}`;
  if (pressed !== undefined && pressed !== stamp && pressed !== oneTime) {
    throw new Refusal(
      pressed.startsWith(`${stamp}.`)
        ? 'Your orders have changed since that button.'
        : 'That button is from another turn.',
      '/order list shows your orders as they stand.',
    );
  }
  const offer = (label: string, name: string, options: Typed): Button => ({
    label,
    action: `${name.replace(/ pressed$/, '')} pressed`,
    options: { stamp, ...options },
  });
  const again = (label: string, changes: Typed): Button => {
    const { action: name, options } = context.again(label, changes);
    return offer(label, name, { ...options, stamp: oneTime });
  };
  return { view, stamp, offer, again };
}

export function withPlans(orderContext: OrderContext, plans: Plans): OrderContext {
  return { ...orderContext, view: { ...orderContext.view, plans } };
}

/** An order as a slash command, and as what its buttons do. */
export function orderAction<O extends Options>({
  give,
  ...definition
}: Omit<Action<O>, 'run' | 'audience'> & {
  give(input: Input<O>, orderContext: OrderContext): OrderResult | Promise<OrderResult>;
}): {
  typed: Action;
  pressed: Action;
} {
  const run = (input: Input<O>, context: Context, pressed?: string): Promise<Outcome> =>
    giveOrder(context, (orderContext) => give(input, orderContext), { pressed });
  const { name, description, options } = definition;
  return {
    typed: action({ ...definition, audience: 'private', run: (input, context) => run(input, context) }),
    pressed: action<Options>({
      name: `${name} pressed`,
      description,
      options: { stamp, ...options },
      audience: 'private',
      run: (input, context) => run(input as Input<O>, context, String(input.stamp)),
    }),
  };
}

/** The one sensible choice for an option that was left out. With several it asks, with a button for each. */
export function onlyChoice<Item>(
  { again }: OrderContext,
  option: string,
  items: readonly Item[],
  describe: (item: Item) => { label: string; value: string },
): Item | undefined {
  if (items.length < 2) return items[0];
  throw new RefusalWith(
    new Refusal(`Which ${option}? You have ${items.length} to choose from.`, `Name it with the ${option} option.`),
    items
      .slice(0, CHOICES_OFFERED)
      .map(describe)
      .map(({ label, value }) => again(label, { [option]: value })),
  );
}

/** For the reply to an order that is about to be added. With `dependents`, Cancel takes those too, unasked. */
export function newOrderButtons({ view, offer }: OrderContext, dependents = false): Button[] {
  return [
    offer('Cancel', 'order cancel', { order: `${view.plans.nextOrder}`, ...(dependents && { dependents: 'yes' }) }),
    MY_ORDERS,
  ];
}

/** The view for wording orders: it has the ships that are being built, and still has those being scrapped. */
export function withEveryShip(view: View): View {
  const ahead = projectOrders(view);
  const kept = new Set(ahead.ships.map(({ number }) => number));
  return { ...ahead, ships: [...ahead.ships, ...view.ships.filter(({ number }) => !kept.has(number))] };
}
