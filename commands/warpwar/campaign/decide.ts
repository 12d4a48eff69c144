import { type Action, action } from '../../../src/command/action.js';
import { type Input, integer, type Options, text } from '../../../src/command/options.js';
import { runYielding } from '../../../src/command/run-yielding.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { sum } from '../../../src/rules/dice/dice.js';
import { fleetOf, reliefFor, withGuards } from '../../../src/rules/warpwar/decisions.js';
import { formatDesign, parseDesign } from '../../../src/rules/warpwar/design.js';
import { formatHex, type Hex } from '../../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { orderCarry } from '../../../src/rules/warpwar/orders/carry.js';
import { arrivalOf, courseOf, orderHold, orderMove, shipAhead } from '../../../src/rules/warpwar/orders/course.js';
import { orderAlly } from '../../../src/rules/warpwar/orders/diplomacy.js';
import { orderExplore } from '../../../src/rules/warpwar/orders/explore.js';
import { parseHex } from '../../../src/rules/warpwar/orders/naming.js';
import { orderRally, sendToRally } from '../../../src/rules/warpwar/orders/rally.js';
import { orderResearchShare, standingResearchBp } from '../../../src/rules/warpwar/orders/research-share.js';
import { orderBuild, orderRepair, orderResearch, yardsOf } from '../../../src/rules/warpwar/orders/spending.js';
import { orderStanding } from '../../../src/rules/warpwar/orders/standing.js';
import { isExploring, type Plans, type SavedDesign } from '../../../src/rules/warpwar/plans.js';
import { type CampaignShip, costOf } from '../../../src/rules/warpwar/ship.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { counted, nameOf, plain, sentences } from '../../../src/wording/shared/text.js';
import { arrivalText, unclaimedStarWarning } from '../../../src/wording/warpwar/courses.js';
import { shipsText, taskText } from '../../../src/wording/warpwar/decisions.js';
import { sideName } from '../../../src/wording/warpwar/names.js';
import { rallyText, researchText } from '../../../src/wording/warpwar/orders.js';
import {
  giveOrder,
  loadOrderContext,
  type OrderContext,
  type OrderResult,
  stamp,
  withPlans,
} from '../order/context.js';
import { seatNamed } from '../order/diplomacy.js';
import { fleetWith, largestDesign, SHARES, shipsToRepair } from './decision-controls.js';
import { decisionPageFor, type Showing, shipyardsOf } from './decision-page.js';

// The orders that a report's controls give. Each shows the decisions again, in place.

type Decided = Showing & { plans: Plans };

function decision<O extends Options>(
  name: string,
  description: string,
  options: O,
  decide: (input: Input<O>, view: View) => Decided | Promise<Decided>,
): Action {
  return action<Options>({
    name,
    description,
    options: { stamp, ...options },
    audience: 'update',
    async run(input, context) {
      const show = await decisionPageFor(context);
      const give = async (orderContext: OrderContext): Promise<OrderResult> => {
        const { plans, ...showing } = await decide(input as Input<O>, orderContext.view);
        return { plans, reply: show(withPlans(orderContext, plans), showing) };
      };
      return giveOrder(context, give, { pressed: String(input.stamp) });
    },
  });
}

function outOfDate(what: string): Refusal {
  return new Refusal(what, '/campaign report shows what is left to decide.');
}

const world = integer('The world', 101, 9999);

/** `to` is `load` or `unload`, the carrier's number and the systemship's, and then the star to drop it at. */
function carried(view: View, to: string): Decided {
  const [kind, carrier, cargo, at] = to.split(' ');
  const ahead = projectOrders(view);
  const [ship, load] = [shipAhead(ahead, Number(carrier)), shipAhead(ahead, Number(cargo))];
  const hex = at === undefined ? load.hex : parseHex(view, at);
  const order = kind === 'load' ? { load: [load.number] } : { unload: [load.number], at: hex };
  // An explorer's course is not one to go back to afterwards.
  const from = isExploring(view.plans, ship.number) ? orderHold(view, [ship.number]).plans : view.plans;
  const { plans } = orderCarry({ ...view, plans: from }, { ship: ship.number, stars: 'go-on', ...order });
  return {
    plans: withGuards(ahead, plans, [ship], false),
    done: `${nameOf(ship)} will ${kind === 'load' ? 'pick up' : 'drop'} ${nameOf(load)} at ${formatHex(hex)}.`,
    focus: kind === 'load' ? `ship ${ship.number}` : undefined,
  };
}

