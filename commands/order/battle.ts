import { action, type Context, type Outcome, RefusalWith } from '../../src/dispatch/action.js';
import type { Input } from '../../src/dispatch/options.js';
import type { Reply } from '../../src/dispatch/reply.js';
import { Refusal } from '../../src/rules/refusal.js';
import {
  eraseOrders,
  isEngaged,
  repeatLastRound,
  roundAhead,
  seal,
  writeOrders,
} from '../../src/rules/warpwar/battle/seal.js';
import { orderFrom } from '../../src/rules/warpwar/battle/typed-orders.js';
import { battleFor, findBattle, unitsNamed } from '../../src/rules/warpwar/battle/typed-units.js';
import type { BattleView } from '../../src/rules/warpwar/battle/view.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import type { Plans } from '../../src/rules/warpwar/plans.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { unitName } from '../../src/wording/warpwar/bridge.js';
import { someOf } from '../../src/wording/warpwar/courses.js';
import { MY_BATTLES } from '../campaign/buttons.js';
import { giveOrder, type OrderResult, viewFor } from '../campaign/seat.js';
import { BATTLE_OPTIONS, type BattleInput, PRESSED_OPTIONS, ROUND_OPTIONS } from './battle-options.js';
import { battleReply, quietReply, replyAfter } from './battle-reply.js';
import { campaignStamp, type OrderContext, orderContextOf } from './desk.js';

/** The battle that a button was offered in, if that round is still ahead. */
export function battlePressed({ view, stamp }: OrderContext, pressed: Input<typeof ROUND_OPTIONS>): BattleView {
  const battle = view.battles.find(({ hex }) => formatHex(hex) === pressed.hex);
  const open = pressed.stamp === stamp && battle && isEngaged(battle);
  if (open && roundAhead(battle) === pressed.round) return battle;
  const reason = open
    ? `Round ${pressed.round} at ${pressed.hex} has been fought, so nothing was done.`
    : `That battle at ${pressed.hex} is over, so nothing was done.`;
  throw new RefusalWith(new Refusal(reason, '/order battle shows how things stand.'), [MY_BATTLES]);
}

export async function loadOrderContext(context: Context): Promise<OrderContext> {
  return orderContextOf(context, await campaignStamp(context), await viewFor(context));
}

async function giveBattleOrder(context: Context, give: (orderContext: OrderContext) => OrderResult): Promise<Outcome> {
  const campaignId = await campaignStamp(context);
  return giveOrder(context, (view) => give(orderContextOf(context, campaignId, view)), 'any');
}

function hasOrder({ ship: _, seal: __, hex: ___, ...order }: BattleInput): boolean {
  return Object.values(order).some((part) => part !== undefined);
}

function plansWith(view: View, battle: BattleView, input: BattleInput): { plans: Plans; news?: string } {
  if (!hasOrder(input)) return { plans: view.plans };
  const { tactic } = input;
  const units = unitsNamed(view, battle, input.ship);
  const names = someOf(units.map(unitName));
  if (tactic === 'captain')
    return { plans: eraseOrders(view, battle, units), news: `Taken back: the order for ${names}.` };
  const orders = units.map((unit) => orderFrom(view, battle, unit, { ...input, tactic }));
  return { plans: writeOrders(view, battle, orders), news: `Written: the order for ${names}.` };
}

function applyBattleInput(orderContext: OrderContext, battle: BattleView, input: BattleInput): OrderResult {
  const { plans: drafted, news } = plansWith(orderContext.view, battle, input);
  const plans = input.seal ? seal({ ...orderContext.view, plans: drafted }, battle, input.seal) : drafted;
  const reply = battleReply({ ...orderContext, view: { ...orderContext.view, plans } }, battle, news ?? '');
  return { plans, reply, after: (now) => replyAfter(orderContext, battle, now, reply) };
}

function battleOverview(orderContext: OrderContext, input: BattleInput): Reply {
  const battle =
    findBattle(orderContext.view, input) ?? findBattle(orderContext.view, {}) ?? orderContext.view.battles.at(-1);
  return battle ? battleReply(orderContext, battle) : quietReply(orderContext.view);
}

export const battle = action({
  name: 'order battle',
  description: 'See a live battle, and give a ship its orders for the round',
  options: BATTLE_OPTIONS,
  audience: 'private',
  examples: [
    '/order battle',
    '/order battle ship:Lancer tactic:dodge drive:2 beam:3',
    '/order battle missiles:3 seal:round',
  ],
  notes: [
    'Write an order for each ship, and then seal the round. Captains take the ships that have none. You can change an order until the round is fought.',
    'Power that you do not assign goes to whichever of beam, screen and drive you left out, in that order. A retreating ship feeds its drive first, and fires only if you give it a target or a beam.',
    'A fighter takes a `drive` and a `target`.',
  ].join('\n'),
  async run(input, context) {
    if (!hasOrder(input) && !input.seal) return { reply: battleOverview(await loadOrderContext(context), input) };
    return giveBattleOrder(context, (orderContext) =>
      applyBattleInput(orderContext, battleFor(orderContext.view, input), input),
    );
  },
});

export const battleButton = action({
  name: 'order battle pressed',
  description: 'Save a ship’s form, or seal a round',
  options: PRESSED_OPTIONS,
  audience: 'private',
  run: (input, context) =>
    giveBattleOrder(context, (orderContext) => {
      const { stamp: _, round: __, ...order } = input;
      // A blank form is an order too: every part takes its default.
      const blank = input.ship !== undefined && !hasOrder(order);
      return applyBattleInput(
        orderContext,
        battlePressed(orderContext, input),
        blank ? { ...order, tactic: 'attack' } : order,
      );
    }),
});

export const battleRepeat = action({
  name: 'order battle repeat',
  description: 'Give each ship its last order again',
  options: ROUND_OPTIONS,
  audience: 'private',
  run: (input, context) =>
    giveBattleOrder(context, (orderContext) => {
      const battle = battlePressed(orderContext, input);
      const { plans, unfit } = repeatLastRound(orderContext.view, battle);
      const news =
        unfit.length > 0
          ? `⚠ ${someOf(unfit.map(unitName))} can no longer do the same as last round.`
          : 'Last round’s orders are written again.';
      return { plans, reply: battleReply({ ...orderContext, view: { ...orderContext.view, plans } }, battle, news) };
    }),
});
