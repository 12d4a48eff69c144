import { oneOf, Refusal } from '../../core/refusal.js';
import { formatHex, type Hex } from '../hex.js';
import { type Order, type Plans, withOrder, withoutChartFor } from '../plans.js';
import type { Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import { ownedWorld, projectAssets, projectOrders } from './apply.js';
import { cancelDependents, type Dependents } from './cancel.js';
import { orderHold, shipAhead } from './course.js';

/** The refusal names the first earlier order that `clashes`. */
function refuseIfClashing({ plans }: View, clashes: (order: Order) => boolean, reason: string): void {
  const order = plans.orders.find(clashes);
  if (order) throw new Refusal(reason, `/order cancel ${order.id} takes that order back.`);
}

function checkRival({ seat, rivals }: View, to: Seat): void {
  if (rivals.includes(to)) return;
  const reason = to === seat ? `You are the ${to} player.` : `This campaign has no ${to} player.`;
  throw new Refusal(reason, `Give ${oneOf(rivals)}.`);
}

function checkAlly(view: View, to: Seat): void {
  checkRival(view, to);
  if (!view.allies.includes(to)) {
    throw new Refusal(
      `Ships and worlds go only to allies, and the ${to} player is not yours.`,
      'Ally with /order alliance, and make the gift the turn after.',
    );
  }
  const breaks = (order: Order): boolean => order.type === 'break' && order.to === to;
  refuseIfClashing(view, breaks, `You are breaking with the ${to} player before gifts are made.`);
}

/** `cargo` goes with its carrier. */
export function orderGiveShip(
  view: View,
  { to, ship: number }: { to: Seat; ship: number },
): { plans: Plans; ship: CampaignShip; cargo: CampaignShip[]; dependents: Dependents } {
  checkAlly(view, to);
  const ahead = projectOrders(view);
  const ship = shipAhead(ahead, number);
  const gives = (order: Order): boolean => order.type === 'give-ship' && order.ship === number;
  refuseIfClashing(view, gives, `${ship.name} is already being given away.`);
  if (ship.aboard !== undefined) {
    const carrier = shipAhead(ahead, ship.aboard).name;
    throw new Refusal(
      `${ship.name} is aboard ${carrier}.`,
      `Give ${carrier} with its cargo, or drop it at a star first.`,
    );
  }
  const held = orderHold(view, [number]);
  const { plans, dependents } = cancelDependents(view, withOrder(held, { type: 'give-ship', to, ship: number }));
  const cargo = ahead.ships.filter(({ aboard }) => aboard === number);
  return { plans, ship, cargo, dependents: { ...dependents, courses: [...held.dropped, ...dependents.courses] } };
}

/** `world` has the stock that the player's spending leaves in it. */
export function orderGiveWorld(
  view: View,
  { to, world: hex }: { to: Seat; world: Hex },
): { plans: Plans; world: World } {
  checkAlly(view, to);
  const world = ownedWorld(projectAssets(view), hex);
  const gives = (order: Order): boolean => order.type === 'give-world' && order.world === hex;
  refuseIfClashing(view, gives, `${formatHex(hex)} is already being given away.`);
  return { plans: withOrder(view, { type: 'give-world', to, world: hex }), world };
}

export function orderGiveTech(view: View, { to, level }: { to: Seat; level: number }): { plans: Plans } {
  checkRival(view, to);
  if (level > view.tech) {
    throw new Refusal(
      `You hold tech ${view.tech}, so you cannot give tech ${level}.`,
      view.tech > 0 ? `Give ${view.tech} at most.` : 'Buy a level with /order research, and give it once you have it.',
    );
  }
  const gives = (order: Order): boolean => order.type === 'give-tech' && order.to === to;
  refuseIfClashing(view, gives, `You are already giving tech to the ${to} player.`);
  return { plans: withOrder(view, { type: 'give-tech', to, level }) };
}

/** The hexes where the player's ships lie with another's as the turn opens, before any is built or scrapped. */
export function meetingsWith(view: View, other: Seat): Hex[] {
  const ours = new Set(view.ships.map(({ hex }) => hex));
  return view.chart.contacts.filter(({ side, hex }) => side === other && ours.has(hex)).map(({ hex }) => hex);
}

export function orderAlly(view: View, { to }: { to: Seat }): { plans: Plans; hex: Hex } {
  checkRival(view, to);
  if (view.allies.includes(to)) {
    throw new Refusal(`The ${to} player is your ally already.`, 'To end that, give action:break.');
  }
  const offers = (order: Order): boolean => order.type === 'ally' && order.to === to;
  refuseIfClashing(view, offers, `You are already offering the ${to} player an alliance.`);
  const [hex] = meetingsWith(view, to);
  if (hex === undefined) {
    throw new Refusal(
      `An alliance is made in a shared hex, and none of your ships lies with a ${to} one.`,
      'Send a ship to meet them. With /order standing diplomacy:ally on both sides, the captains ally as they meet.',
    );
  }
  return { plans: withOrder(view, { type: 'ally', to }), hex };
}

export function orderBreak(view: View, { to }: { to: Seat }): { plans: Plans } {
  checkRival(view, to);
  if (!view.allies.includes(to)) {
    const fix = view.allies.length > 0 ? `Give ${oneOf(view.allies)}.` : 'You have no alliance to break.';
    throw new Refusal(`The ${to} player is not your ally.`, fix);
  }
  const breaks = (order: Order): boolean => order.type === 'break' && order.to === to;
  refuseIfClashing(view, breaks, `You are already breaking with the ${to} player.`);
  const gives = (order: Order): boolean =>
    (order.type === 'give-ship' || order.type === 'give-world') && order.to === to;
  refuseIfClashing(view, gives, `Your gift to the ${to} player would fail, since alliances are broken first.`);
  const abroad = view.ships.filter((ship) => !view.worlds.some(({ hex }) => hex === ship.hex));
  const scraps = (order: Order): boolean =>
    order.type === 'scrap' && abroad.some(({ number }) => number === order.ship);
  if (view.allies.length === 1)
    refuseIfClashing(view, scraps, 'With no ally, you could not scrap a ship at an ally’s world.');
  return { plans: withOrder(view, { type: 'break', to }) };
}

/** It stands until it is stopped, or the alliance ends. */
export function orderShareChart(view: View, { to, share }: { to: Seat; share: boolean }): { plans: Plans } {
  checkRival(view, to);
  if (!view.allies.includes(to)) {
    throw new Refusal(
      `Charts are shared only with allies, and the ${to} player is not yours.`,
      'Ally with /order alliance action:offer, and share the turn after.',
    );
  }
  const plans = withoutChartFor(view.plans, to);
  return { plans: share ? { ...plans, chartsFor: [...(plans.chartsFor ?? []), to] } : plans };
}
