import { groupBy } from '../../core/group-by.js';
import type { Battle } from '../battle/state.js';
import { formatHex, type Hex } from '../hex.js';
import type { News, NewsOf } from '../news.js';
import { type OrderOf, withoutChartFor } from '../plans.js';
import { friendly, type Seat, type Side } from '../seats.js';
import { type CampaignShip, defaultName } from '../ship.js';
import { type Empire, empireOf, type World } from '../state.js';
import { fleetOf, orderFailed, rankOf, seatName, standingsIn, type TurnDraft, worldsByHex } from './draft.js';

function ordered({ plans }: Empire, type: 'ally' | 'break', other: Seat): boolean {
  return plans.orders.some((order) => order.type === type && order.to === other);
}

/** Every two players, each pair in the order of `SEATS`. */
function pairsOf(empires: Empire[]): [Empire, Empire][] {
  const seated = empires.toSorted((one, other) => rankOf(one.seat) - rankOf(other.seat));
  return seated.flatMap((one, place) => seated.slice(place + 1).map((other): [Empire, Empire] => [one, other]));
}

export function breakAlliances(draft: TurnDraft): void {
  for (const [one, other] of pairsOf(draft.empires)) {
    const [byOne, byOther] = [ordered(one, 'break', other.seat), ordered(other, 'break', one.seat)];
    if (!(byOne || byOther) || !friendly(draft.alliances, one.seat, other.seat)) continue;
    draft.alliances = draft.alliances.filter((alliance) => !friendly([alliance], one.seat, other.seat));
    one.plans = withoutChartFor(one.plans, other.seat);
    other.plans = withoutChartFor(other.plans, one.seat);
    draft.news.push(
      { seat: one.seat, type: 'alliance-broken', other: other.seat, byUs: byOne },
      { seat: other.seat, type: 'alliance-broken', other: one.seat, byUs: byOther },
    );
  }
}

function ally(draft: TurnDraft, one: Seat, other: Seat): void {
  draft.alliances = [...draft.alliances, [one, other]];
  draft.news.push({ seat: one, type: 'allied', other }, { seat: other, type: 'allied', other: one });
}

/** Two players whose ships share a hex as the turn opens ally if both have ordered it. */
export function formAlliances(draft: TurnDraft, sidesAt: Map<Hex, Set<Side>>): void {
  const meetings = [...sidesAt.values()].filter((sides) => sides.size > 1);
  for (const [one, other] of pairsOf(draft.empires)) {
    if (friendly(draft.alliances, one.seat, other.seat)) continue;
    const offers = [[one, other] as const, [other, one] as const].filter(
      ([from, to]) => !from.computer && ordered(from, 'ally', to.seat),
    );
    const met = meetings.some((sides) => sides.has(one.seat) && sides.has(other.seat));
    if (met && offers.length === 2) {
      ally(draft, one.seat, other.seat);
      continue;
    }
    for (const [from, to] of offers) {
      const cause = met ? 'they did not offer one in the same turn' : 'your ships shared no hex with theirs';
      draft.news.push(orderFailed(from.seat, `No alliance was made with ${seatName(to.seat)}: ${cause}.`));
      if (met) draft.news.push({ seat: to.seat, type: 'alliance-offered', other: from.seat });
    }
  }
}

/** A truce becomes an alliance if a captain on each side has orders to ally. An offer from one side is passed on. */
export function allyAfterTruces(draft: TurnDraft, battles: Battle[]): void {
  const standingOf = standingsIn(draft);
  const truces = battles
    .filter(({ ended }) => ended === 'truce')
    .map(({ combatants }) => combatants.filter(({ status }) => status === 'fighting').map(({ ship }) => ship));
  for (const [one, other] of pairsOf(draft.empires)) {
    if (friendly(draft.alliances, one.seat, other.seat)) continue;
    const shared = truces.filter((ships) =>
      [one, other].every(({ seat }) => ships.some(({ owner }) => owner === seat)),
    );
    const offers = shared.map((ships) =>
      [one, other].filter(
        ({ seat, computer }) =>
          !computer && ships.some((ship) => ship.owner === seat && standingOf(ship).diplomacy === 'ally'),
      ),
    );
    if (offers.some((willing) => willing.length === 2)) {
      ally(draft, one.seat, other.seat);
      continue;
    }
    for (const from of new Set(offers.flat())) {
      draft.news.push({ seat: (from === one ? other : one).seat, type: 'alliance-offered', other: from.seat });
    }
  }
}

