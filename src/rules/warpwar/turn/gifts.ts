import { groupBy } from '../../core/group-by.js';
import { formatHex } from '../hex.js';
import type { News } from '../news.js';
import type { Order } from '../plans.js';
import { friendly, type Seat } from '../seats.js';
import { type CampaignShip, plainName } from '../ship.js';
import { type Empire, empireOf, type World } from '../state.js';
import { colourOf, type Draft, fleetOf, overtaken, worldsByHex } from './draft.js';

type Gift = Extract<News, { type: 'gave' }>['gift'];
type Giving<Type> = Extract<Order, { type: Type }>;

function handedOver(giver: Seat, receiver: Seat, given: Gift, received = given): News[] {
  return [
    { seat: giver, type: 'gave', other: receiver, gift: given },
    { seat: receiver, type: 'received', other: giver, gift: received },
  ];
}

function notGiven(giver: Seat, what: string, receiver: Seat, cause: string): News[] {
  return [overtaken(giver, `${what} was not given to ${colourOf(receiver)}: ${cause}.`)];
}

const NOT_ALLIES = 'you are no longer allies';

function giveTech(draft: Draft, giver: Empire, { to, level }: Giving<'give-tech'>): News[] {
  if (level > giver.tech) return notGiven(giver.seat, `Tech ${level}`, to, 'you do not hold it');
  const receiver = empireOf(draft, to);
  receiver.taught = Math.max(receiver.taught, level);
  return handedOver(giver.seat, to, { level });
}

function giveWorld(draft: Draft, giver: Seat, { to, world: hex }: Giving<'give-world'>, world?: World): News[] {
  const what = `The world at ${formatHex(hex)}`;
  if (world?.owner !== giver) return notGiven(giver, what, to, 'it is no longer yours');
  if (!friendly(draft.alliances, giver, to)) return notGiven(giver, what, to, NOT_ALLIES);
  world.owner = to;
  return handedOver(giver, to, { world: hex });
}

/** Its old number and name would tell how many ships the giver has built. `names` are those in use, in lower case. */
function enlist(ship: CampaignShip, receiver: Empire, names: Set<string>): void {
  const number = receiver.plans.nextShip;
  receiver.plans = { ...receiver.plans, nextShip: number + 1 };
  let name = plainName(ship.warp, number);
  while (names.has(name.toLowerCase())) name += 'a';
  Object.assign(ship, { owner: receiver.seat, number, name });
}

/** The giver's ships and what they carry, by the numbers that the giver's orders use, and each player's ships' names. */
interface Register {
  fleet: Map<number, CampaignShip>;
  cargo: Map<number | undefined, CampaignShip[]>;
  names: Map<Seat, Set<string>>;
}

function registerOf(draft: Draft, giver: Seat): Register {
  const fleet = fleetOf(draft, giver);
  const namesOf = (seat: Seat) => new Set([...fleetOf(draft, seat).values()].map(({ name }) => name.toLowerCase()));
  return {
    fleet,
    cargo: groupBy([...fleet.values()], ({ aboard }) => aboard),
    names: new Map(draft.empires.map(({ seat }) => [seat, namesOf(seat)])),
  };
}

function giveShip(draft: Draft, giver: Seat, { to, ship: number }: Giving<'give-ship'>, register: Register): News[] {
  const ship = register.fleet.get(number);
  if (ship?.owner !== giver) return notGiven(giver, 'A ship', to, 'it is no longer yours');
  if (!friendly(draft.alliances, giver, to)) return notGiven(giver, ship.name, to, NOT_ALLIES);
  if (ship.aboard !== undefined) return notGiven(giver, ship.name, to, 'it is in a rack');
  return [ship, ...(register.cargo.get(number) ?? [])].flatMap((each) => {
    const { name } = each;
    enlist(each, empireOf(draft, to), register.names.get(to) ?? new Set());
    if (each !== ship) each.aboard = ship.number;
    return handedOver(giver, to, { ship: name }, { ship: each.name });
  });
}

/** Tech can go to any player, and ships and worlds only to allies. A world keeps its stock, and a ship its cargo. */
export function makeGifts(draft: Draft): void {
  const worlds = worldsByHex(draft);
  for (const giver of draft.empires) {
    let register: Register | undefined;
    for (const order of giver.plans.orders) {
      if (order.type === 'give-tech') draft.news.push(...giveTech(draft, giver, order));
      if (order.type === 'give-world') draft.news.push(...giveWorld(draft, giver.seat, order, worlds.get(order.world)));
      if (order.type !== 'give-ship') continue;
      register ??= registerOf(draft, giver.seat);
      draft.news.push(...giveShip(draft, giver.seat, order, register));
    }
  }
}
