import { Refusal, tried } from '../../refusal.js';
import { formatDesign } from '../design.js';
import { formatHex, type Hex } from '../hex.js';
import type { News } from '../news.js';
import { type CampaignShip, costOf } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import { MOST_SHIPS, type NewOrder, type OrderOf } from './book.js';
import { joinRatings, lackOf, repairCost } from './damage.js';
import { type Holdings, heldShip, holdingsOf, spend, yardAt } from './holdings.js';

function build(holdings: Holdings, { world: hex, ship: number, name, warp, design }: OrderOf<'build'>): News {
  const { seat, tech, ships } = holdings;
  if (ships.size >= MOST_SHIPS) {
    throw new Refusal(`A player builds up to ${MOST_SHIPS} ships.`, 'Scrap one first, with /order scrap.');
  }
  const bp = costOf(design, warp);
  spend(holdings, hex, bp, `That ${warp ? 'warpship' : 'systemship'}`);
  ships.set(number, { owner: seat, number, name, warp, tech, built: design, now: design, hex });
  return { seat, type: 'built', ship: name, hex, bp };
}

function repair(holdings: Holdings, { ship: number, adds }: OrderOf<'repair'>): News {
  const ship = heldShip(holdings, number);
  const lack = lackOf(ship);
  if (repairCost(joinRatings(adds, lack, (added, lacking) => Math.max(0, added - lacking))) > 0) {
    throw new Refusal(
      `${ship.name} lacks only ${formatDesign(lack)}.`,
      'A repair goes up to the ratings that a ship was built with.',
    );
  }
  const bp = repairCost(adds);
  spend(holdings, ship.hex, bp, 'That repair');
  holdings.ships.set(number, { ...ship, now: joinRatings(ship.now, adds, (left, added) => left + added) });
  return { seat: holdings.seat, type: 'repaired', ship: ship.name, hex: ship.hex, bp };
}

export function scrapValue({ now, warp }: CampaignShip): number {
  return Math.floor(costOf(now, warp) / 4);
}

function scrap(holdings: Holdings, { ship: number }: OrderOf<'scrap'>): News {
  const ship = heldShip(holdings, number);
  const [{ hex, name }, bp] = [ship, scrapValue(ship)];
  if (holdings.worlds.has(hex)) {
    const world = yardAt(holdings, hex);
    holdings.worlds.set(hex, { ...world, stock: world.stock + bp });
  } else if (holdings.friendlyWorlds.has(hex)) {
    holdings.salvage.push({ hex, bp });
  } else {
    const yard = holdings.rules.supply ? 'home world' : 'world';
    throw new Refusal(
      `${name} cannot be scrapped at ${formatHex(hex)}, which is not a ${yard} of yours or an ally’s.`,
      'Move it to one, and scrap it the turn after.',
    );
  }
  holdings.ships.delete(number);
  return { seat: holdings.seat, type: 'scrapped', ship: name, hex, bp };
}

function research(holdings: Holdings, { world: hex, bp }: OrderOf<'research'>): News {
  spend(holdings, hex, bp, 'That research');
  holdings.research += bp;
  return { seat: holdings.seat, type: 'researched', hex, bp };
}

/**
 * Both tries an order as it is given and carries it out in the turn, so that one that was accepted cannot fail.
 * It changes `holdings`, or refuses and leaves them as they were. Gifts and alliances are not its business.
 */
export function carryOut(holdings: Holdings, order: NewOrder): News | undefined {
  if (order.type === 'build') return build(holdings, order);
  if (order.type === 'repair') return repair(holdings, order);
  if (order.type === 'scrap') return scrap(holdings, order);
  return order.type === 'research' ? research(holdings, order) : undefined;
}

/** As `carryOut`, but an order that cannot work is news too. */
export function attempt(holdings: Holdings, order: NewOrder): News | undefined {
  const done = tried(() => carryOut(holdings, order));
  return done instanceof Refusal ? { seat: holdings.seat, type: 'overtaken', reason: done.reason } : done;
}

/** The cargo of a scrapped carrier is left at the world. */
export function shipsHeld({ ships }: Holdings): CampaignShip[] {
  return [...ships.values()].map((ship) => {
    if (ship.aboard === undefined || ships.has(ship.aboard)) return ship;
    const { aboard: _, ...landed } = ship;
    return landed;
  });
}

export interface Works extends Pick<Holdings, 'research' | 'salvage'> {
  worlds: World[];
  ships: CampaignShip[];
  news: News[];
}

/** A player's worlds and ships after their building, repairs, scrapping and research. `friendlyWorlds` are allies'. */
export function doWorks(view: View, friendlyWorlds: ReadonlySet<Hex> = new Set()): Works {
  const holdings = holdingsOf(view, friendlyWorlds);
  const news = view.plans.orders.flatMap((order) => attempt(holdings, order) ?? []);
  const { worlds, research, salvage } = holdings;
  return { worlds: [...worlds.values()], ships: shipsHeld(holdings), research, salvage, news };
}