async function sent(view: View, ships: readonly CampaignShip[], to: string): Promise<Decided> {
  const numbers = ships.map(({ number }) => number);
  const who = plain(shipsText(ships));
  if (to === 'hold') return { plans: orderHold(view, numbers).plans, done: `${who} will stay.` };
  if (to === 'explore') return { ...(await runYielding(orderExplore(view, numbers))), done: `${who} will explore.` };
  const hex = parseHex(view, to);
  const { plans } = orderMove(view, { ships: numbers, to: [hex], stars: 'go-on' });
  const turns = ships.map((ship) => {
    const course = courseOf(plans, ship.number);
    return course ? arrivalOf(view, ship, course) : view.turn;
  });
  const left = unclaimedStarWarning(projectOrders({ ...view, plans }), ships[0]?.hex ?? hex);
  return {
    plans,
    done: sentences(`${who} will reach ${formatHex(hex)} ${arrivalText(view, Math.max(...turns))}.`, ...left),
  };
}

const send = decision(
  'campaign send',
  'Send ships somewhere, from the report',
  {
    ships: text('A fleet, a ship, or every idle warship or scout'),
    to: text('A hex, explore, hold, a pick-up or a drop'),
  },
  async ({ ships: key, to }, view) => {
    if (/^(un)?load /.test(to)) return carried(view, to);
    const ahead = projectOrders(view);
    const ships = fleetWith(ahead, key)?.ships ?? [];
    if (ships.length === 0) throw outOfDate('Those ships no longer wait for orders.');
    const { plans, done } = await sent(view, ships, to);
    return { plans: withGuards(ahead, plans, ships, to === 'hold'), done };
  },
);

function built(view: View, world: Hex, { design, warp }: Omit<SavedDesign, 'name'>): Decided {
  const { ship, ...order } = orderBuild(view, { design, warp, world });
  const plans = sendToRally({ ...view, plans: order.plans }, ship);
  const fleet = fleetOf({ ...view, plans }, ship);
  const done = sentences(
    `Building ${nameOf(ship)}, \`${formatDesign(design)}\`, at ${formatHex(world)} for ${costOf(design, warp)} BP.`,
    plans !== order.plans && `It is ${taskText(fleet)}.`,
  );
  return { plans, done };
}

const spend = decision(
  'campaign spend',
  'Spend a world’s stock, from the report',
  { world, on: text('A kind of ship and its design, a repair, or research') },
  ({ world, on }, view) => {
    const [kind, ...rest] = on.split(' ');
    if (kind === 'research') {
      const { plans, bp } = orderResearch(view, { world });
      return { plans, done: `Paying ${bp} BP into research. ${researchText(projectOrders({ ...view, plans }))}` };
    }
    if (kind === 'repair') {
      const { plans, ship, bp } = orderRepair(view, { ship: Number(rest[0]) });
      return { plans, done: `Repairing ${nameOf(ship)} for ${bp} BP.`, focus: `world ${world}` };
    }
    const warp = kind === 'warpship';
    return built(view, world, { design: parseDesign(rest.join(' '), view.rules, warp), warp });
  },
);

const arm = decision('campaign arm', 'Build the largest warship at every world that can pay well', {}, (_, view) => {
  const yards = shipyardsOf(projectOrders(view));
  if (yards.length === 0) throw outOfDate('No world has the BP left for a warship.');
  let { plans } = view;
  for (const yard of yards) {
    const design = largestDesign(view, yard, true);
    if (design) ({ plans } = built({ ...view, plans }, yard.hex, design));
  }
  return { plans, done: `Building ${counted(yards.length, 'warship')}, each as large as its world can pay for.` };
});

