import { MY_BATTLES } from '../../../src/campaign/notices.js';
import { action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { type Input, text } from '../../../src/command/options.js';
import { type FormInput, MOST_CHOICES, type Reply, type SelectChoice } from '../../../src/command/reply.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { sum } from '../../../src/rules/dice/dice.js';
import {
  draftOf,
  eraseOrders,
  handOverAll,
  repeatLastRound,
  roundAhead,
  seal,
  stillOpen,
  type Unit,
  writeOrders,
} from '../../../src/rules/warpwar/battle/seal.js';
import { TACTICS } from '../../../src/rules/warpwar/battle/state.js';
import {
  battleFor,
  findBattle,
  orderFrom,
  type TypedOrder,
  typedOf,
  unitsNamed,
} from '../../../src/rules/warpwar/battle/typed-orders.js';
import { type BattleView, enemiesOf } from '../../../src/rules/warpwar/battle/view.js';
import { formatDesign } from '../../../src/rules/warpwar/design.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import type { Plans } from '../../../src/rules/warpwar/plans.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { capitalised } from '../../../src/wording/shared/text.js';
import { unitDetail, unitName } from '../../../src/wording/warpwar/battle-orders.js';
import { shortList, tagName } from '../../../src/wording/warpwar/names.js';
import { pageOption } from '../campaign/pages.js';
import { BATTLE_OPTIONS, type BattleInput, PRESSED_OPTIONS, ROUND_OPTIONS, SHOTS_LENGTH } from './battle-options.js';
import { battleReply, handedOverReply, quietReply, replyAfter, roundOf } from './battle-reply.js';
import { giveOrder, loadOrderContext, type OrderContext, type OrderResult, withPlans } from './context.js';

/** The battle that a button was offered in, if that round is still ahead. */
export function battlePressed({ view, stamp }: OrderContext, pressed: Input<typeof ROUND_OPTIONS>): BattleView {
  const battle = view.battles.find(({ hex }) => formatHex(hex) === pressed.hex);
  const open = pressed.stamp === stamp && battle && stillOpen(view).includes(battle);
  if (open && roundAhead(battle) === pressed.round) return battle;
  const reason = open
    ? `Round ${pressed.round} at ${pressed.hex} has been fought, so nothing was done.`
    : `That battle at ${pressed.hex} is over, so nothing was done.`;
  throw new RefusalWith(new Refusal(reason, '/order battle shows how things stand.'), [MY_BATTLES]);
}

export function giveBattleOrder(context: Context, give: (orderContext: OrderContext) => OrderResult): Promise<Outcome> {
  return giveOrder(context, give, { during: 'any' });
}

function hasOrder({ ship: _, seal: __, hex: ___, ...order }: BattleInput): boolean {
  return Object.values(order).some((part) => part !== undefined);
}

function plansWith(view: View, battle: BattleView, input: BattleInput): { plans: Plans; news?: string } {
  if (!hasOrder(input)) return { plans: view.plans };
  const { tactic } = input;
  const units = unitsNamed(view, battle, input.ship);
  const names = shortList(units.map(unitName));
  if (tactic === 'captain')
    return { plans: eraseOrders(view, battle, units), news: `Taken back: the order for ${names}.` };
  const orders = units.map((unit) => orderFrom(view, battle, unit, { ...input, tactic }));
  return { plans: writeOrders(view, battle, orders), news: `Written: the order for ${names}.` };
}

function handOverEverything({ view }: OrderContext): OrderResult {
  if (stillOpen(view).length === 0)
    throw new Refusal('You have no battle to hand over.', '/campaign status shows what the turn waits on.');
  const reply = handedOverReply(view, view);
  return { plans: handOverAll(view), reply, after: (now) => handedOverReply(view, now) };
}

function applyBattleInput(orderContext: OrderContext, battle: BattleView, input: BattleInput): OrderResult {
  const { plans: drafted, news } = plansWith(orderContext.view, battle, input);
  if (input.seal === 'all') return handOverEverything(withPlans(orderContext, drafted));
  const plans = input.seal ? seal({ ...orderContext.view, plans: drafted }, battle, input.seal) : drafted;
  const reply = battleReply(withPlans(orderContext, plans), battle, news ?? '');
  return { plans, reply, after: (now) => replyAfter(orderContext, battle, now, reply) };
}

function battleOverview(orderContext: OrderContext, input: Pick<BattleInput, 'hex' | 'ship'>, page = 1): Reply {
  const { view } = orderContext;
  const battle = findBattle(view, input) ?? findBattle(view, {}) ?? view.battles.at(-1);
  return battle ? battleReply(orderContext, battle, undefined, page) : quietReply(view);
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
    'Captains place hits as they fall. Until the next round is fought, the Place hits button lets you move them.',
    'A fighter takes a `drive` and a `target`.',
  ].join('\n'),
  async run(input, context) {
    if (!hasOrder(input) && !input.seal) return { reply: battleOverview(await loadOrderContext(context), input) };
    return giveBattleOrder(context, (orderContext) => {
      const { view } = orderContext;
      if (!hasOrder(input) && input.seal === 'all') return handOverEverything(orderContext);
      const sealing = hasOrder(input) ? undefined : findBattle(view, input);
      const battle = sealing && stillOpen(view).includes(sealing) ? sealing : battleFor(view, input);
      return applyBattleInput(orderContext, battle, input);
    });
  },
});

