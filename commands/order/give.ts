import { detailed, integer, optional, picked } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { isGivenAway } from '../../src/rules/warpwar/orders/book.js';
import { orderGiveShip, orderGiveTech, orderGiveWorld } from '../../src/rules/warpwar/orders/diplomacy.js';
import { parseHex, shipNamed } from '../../src/rules/warpwar/orders/naming.js';
import type { Plans } from '../../src/rules/warpwar/plans.js';
import type { Seat } from '../../src/rules/warpwar/seats.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { lines, nameOf } from '../../src/wording/text.js';
import { someOf } from '../../src/wording/warpwar/courses.js';
import { sideName } from '../../src/wording/warpwar/names.js';
import { falloutLines, falloutNote } from '../../src/wording/warpwar/orders.js';
import { suggesting } from '../campaign/seat.js';
import { completing, suggestingShips } from './choices.js';
import { newOrderButtons, orderAction, withEveryShip } from './desk.js';
import { rivalOption, seatNamed } from './rivals.js';

interface Gift {
  plans: Plans;
  text: string;
}

function giveShip(view: View, to: Seat, named: string): Gift {
  const { plans, ship, cargo, fallout } = orderGiveShip(view, { to, ship: shipNamed(view, named).number });
  const lost = falloutLines(withEveryShip(view), fallout);
  const text = lines(
    `**Giving ${nameOf(ship)} to ${sideName(to)}**`,
    `It changes hands at ${formatHex(ship.hex)}, before ships move.`,
    cargo.length > 0 && `Its cargo goes with it: ${someOf(cargo.map(nameOf))}.`,
    falloutNote('That also cancels:', lost),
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

const suggestWorlds = suggesting((typed, { worlds }) => {
  const offers = worlds.map((world) =>
    detailed(formatHex(world.hex), `yields ${world.yield}${world.home ? ', a home world' : ''}`),
  );
  return completing(typed, offers, /,/);
});

export const giveAway = orderAction({
  name: 'order give',
  description: 'Give a ship or a world to an ally, or a tech level to any player',
  options: {
    player: rivalOption('Who gets it, by colour'),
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