const repair = decision('campaign repair', 'Repair every ship at a world, as far as the stocks go', {}, (_, view) => {
  let { plans } = view;
  const mended = shipsToRepair(projectOrders(view)).flatMap(({ number }) => {
    const order = tried(() => orderRepair({ ...view, plans }, { ship: number }));
    if (order instanceof Refusal) return [];
    ({ plans } = order);
    return order;
  });
  if (mended.length === 0) throw outOfDate('No damaged ship is at a world with BP left.');
  const ships = plain(shipsText(mended.map(({ ship }) => ship)));
  return { plans, done: `Repairing ${ships} for ${sum(mended.map(({ bp }) => bp))} BP.` };
});

const defend = decision(
  'campaign defend',
  'Send every warship that can reach a world this turn, and build a guard there',
  { world },
  ({ world: hex }, view) => {
    const ahead = projectOrders(view);
    const besieged = ahead.worlds.find((each) => each.hex === hex);
    const relief = besieged ? reliefFor(ahead, besieged) : [];
    const yard = yardsOf(view).find((each) => each.hex === hex);
    const guard = yard && largestDesign(view, yard, false);
    if (relief.length === 0 && !guard) throw outOfDate(`Nothing more can defend ${formatHex(hex)} this turn.`);
    let { plans } = view;
    // One at a time, since ships that are sent together keep to the pace of the slowest.
    for (const ship of relief) {
      const move = { ships: [ship.number], to: [hex], stars: 'go-on', course: 'replace' } as const;
      ({ plans } = ship.hex === hex ? orderHold({ ...view, plans }, move.ships) : orderMove({ ...view, plans }, move));
    }
    const building = guard && built({ ...view, plans }, hex, guard);
    const sending = relief.length > 0 && `${plain(shipsText(relief))} will be at ${formatHex(hex)} this turn.`;
    return { plans: building?.plans ?? plans, done: sentences(sending, building?.done) };
  },
);

const ally = decision(
  'campaign ally',
  'Offer a player an alliance, from the report',
  { player: text('Their colour') },
  ({ player }, view) => {
    const to = seatNamed(view, player);
    const done = `You offer ${sideName(to)} an alliance. It forms if they offer one this turn too, so tell them.`;
    return { plans: orderAlly(view, { to }).plans, done };
  },
);

const everyTurn = decision(
  'campaign every-turn',
  'Set the research share, the rally point or diplomacy, from the report',
  { set: text('research and a percentage, rally and a place, or diplomacy and ally or no') },
  async ({ set }, view) => {
    const [kind, value = ''] = set.split(' ');
    if (kind === 'research') {
      const share = SHARES.find((each) => `${each}` === value) ?? 0;
      const { plans } = orderResearchShare(view, share);
      const paid = `${share}% of every yield goes into research, ${standingResearchBp(plans)} BP this turn.`;
      return { plans, done: share > 0 ? paid : 'Research has stopped.' };
    }
    if (kind === 'diplomacy') {
      const diplomacy = value === 'ally' ? value : 'no';
      const done =
        diplomacy === 'ally'
          ? 'Your captains will offer an alliance to each player they meet, and hold their fire for that round.'
          : 'Your captains will offer no truce.';
      return { ...orderStanding(view, { changes: { diplomacy } }), done };
    }
    const to = value === 'none' ? undefined : value === 'explore' ? value : parseHex(view, value);
    return { plans: (await runYielding(orderRally(view, { to }))).plans, done: `${rallyText({ to })}.` };
  },
);

const focus = action({
  name: 'campaign focus',
  description: 'Choose the ships or the world that the report offers orders for',
  options: { on: text('A fleet, a ship or a world') },
  audience: 'update',
  async run({ on }, context) {
    const show = await decisionPageFor(context);
    return { reply: show(await loadOrderContext(context), { focus: on }) };
  },
});

export const decisionActions = [send, spend, arm, repair, defend, ally, everyTurn, focus];
