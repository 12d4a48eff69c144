import type { Dice } from '../../dice/dice.js';
import type { Hex } from '../hex.js';
import { GENERATOR_COST } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';
import { fightingDesign, GARRISON, scoutDesign, scoutPrice, warshipPrice } from './designs.js';
import type { Outlook } from './outlook.js';
import { type BuildBudget, build, give, stockAt } from './purse.js';
import { inEachHex, roleOf, strengthOf } from './roles.js';

const DEAREST_SHIP = 60;
const CHEAPEST_GUARD = 10;
/** What a besieged world must have for each enemy ship, to think a fight worth paying for. */
const BP_PER_BESIEGER = 10;
const UNCHARTED_PER_SCOUT = 80;
const FIRST_SCOUTS = 3;

/** Enough to beat a raider, and later a small fleet. Beyond that a home relies on warships. */
function guardsWanted({ turn, rules }: View): number {
  return rules.supply ? Math.min(turn / 2, 20) : Math.min(turn * 1.5, 45);
}

function scoutsWanted({ rules, worlds }: View, { uncharted, landings }: Outlook): number {
  const useful = Math.ceil(uncharted.size / UNCHARTED_PER_SCOUT);
  if (rules.supply) return Math.max(Math.min(useful, worlds.length > 2 ? 2 : 1), Math.min(landings.size, 1));
  return Math.min(useful, FIRST_SCOUTS + Math.floor(worlds.length / 3));
}

/** One for each free rack at the base, while there are stars to put them on. */
function buildGarrisons(view: View, { base, landings }: Outlook, budget: BuildBudget): void {
  const ships = [...budget.holdings.ships.values()];
  const here = ships.filter(({ hex }) => hex === base);
  const racks = here.reduce((total, { now }) => total + now.racks, 0);
  const spare = ships.filter((ship) => roleOf(ship) === 'garrison' && (ship.aboard !== undefined || ship.hex === base));
  const wanted = view.turn === 1 ? racks : landings.size - spare.length;
  const room = racks - spare.filter(({ hex }) => hex === base).length;
  for (let count = Math.min(wanted, room); count > 0; count--) build(budget, base, GARRISON, false);
}

/** Scouts come first, then a home's guards, then warships. A world saves up until it can pay for the next of them. */
export function buildShips(view: View, outlook: Outlook, budget: BuildBudget, dice: Dice): void {
  const { rules } = view;
  const guards = inEachHex(view.ships.filter((ship) => roleOf(ship) === 'guard' && ship.aboard === undefined));
  let scouts = scoutsWanted(view, outlook) - view.ships.filter((ship) => roleOf(ship) === 'scout').length;

  const buildFighting = (hex: Hex, warp: boolean, most = DEAREST_SHIP): boolean => {
    const fittings = Math.min(stockAt(budget, hex), most) - (warp ? GENERATOR_COST : 0);
    return build(budget, hex, fightingDesign(fittings, rules, dice), warp);
  };
  const underSiege = (hex: Hex, besiegers: number): void => {
    const bp = stockAt(budget, hex);
    if (bp >= besiegers * BP_PER_BESIEGER) buildFighting(hex, false);
    else if (bp > 0) give(budget, { type: 'research', world: hex, bp });
  };
  const atPeace = ({ hex, home }: World): void => {
    for (; scouts > 0 && stockAt(budget, hex) >= scoutPrice(rules); scouts--) {
      const each = Math.max(scoutPrice(rules), Math.floor(stockAt(budget, hex) / scouts));
      build(budget, hex, scoutDesign(each, rules), true);
    }
    if (rules.supply && hex === outlook.base) buildGarrisons(view, outlook, budget);
    const lacking = home ? guardsWanted(view) - strengthOf(guards.get(hex) ?? []) : 0;
    if (lacking >= CHEAPEST_GUARD / 2) {
      const price = Math.max(CHEAPEST_GUARD, Math.min(Math.ceil(lacking), warshipPrice(view)));
      if (stockAt(budget, hex) < price) return;
      buildFighting(hex, false, price);
    }
    while (stockAt(budget, hex) >= warshipPrice(view) && buildFighting(hex, true));
  };

  for (const [hex, besiegers] of outlook.besiegers) underSiege(hex, besiegers);
  for (const world of outlook.yards.toSorted((a, b) => b.stock - a.stock)) atPeace(world);
}
