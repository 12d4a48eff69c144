import { sum } from '../../dice/dice.js';
import { Refusal } from '../../refusal.js';
import { formatHex } from '../hex.js';
import type { Plans } from '../plans.js';
import { type CampaignShip, NO_RATINGS, type Ratings } from '../ship.js';
import type { View } from '../view.js';
import { withOrder } from './book.js';
import { affordable, lackOf, repairCost } from './damage.js';
import { holdingsAhead } from './foresee.js';
import { heldShip, yardAt } from './holdings.js';
import { carryOut } from './works.js';

/** A single B is shared among the beams that need it. Several go to the beams in order. */
function withBeamsPlaced(adds: Ratings, lack: Ratings): Ratings {
  const points = sum(adds.beams);
  if (adds.beams.length > 1 || points > sum(lack.beams)) return adds;
  return { ...adds, beams: affordable({ ...NO_RATINGS, beams: lack.beams }, points).beams };
}

/** Without `adds`, it mends and resupplies as much as the stock allows, or as `bp` does. */
export function orderRepair(
  view: View,
  input: { ship: number; adds?: Ratings; bp?: number },
): { plans: Plans; ship: CampaignShip; adds: Ratings; bp: number; stock: number } {
  const holdings = holdingsAhead(view);
  const ship = heldShip(holdings, input.ship);
  const [lack, hex] = [lackOf(ship), formatHex(ship.hex)];
  if (repairCost(lack) === 0) {
    const mended = repairCost(lackOf(view.ships.find(({ number }) => number === ship.number) ?? ship)) > 0;
    throw new Refusal(
      mended ? `${ship.name} is already being fully repaired.` : `${ship.name} lacks nothing.`,
      'A repair goes up to the ratings that a ship was built with.',
    );
  }
  if (!holdings.worlds.has(ship.hex)) {
    throw new Refusal(
      `${ship.name} is at ${hex}, which is not a world of yours.`,
      'Move it to one, and repair it the turn after.',
    );
  }
  const { stock } = yardAt(holdings, ship.hex);
  if (stock === 0) throw new Refusal(`${hex} has no BP left.`, 'Cancel an order there, or wait for its next yield.');
  if (input.adds && input.bp !== undefined) throw new Refusal('Both parts and bp are given.', 'Give one or the other.');
  const adds = input.adds ? withBeamsPlaced(input.adds, lack) : affordable(lack, Math.min(stock, input.bp ?? stock));
  const bp = repairCost(adds);
  if (bp === 0) throw new Refusal('That repair adds nothing.', 'Give what to add, such as PD2 M3.');
  const order = { type: 'repair', ship: ship.number, adds } as const;
  carryOut(holdings, order);
  return { plans: withOrder(view, order), ship: heldShip(holdings, ship.number), adds, bp, stock: stock - bp };
}
