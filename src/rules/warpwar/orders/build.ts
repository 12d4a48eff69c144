import { quote, Refusal } from '../../refusal.js';
import { isBareNumber, parseLabel } from '../../ships/names.js';
import { foldName } from '../../spelling.js';
import { checkDesign } from '../design.js';
import type { Hex } from '../hex.js';
import type { Plans } from '../plans.js';
import { type CampaignShip, plainName, type Ratings } from '../ship.js';
import type { View } from '../view.js';
import { withOrder } from './book.js';
import { holdingsAhead } from './foresee.js';
import { heldShip, yardAt } from './holdings.js';
import { carryOut } from './works.js';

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
  const name = typed === undefined ? plainName(warp, number) : parseName(view, typed);
  const order = { type: 'build', world, ship: number, name, warp, design } as const;
  const holdings = holdingsAhead(view);
  carryOut(holdings, order);
  return {
    plans: { ...withOrder(view, order), nextShip: number + 1 },
    ship: heldShip(holdings, number),
    stock: yardAt(holdings, world).stock,
  };
}