export const battlePage = action({
  name: 'order battle page',
  description: 'Turn a page of a large battle',
  options: { hex: ROUND_OPTIONS.hex, page: pageOption },
  audience: 'update',
  run: async ({ hex, page }, context) => ({
    reply: battleOverview(await loadOrderContext(context), { hex, ship: undefined }, page),
  }),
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
      const battle = battlePressed(orderContext, input);
      return applyBattleInput(orderContext, battle, blank ? { ...order, tactic: 'attack' } : order);
    }),
});

export const battleHandOver = action({
  name: 'order battle hand-over',
  description: 'Hand all your battles to the captains',
  options: { stamp: ROUND_OPTIONS.stamp },
  audience: 'private',
  run: ({ stamp }, context) => giveOrder(context, handOverEverything, { during: 'any', pressed: stamp }),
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
          ? `⚠ ${shortList(unfit.map(unitName))} can no longer do the same as last round.`
          : 'Last round’s orders are written again.';
      return { plans, reply: battleReply(withPlans(orderContext, plans), battle, news) };
    }),
});

/** Discord's limit. */
const MOST_INPUTS = 5;

type Labels = { [Part in keyof TypedOrder]?: string | false };

/** The parts of an order that a ship can use, the most used first. Each label fits Discord's 45 characters. */
function labelsFor(battle: BattleView, { now, number }: CampaignShip): Labels {
  const [enemy, another] = enemiesOf(battle);
  const at = another ? ` at ${enemy?.tag}` : '';
  const [beams, salvo] = [sum(now.beams), Math.min(now.tubes, now.missiles)];
  const cargo = battle.own.filter(({ ship }) => !ship.warp);
  const flying = battle.ownFighters.some(({ status }) => status === 'fighting');
  return {
    tactic: 'Tactic',
    drive: `Drive, up to ${now.pd}`,
    beam: beams > 0 && (at ? `Beam and target, such as ${beams}${at}` : `Beam, up to ${beams}`),
    screen: now.screen > 0 && `Screen, up to ${now.screen}`,
    missiles: salvo > 0 && `Missile drives, such as ${salvo > 1 ? '3 4' : '3'}${at}`,
    drop: battle.atStar && cargo.some(({ ship }) => ship.aboard === number) && 'Systemship to drop',
    'pick-up': now.racks > 0 && cargo.some(({ status }) => status === 'fighting') && 'Systemship to pick up',
    launch: now.launchTubes > 0 && now.fighters > 0 && `Fighters to launch, of ${now.fighters}`,
    recover: now.launchTubes > 0 && flying && 'Fighters to recover',
    target: another && 'Target of any shot that names none',
  };
}

/** The parts of an order that are picked from a list. */
function choicesFor(
  battle: BattleView,
  { number, warp }: CampaignShip,
): { [Part in keyof TypedOrder]?: SelectChoice[] } {
  const tactics = TACTICS.filter((tactic) => warp || tactic !== 'retreat');
  const cargo = (fits: (each: BattleView['own'][number]) => boolean): SelectChoice[] =>
    battle.own
      .filter((each) => !each.ship.warp && fits(each))
      .map(({ ship }) => ({ label: ship.name, value: `#${ship.number}` }));
  return {
    tactic: [
      ...tactics.map((value) => ({ label: capitalised(value), value })),
      { label: 'Leave it to the captain', value: 'captain' },
    ],
    target: enemiesOf(battle).map((unit) => ({
      label: tagName(unit.tag),
      value: unit.tag,
      description: unitDetail(battle, unit),
    })),
    drop: cargo(({ ship }) => ship.aboard === number),
    'pick-up': cargo((each) => each.status === 'fighting' && each.ship.number !== number),
  };
}

function titleOf([unit]: Unit[]): string {
  return unit?.ship ? `${unit.ship.name}: ${formatDesign(unit.ship.now)}` : 'Your fighters';
}

export const battleForm = action({
  name: 'order battle form',
  description: 'Open the form for a ship’s round',
  options: { ...ROUND_OPTIONS, ship: text('The ship') },
  audience: 'private',
  async run(input, context) {
    const orderContext = await loadOrderContext(context);
    const battle = battlePressed(orderContext, input);
    const units = unitsNamed(orderContext.view, battle, input.ship);
    const [unit] = units;
    const order = draftOf(orderContext.view, battle).orders.find(({ tag }) => tag === unit?.tag);
    const written = unit && order ? typedOf(unit, order) : {};
    const drives =
      orderContext.view.rules.fighters === 'systemship' ? 'Two drives and a target: 3 4' : 'Drive and target: 3';
    const labels = unit?.ship ? labelsFor(battle, unit.ship) : { drive: `${drives} at ${enemiesOf(battle)[0]?.tag}` };
    const lists = unit?.ship ? choicesFor(battle, unit.ship) : {};
    const inputs = Object.entries(labels)
      .flatMap(([name, label]) => (label ? { name, label, value: written[name as keyof TypedOrder] ?? '' } : []))
      .slice(0, MOST_INPUTS)
      .map((field): FormInput => {
        const choices = lists[field.name as keyof TypedOrder] ?? [];
        const picked = choices.length > 0 && choices.length <= MOST_CHOICES;
        return { ...field, required: false, ...(picked ? { choices } : { long: false, maxLength: SHOTS_LENGTH }) };
      });
    // What the form has no room for stays as it was written.
    const kept = Object.entries(written).filter(([part]) => !inputs.some(({ name }) => name === part));
    const options = { ...Object.fromEntries(kept), ...roundOf(orderContext, battle), ship: input.ship };
    return {
      reply: {
        text: '**The form could not open in time.**\nPress the button again, or use `/order battle`.',
        form: { title: titleOf(units), action: 'order battle pressed', options, inputs },
      },
    };
  },
});
