import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { choice, detailed, integer, optional, picked } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { oneOf, quote, Refusal } from '../../../src/rules/core/refusal.js';
import { findKeyword } from '../../../src/rules/core/spelling.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import {
  meetingsWith,
  orderAlly,
  orderBreak,
  orderGiveShip,
  orderGiveTech,
  orderGiveWorld,
  orderShareChart,
} from '../../../src/rules/warpwar/orders/diplomacy.js';
import { parseHex, shipNamed } from '../../../src/rules/warpwar/orders/naming.js';
import { isGivenAway, type Plans } from '../../../src/rules/warpwar/plans.js';
import { SEATS, type Seat } from '../../../src/rules/warpwar/seats.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { lines, nameOf } from '../../../src/wording/shared/text.js';
import { shortList, sideName } from '../../../src/wording/warpwar/names.js';
import { dependentLines, dependentsNote } from '../../../src/wording/warpwar/orders.js';
import { suggestingFrom, suggestingShips } from './choices.js';
import {
  newOrderButtons,
  type OrderContext,
  type OrderResult,
  orderAction,
  withEveryShip,
  withPlans,
} from './context.js';

/** Plain text. */
function termsWith(view: View, rival: Seat): string {
  if (view.allies.includes(rival)) return 'your ally';
  const [hex] = meetingsWith(view, rival);
  return hex === undefined ? 'not allied' : `not allied, and with your ships at ${formatHex(hex)}`;
}

const suggestRivals = suggestingFrom((view) => view.rivals.map((rival) => detailed(rival, termsWith(view, rival))));

/** Any colour passes, so that the order can say what is wrong with it. */
export function seatNamed({ rivals }: View, typed: string): Seat {
  const seat = findKeyword(typed, SEATS);
  if (!seat) throw new Refusal(`${quote(typed)} is not a player’s colour.`, `Give ${oneOf(rivals)}.`);
  return seat;
}

interface Gift {
  plans: Plans;
  text: string;
}

function giveShip(view: View, to: Seat, named: string): Gift {
  const { plans, ship, cargo, dependents } = orderGiveShip(view, { to, ship: shipNamed(view, named).number });
  const lost = dependentLines(withEveryShip(view), dependents);
  const text = lines(
    `**Giving ${nameOf(ship)} to ${sideName(to)}**`,
    `It changes hands at ${formatHex(ship.hex)}, before ships move.`,
    cargo.length > 0 && `Its cargo goes with it: ${shortList(cargo.map(nameOf))}.`,
    dependentsNote('That also cancels:', lost),
  );
  return { plans, text };
}

function giveWorld(view: View, to: Seat, named: string): Gift {
  const { plans, world } = orderGiveWorld(view, { to, world: parseHex(view, named) });
  const text = lines(
    `**Giving the world at ${formatHex(world.hex)} to ${sideName(to)}**`,
    `Its stock goes with it: ${world.stock} BP, as your orders stand.`,
    world.home && '⚠ It is a home world.',
  );
  return { plans, text };
}

function giveTech(view: View, to: Seat, level: number): Gift {
  const text = `**Giving tech level ${level} to ${sideName(to)}**\nIf they are behind it, they rise to it a level a turn.`;
  return { ...orderGiveTech(view, { to, level }), text };
}

function giftOf(view: View, to: Seat, { ship, world, tech }: { ship?: string; world?: string; tech?: number }): Gift {
  if ([ship, world, tech].filter((gift) => gift !== undefined).length > 1) {
    throw new Refusal('That names more than one gift.', 'Give each in an order of its own.');
  }
  if (ship !== undefined) return giveShip(view, to, ship);
  if (world !== undefined) return giveWorld(view, to, world);
  if (tech !== undefined) return giveTech(view, to, tech);
  throw new Refusal('No gift is named.', 'Add ship, world or tech.');
}

const suggestShips = suggestingShips(({ ships, plans }) =>
  ships.filter(({ aboard, number }) => aboard === undefined && !isGivenAway(plans, number)),
);

const suggestWorlds = suggestingFrom(({ worlds }) =>
  worlds.map((world) => detailed(formatHex(world.hex), `yields ${world.yield}${world.home ? ', a home world' : ''}`)),
);

export const giveAway = orderAction({
  name: 'order give',
  description: 'Give a ship or a world to an ally, or a tech level to any player',
  options: {
    player: picked('Who gets it, by colour', suggestRivals),
    ship: optional(picked('A ship, with its cargo', suggestShips)),
    world: optional(picked('A world, with its stock', suggestWorlds)),
    tech: optional(integer('A tech level that you hold', 1, 999)),
  },
  examples: ['/order give player:green ship:Scout', '/order give player:blue tech:1'],
  notes:
    'Gifts are made after building and before movement. A ship or a world stays yours if the alliance is broken that turn.',
  give(input, orderContext) {
    const { plans, text } = giftOf(orderContext.view, seatNamed(orderContext.view, input.player), input);
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});

/** Starts sharing the player's chart with an ally, or stops if it is shared. */
export function chartButton({ view, offer }: Pick<OrderContext, 'view' | 'offer'>, player: Seat): Button {
  return view.plans.chartsFor?.includes(player)
    ? offer(`Stop sharing with ${sideName(player)}`, 'order alliance', { action: 'unshare', player })
    : offer(`Share chart with ${sideName(player)}`, 'order alliance', { action: 'share', player });
}

function shareChart(orderContext: OrderContext, to: Seat, share: boolean): OrderResult {
  const { plans } = orderShareChart(orderContext.view, { to, share });
  const text = share
    ? lines(
        `**Sharing your chart with ${sideName(to)}**`,
        'As each turn ends they get the stars and warplines that you know, until you stop or the alliance ends.',
        'They are not told of ships or yields. They do see which stars are owned, your home among them.',
      )
    : lines(`**Not sharing your chart with ${sideName(to)}**`, 'They keep whatever they have had from it.');
  return { plans, reply: { text, buttons: [chartButton(withPlans(orderContext, plans), to), MY_ORDERS] } };
}

export const alliance = orderAction({
  name: 'order alliance',
  description: 'Offer a player an alliance, break one, or share your chart with an ally',
  options: {
    action: choice('An offer needs your ships in a hex with theirs; share and unshare are for your chart', [
      'offer',
      'break',
      'share',
      'unshare',
    ]),
    player: picked('With whom, by colour', suggestRivals),
  },
  examples: [
    '/order alliance action:offer player:blue',
    '/order alliance action:break player:green',
    '/order alliance action:share player:green',
  ],
  notes:
    'Two players ally when both offer in the same turn, or when their captains hold a truce under `/order standing diplomacy:ally`. Computer players never ally.',
  give({ action, player }, orderContext) {
    const to = seatNamed(orderContext.view, player);
    if (action === 'share' || action === 'unshare') return shareChart(orderContext, to, action === 'share');
    const [name, buttons] = [sideName(to), newOrderButtons(orderContext)];
    if (action === 'break') {
      const text = lines(
        `**Breaking the alliance with ${name}**`,
        'It ends before anything else is done this turn, so your ships will fight theirs in any hex that they share.',
        `${name} is not told until the turn resolves.`,
      );
      return { ...orderBreak(orderContext.view, { to }), reply: { text, buttons } };
    }
    const { plans, hex } = orderAlly(orderContext.view, { to });
    const text = lines(
      `**Offering ${name} an alliance**`,
      `It is made before ships move, if ${name} offers one this turn too. They hear nothing until then, so tell them.`,
      `Without it, ships that stay together at ${formatHex(hex)} will fight.`,
    );
    return { plans, reply: { text, buttons } };
  },
});
