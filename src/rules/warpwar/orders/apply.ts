import { Refusal, tried } from '../../core/refusal.js';
import { sum } from '../../dice/dice.js';
import { formatDesign } from '../design.js';
import { formatHex, type Hex } from '../hex.js';
import type { News } from '../news.js';
import { MOST_SHIPS, type NewOrder, type OrderOf, SYSTEMS } from '../plans.js';
import type { Seat } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import { type CampaignShip, costOf, MISSILES_PER_BP, NO_RATINGS, type Ratings } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';

/** A working copy of what one player has, which their orders change in place. */
export interface Assets {
  seat: Seat;
  tech: number;
  rules: CampaignRules;
  worlds: Map<Hex, World>;
  ships: Map<number, CampaignShip>;
  /** Allies' worlds. */
  friendlyWorlds: ReadonlySet<Hex>;
  /** BP newly paid into research. */
  research: number;
  /** BP from ships scrapped at allies' worlds. */
  salvage: { hex: Hex; bp: number }[];
}

export function assetsOf({ seat, tech, rules, worlds, ships }: View, friendlyWorlds: ReadonlySet<Hex>): Assets {
  return {
    seat,
    tech,
    rules,
    worlds: new Map(worlds.map((world) => [world.hex, world])),
    ships: new Map(ships.map((ship) => [ship.number, ship])),
    friendlyWorlds,
    research: 0,
    salvage: [],
  };
}

export function noSuchShip(number: number): Refusal {
  return new Refusal(`You have no ship #${number}, or it is being scrapped.`, '/order list shows yours.');
}

export function ownedShip({ ships }: Assets, number: number): CampaignShip {
  const ship = ships.get(number);
  if (!ship) throw noSuchShip(number);
  return ship;
}

export function ownedWorld({ worlds }: Assets, hex: Hex): World {
  const world = worlds.get(hex);
  if (!world) throw new Refusal(`You own no world at ${formatHex(hex)}.`, 'Choose one of your own.');
  return world;
}

/** Whether a world keeps a stock. */
export function isYard(rules: CampaignRules, world: World): boolean {
  return !rules.supply || world.home !== undefined;
}

export function yardAt(assets: Assets, hex: Hex): World {
  const world = ownedWorld(assets, hex);
  if (!isYard(assets.rules, world)) {
    throw new Refusal(`With the supply option, nothing is stored or built at ${formatHex(hex)}.`, 'Use a home world.');
  }
  return world;
}

/** `what` opens the refusal's sentence. */
function spend(assets: Assets, hex: Hex, bp: number, what: string): void {
  const world = yardAt(assets, hex);
  if (bp > world.stock) {
    throw new Refusal(
      `${what} costs ${bp} BP, and ${formatHex(hex)} has ${world.stock} left.`,
      'Spend less, or cancel an order there with /order cancel. BP never move between stars.',
    );
  }
  assets.worlds.set(hex, { ...world, stock: world.stock - bp });
}

/** Joins two sets of ratings, one system and one beam at a time. The first says how many beams there are. */
function joinRatings(one: Ratings, other: Ratings, join: (one: number, other: number) => number): Ratings {
  const joined = { ...one, beams: one.beams.map((beam, index) => join(beam, other.beams[index] ?? 0)) };
  for (const system of SYSTEMS) if (system !== 'beams') joined[system] = join(one[system], other[system]);
  return joined;
}

/** What a ship has lost or used up. */
export function lossesOf({ built, now }: CampaignShip): Ratings {
  return joinRatings(built, now, (full, left) => full - left);
}

/** In BP. The generator, and the mount of an extra beam, are paid for once. */
export function repairCost({ beams, missiles, ...rest }: Ratings): number {
  return sum(Object.values(rest)) + sum(beams) + Math.ceil(missiles / MISSILES_PER_BP);
}

/** As much of `losses` as `bp` pays for, in the order that a design is written. */
export function affordable(losses: Ratings, bp: number): Ratings {
  let left = bp;
  const buy = (wanted: number, perBp = 1): number => {
    const bought = Math.min(wanted, left * perBp);
    left -= Math.ceil(bought / perBp);
    return bought;
  };
  const adds = { ...NO_RATINGS };
  for (const system of SYSTEMS) {
    if (system === 'beams') adds.beams = losses.beams.map((beam) => buy(beam));
    else adds[system] = buy(losses[system], system === 'missiles' ? MISSILES_PER_BP : 1);
  }
  return adds;
}

function build(assets: Assets, { world: hex, ship: number, name, warp, design }: OrderOf<'build'>): News {
  const { seat, tech, ships } = assets;
  if (ships.size >= MOST_SHIPS) {
    throw new Refusal(`A player builds up to ${MOST_SHIPS} ships.`, 'Scrap one first, with /order scrap.');
  }
  const bp = costOf(design, warp);
  spend(assets, hex, bp, `That ${warp ? 'warpship' : 'systemship'}`);
  ships.set(number, { owner: seat, number, name, warp, tech, built: design, now: design, hex });
  return { seat, type: 'built', ship: name, hex, bp };
}