type Gift = NewsOf<'gave'>['gift'];

function giftNews(giver: Seat, receiver: Seat, given: Gift, received = given): News[] {
  return [
    { seat: giver, type: 'gave', other: receiver, gift: given },
    { seat: receiver, type: 'received', other: giver, gift: received },
  ];
}

function notGiven(giver: Seat, what: string, receiver: Seat, cause: string): News[] {
  return [orderFailed(giver, `${what} was not given to ${seatName(receiver)}: ${cause}.`)];
}

const NOT_ALLIES = 'you are no longer allies';

function giveTech(draft: TurnDraft, giver: Empire, { to, level }: OrderOf<'give-tech'>): News[] {
  if (level > giver.tech) return notGiven(giver.seat, `Tech ${level}`, to, 'you do not hold it');
  const receiver = empireOf(draft, to);
  receiver.taught = Math.max(receiver.taught, level);
  return giftNews(giver.seat, to, { level });
}

function giveWorld(draft: TurnDraft, giver: Seat, { to, world: hex }: OrderOf<'give-world'>, world?: World): News[] {
  const what = `The world at ${formatHex(hex)}`;
  if (world?.owner !== giver) return notGiven(giver, what, to, 'it is no longer yours');
  if (!friendly(draft.alliances, giver, to)) return notGiven(giver, what, to, NOT_ALLIES);
  world.owner = to;
  return giftNews(giver, to, { world: hex });
}

/** Its old number and name would tell how many ships the giver has built. `names` are those in use, in lower case. */
function transferShip(ship: CampaignShip, receiver: Empire, names: Set<string>): void {
  const number = receiver.plans.nextShip;
  receiver.plans = { ...receiver.plans, nextShip: number + 1 };
  let name = defaultName(ship.warp, number);
  while (names.has(name.toLowerCase())) name += 'a';
  Object.assign(ship, { owner: receiver.seat, number, name });
}

/** The giver's ships and what they carry, by the numbers that the giver's orders use, and each player's ships' names. */
interface GiftIndex {
  fleet: Map<number, CampaignShip>;
  cargo: Map<number | undefined, CampaignShip[]>;
  names: Map<Seat, Set<string>>;
}

function giftIndexOf(draft: TurnDraft, giver: Seat): GiftIndex {
  const fleet = fleetOf(draft, giver);
  const namesOf = (seat: Seat) => new Set([...fleetOf(draft, seat).values()].map(({ name }) => name.toLowerCase()));
  return {
    fleet,
    cargo: groupBy([...fleet.values()], ({ aboard }) => aboard),
    names: new Map(draft.empires.map(({ seat }) => [seat, namesOf(seat)])),
  };
}

function giveShip(draft: TurnDraft, giver: Seat, { to, ship: number }: OrderOf<'give-ship'>, index: GiftIndex): News[] {
  const ship = index.fleet.get(number);
  if (ship?.owner !== giver) return notGiven(giver, 'A ship', to, 'it is no longer yours');
  if (!friendly(draft.alliances, giver, to)) return notGiven(giver, ship.name, to, NOT_ALLIES);
  if (ship.aboard !== undefined) return notGiven(giver, ship.name, to, 'it is in a rack');
  return [ship, ...(index.cargo.get(number) ?? [])].flatMap((each) => {
    const { name } = each;
    transferShip(each, empireOf(draft, to), index.names.get(to) ?? new Set());
    if (each !== ship) each.aboard = ship.number;
    return giftNews(giver, to, { ship: name }, { ship: each.name });
  });
}

/** Tech can go to any player, and ships and worlds only to allies. A world keeps its stock, and a ship its cargo. */
export function makeGifts(draft: TurnDraft): void {
  const worlds = worldsByHex(draft);
  for (const giver of draft.empires) {
    let index: GiftIndex | undefined;
    for (const order of giver.plans.orders) {
      if (order.type === 'give-tech') draft.news.push(...giveTech(draft, giver, order));
      if (order.type === 'give-world') draft.news.push(...giveWorld(draft, giver.seat, order, worlds.get(order.world)));
      if (order.type !== 'give-ship') continue;
      index ??= giftIndexOf(draft, giver.seat);
      draft.news.push(...giveShip(draft, giver.seat, order, index));
    }
  }
}
