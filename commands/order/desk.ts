import { type Action, action, type Context, type Outcome, RefusalWith } from '../../src/dispatch/action.js';
import { type Input, type Options, text } from '../../src/dispatch/options.js';
import type { Button } from '../../src/dispatch/reply.js';
import type { Typed } from '../../src/dispatch/request.js';
import { Refusal } from '../../src/rules/refusal.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { MY_ORDERS } from '../campaign/buttons.js';
import { requireUnderWay } from '../campaign/lookup.js';
import { giveOrder, type OrderResult } from '../campaign/seat.js';

const CHOICES_OFFERED = 10;

/** What an order is written with. Its buttons are good for this turn of this campaign alone. */
export interface OrderContext {
  view: View;
  stamp: string;
  /** Runs this order again with some options changed. It goes stale once another order is in the book. */
  again(label: string, changes: Typed): Button;
  /** Gives the order called `name`, such as `order cancel`. */
  offer(label: string, name: string, options: Typed): Button;
}

export const stamp = text('The campaign and turn that the button was offered in');

/** Tells this campaign from another in the channel, and a turn from the same turn before a rollback. */
export async function campaignStamp(context: Context): Promise<string> {
  const { id, attempt } = await requireUnderWay(context);
  return `${id.slice(-6)}.${attempt}`;
}

export function orderContextOf(context: Context, campaignId: string, view: View, pressed?: string): OrderContext {
  const stamp = `${campaignId}.${view.turn}`;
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

/** An order as a slash command, and as what its buttons do. */
export function orderAction<O extends Options>({
  give,
  ...definition
}: Omit<Action<O>, 'run' | 'audience'> & { give(input: Input<O>, orderContext: OrderContext): OrderResult }): {
  typed: Action;
  pressed: Action;
} {
  const run = async (input: Input<O>, context: Context, pressed?: string): Promise<Outcome> => {
    const campaignId = await campaignStamp(context);
    return giveOrder(context, (view) => give(input, orderContextOf(context, campaignId, view, pressed)));
  };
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
  face: (item: Item) => { label: string; value: string },
): Item | undefined {
  if (items.length < 2) return items[0];
  throw new RefusalWith(
    new Refusal(`Which ${option}? You have ${items.length} to choose from.`, `Name it with the ${option} option.`),
    items
      .slice(0, CHOICES_OFFERED)
      .map(face)
      .map(({ label, value }) => again(label, { [option]: value })),
  );
}

/** For the reply to an order that is about to go in the book. */
export function newOrderButtons({ view, offer }: OrderContext): Button[] {
  return [offer('Cancel', 'order cancel', { order: `${view.plans.nextOrder}` }), MY_ORDERS];
}

/** The view for wording orders: it has the ships that are being built, and still has those being scrapped. */
export function withEveryShip(view: View): View {
  const ahead = projectOrders(view);
  const kept = new Set(ahead.ships.map(({ number }) => number));
  return { ...ahead, ships: [...ahead.ships, ...view.ships.filter(({ number }) => !kept.has(number))] };
}