export const REPAIR_LIMIT = 'A repair goes up to the ratings that a ship was built with.';

function repair(assets: Assets, { ship: number, adds }: OrderOf<'repair'>): News {
  const ship = ownedShip(assets, number);
  const losses = lossesOf(ship);
  if (repairCost(joinRatings(adds, losses, (added, lacking) => Math.max(0, added - lacking))) > 0) {
    throw new Refusal(`${ship.name} lacks only ${formatDesign(losses)}.`, REPAIR_LIMIT);
  }
  const bp = repairCost(adds);
  spend(assets, ship.hex, bp, 'That repair');
  assets.ships.set(number, { ...ship, now: joinRatings(ship.now, adds, (left, added) => left + added) });
  return { seat: assets.seat, type: 'repaired', ship: ship.name, hex: ship.hex, bp };
}

export function scrapValue({ now, warp }: CampaignShip): number {
  return Math.floor(costOf(now, warp) / 4);
}

function scrap(assets: Assets, { ship: number }: OrderOf<'scrap'>): News {
  const ship = ownedShip(assets, number);
  const [{ hex, name }, bp] = [ship, scrapValue(ship)];
  if (assets.worlds.has(hex)) {
    const world = yardAt(assets, hex);
    assets.worlds.set(hex, { ...world, stock: world.stock + bp });
  } else if (assets.friendlyWorlds.has(hex)) {
    assets.salvage.push({ hex, bp });
  } else {
    const yard = assets.rules.supply ? 'home world' : 'world';
    throw new Refusal(
      `${name} cannot be scrapped at ${formatHex(hex)}, which is not a ${yard} of yours or an ally’s.`,
      'Move it to one, and scrap it the turn after.',
    );
  }
  assets.ships.delete(number);
  return { seat: assets.seat, type: 'scrapped', ship: name, hex, bp };
}

function research(assets: Assets, { world: hex, bp }: OrderOf<'research'>): News {
  spend(assets, hex, bp, 'That research');
  assets.research += bp;
  return { seat: assets.seat, type: 'researched', hex, bp };
}

/**
 * Both tries an order as it is given and carries it out in the turn, so that one that was accepted cannot fail.
 * It changes `assets`, or refuses and leaves them as they were. It ignores gifts and alliances.
 */
export function applyOrder(assets: Assets, order: NewOrder): News | undefined {
  if (order.type === 'build') return build(assets, order);
  if (order.type === 'repair') return repair(assets, order);
  if (order.type === 'scrap') return scrap(assets, order);
  return order.type === 'research' ? research(assets, order) : undefined;
}

/** As `applyOrder`, but an order that cannot work is news too. */
export function tryApplyOrder(assets: Assets, order: NewOrder): News | undefined {
  const done = tried(() => applyOrder(assets, order));
  return done instanceof Refusal ? { seat: assets.seat, type: 'overtaken', reason: done.reason } : done;
}

/** The cargo of a scrapped carrier is left at the world. */
function shipsAfterScrapping({ ships }: Assets): CampaignShip[] {
  return [...ships.values()].map((ship) => {
    if (ship.aboard === undefined || ships.has(ship.aboard)) return ship;
    const { aboard: _, ...landed } = ship;
    return landed;
  });
}

interface SpendingResult extends Pick<Assets, 'research' | 'salvage'> {
  worlds: World[];
  ships: CampaignShip[];
  news: News[];
}

/** A player's worlds and ships after their building, repairs, scrapping and research. `friendlyWorlds` are allies'. */
export function applySpending(view: View, friendlyWorlds: ReadonlySet<Hex> = new Set()): SpendingResult {
  const assets = assetsOf(view, friendlyWorlds);
  const news = view.plans.orders.flatMap((order) => tryApplyOrder(assets, order) ?? []);
  const { worlds, research, salvage } = assets;
  return { worlds: [...worlds.values()], ships: shipsAfterScrapping(assets), research, salvage, news };
}

/** A player is not told who owns a star, so any owned one may be an ally's. */
export function possibleAllyWorlds({ allies, chart }: View): Set<Hex> {
  return new Set(allies.length === 0 ? [] : chart.stars.filter(({ owned }) => owned).map(({ hex }) => hex));
}

/** What the next order has to work with. */
export function projectAssets(view: View): Assets {
  const assets = assetsOf(view, possibleAllyWorlds(view));
  for (const order of view.plans.orders) tryApplyOrder(assets, order);
  return assets;
}

/**
 * The worlds, ships and research after the player's spending, before gifts and movement. Its plans still hold
 * those orders, so give orders to the view itself, never to this one.
 */
export function projectOrders(view: View): View {
  const { worlds, ships, research } = applySpending(view, possibleAllyWorlds(view));
  return { ...view, worlds, ships, research: view.research + research };
}
