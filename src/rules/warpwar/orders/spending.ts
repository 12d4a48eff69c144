import { isBareNumber, parseLabel } from '../../core/names.js';
import { quote, Refusal } from '../../core/refusal.js';
import { foldName } from '../../core/spelling.js';
import { sum } from '../../dice/dice.js';
import { checkDesign } from '../design.js';
import { formatHex, type Hex } from '../hex.js';
import { isGivenAway, type Plans, withOrder } from '../plans.js';
import { type CampaignShip, defaultName, NO_RATINGS, type Ratings } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import {
  type Assets,
  affordable,
  applyOrder,
  isYard,
  lossesOf,
  ownedShip,
  possibleAllyWorlds,
  projectAssets,
  projectOrders,
  REPAIR_LIMIT,
  repairCost,
  scrapValue,
  yardAt,
} from './apply.js';
import { cancelDependents, type Dependents } from './cancel.js';

/** A name has to stand for its ship alone, in a list of ships. */
function parseName({ ships, plans }: View, typed: string): string {
  const name = parseLabel(typed, 'name');
  const folded = foldName(name);
  const number = folded.match(/^[ws#](\d+)$/)?.[1];
  if (isBareNumber(name) || ['all', 'home'].includes(folded) || (number && Number(number) !== plans.nextShip)) {
    throw new Refusal(`In an order, ${quote(name)} would mean other ships, or a hex.`, 'Choose another name.');
  }
  if (/[,·]/.test(folded)) throw new Refusal('A ship’s name cannot hold a comma or a middle dot.', 'Leave it out.');
  const named = [...ships, ...plans.orders.filter((order) => order.type === 'build')];
  if (named.some((each) => foldName(each.name) === folded)) {
    throw new Refusal(`You already have a ship called ${quote(name)}.`, 'Choose another name, or give none.');
  }
  return name;
}

/** `stock` is what the world has left. */
export function orderBuild(
  view: View,
  { design, warp, world, name: typed }: { design: Ratings; warp: boolean; world: Hex; name?: string },
): { plans: Plans; ship: CampaignShip; stock: number } {
  checkDesign(design, view.rules, warp);
  const number = view.plans.nextShip;
  const name = typed === undefined ? defaultName(warp, number) : parseName(view, typed);
  const order = { type: 'build', world, ship: number, name, warp, design } as const;
  const assets = projectAssets(view);
  applyOrder(assets, order);
  return {
    plans: { ...withOrder(view, order), nextShip: number + 1 },
    ship: ownedShip(assets, number),
    stock: yardAt(assets, world).stock,
  };
}

function requireStock(assets: Assets, hex: Hex): number {
  const { stock } = yardAt(assets, hex);
  if (stock > 0) return stock;
  throw new Refusal(`${formatHex(hex)} has no BP left.`, 'Cancel an order there, or wait for its next yield.');
}

/** A single B is shared among the beams that need it. Several go to the beams in order. */
function withBeamsPlaced(adds: Ratings, losses: Ratings): Ratings {
  const points = sum(adds.beams);
  if (adds.beams.length > 1 || points > sum(losses.beams)) return adds;
  return { ...adds, beams: affordable({ ...NO_RATINGS, beams: losses.beams }, points).beams };
}

/** Without `adds`, it mends and resupplies as much as the stock allows, or as `bp` does. */
export function orderRepair(
  view: View,
  input: { ship: number; adds?: Ratings; bp?: number },
): { plans: Plans; ship: CampaignShip; adds: Ratings; bp: number; stock: number } {
  const assets = projectAssets(view);
  const ship = ownedShip(assets, input.ship);
  const [losses, hex] = [lossesOf(ship), formatHex(ship.hex)];
  if (repairCost(losses) === 0) {
    const mended = repairCost(lossesOf(view.ships.find(({ number }) => number === ship.number) ?? ship)) > 0;
    throw new Refusal(
      mended ? `${ship.name} is already being fully repaired.` : `${ship.name} lacks nothing.`,
      REPAIR_LIMIT,
    );
  }
  if (!assets.worlds.has(ship.hex)) {
    throw new Refusal(
      `${ship.name} is at ${hex}, which is not a world of yours.`,
      'Move it to one, and repair it the turn after.',
    );
  }
  const stock = requireStock(assets, ship.hex);
  if (input.adds && input.bp !== undefined) throw new Refusal('Both parts and bp are given.', 'Give one or the other.');
  const adds = input.adds
    ? withBeamsPlaced(input.adds, losses)
    : affordable(losses, Math.min(stock, input.bp ?? stock));
  const bp = repairCost(adds);
  if (bp === 0) throw new Refusal('That repair adds nothing.', 'Give what to add, such as PD2 M3.');
  const order = { type: 'repair', ship: ship.number, adds } as const;
  applyOrder(assets, order);
  return { plans: withOrder(view, order), ship: ownedShip(assets, ship.number), adds, bp, stock: stock - bp };
}

export const BP_PER_LEVEL = 10;

/** The first level that is neither held, given nor paid for, and how much of its cost is paid. */
export function researchProgress({ tech, taught, research }: Pick<View, 'tech' | 'taught' | 'research'>): {
  level: number;
  paid: number;
  cost: number;
} {
  let [level, paid] = [Math.max(tech, taught) + 1, research];
  for (; paid >= level * BP_PER_LEVEL; level++) paid -= level * BP_PER_LEVEL;
  return { level, paid, cost: level * BP_PER_LEVEL };
}

/** Without `bp`, it pays what the next level still needs, as far as the stock goes. */
export function orderResearch(
  view: View,
  input: { world: Hex; bp?: number },
): { plans: Plans; bp: number; stock: number } {
  const assets = projectAssets(view);
  const stock = requireStock(assets, input.world);
  const { paid, cost } = researchProgress({ ...view, research: view.research + assets.research });
  const bp = input.bp ?? Math.min(stock, cost - paid);
  const order = { type: 'research', world: input.world, bp } as const;
  applyOrder(assets, order);
  return { plans: withOrder(view, order), bp, stock: stock - bp };
}

/** There is no `stock` at a world that may be an ally's. */
export function orderScrap(
  view: View,
  { ship: number }: { ship: number },
): { plans: Plans; ship: CampaignShip; bp: number; stock?: number; dependents: Dependents } {
  const assets = projectAssets(view);
  const ship = ownedShip(assets, number);
  const paid = view.plans.orders.find(
    (order) => (order.type === 'build' || order.type === 'repair') && order.ship === number,
  );
  if (paid) {
    throw new Refusal(
      `${ship.name} is being ${paid.type === 'build' ? 'built' : 'repaired'} this turn.`,
      `/order cancel ${paid.id} gives back the whole price.`,
    );
  }
  if (isGivenAway(view.plans, number)) {
    throw new Refusal(`${ship.name} is being given away.`, 'Cancel the gift with /order cancel.');
  }
  const order = { type: 'scrap', ship: number } as const;
  applyOrder(assets, order);
  const stock = assets.worlds.get(ship.hex)?.stock;
  return { ...cancelDependents(view, withOrder(view, order)), ship, bp: scrapValue(ship), stock };
}

export function repairable({ ships, worlds, rules }: View): CampaignShip[] {
  const yards = new Set(worlds.filter((world) => isYard(rules, world)).map(({ hex }) => hex));
  return ships.filter((ship) => yards.has(ship.hex) && repairCost(lossesOf(ship)) > 0);
}

export function scrappable(ahead: View): CampaignShip[] {
  const places = possibleAllyWorlds(ahead);
  for (const world of ahead.worlds) places[isYard(ahead.rules, world) ? 'add' : 'delete'](world.hex);
  const built = new Set(ahead.plans.orders.flatMap((order) => (order.type === 'build' ? order.ship : [])));
  return ahead.ships.filter(({ hex, number }) => places.has(hex) && !built.has(number));
}

/** The worlds that keep a stock, the richest first. */
export function richestYards({ worlds, rules }: View): World[] {
  return worlds.filter((world) => isYard(rules, world)).toSorted((a, b) => b.stock - a.stock);
}

/** With what this turn's orders leave in each stock. */
export function yardsOf(view: View): World[] {
  return richestYards(projectOrders(view));
}
