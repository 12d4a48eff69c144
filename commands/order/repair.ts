import { detailed, integer, optional, picked } from '../../src/dispatch/options.js';
import { Refusal, tried } from '../../src/rules/refusal.js';
import { formatCondition, formatDesign, parseRatings } from '../../src/rules/warpwar/design.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { lackOf, repairCost } from '../../src/rules/warpwar/orders/damage.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { isYard } from '../../src/rules/warpwar/orders/holdings.js';
import { shipNamed } from '../../src/rules/warpwar/orders/naming.js';
import { orderRepair } from '../../src/rules/warpwar/orders/repair.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { lines, nameOf } from '../../src/wording/text.js';
import { suggesting } from '../campaign/seat.js';
import { onlyShip, suggestingShips, withoutDetail } from './choices.js';
import { newOrderButtons, orderAction } from './desk.js';

function inForRepair({ ships, worlds, rules }: View): CampaignShip[] {
  const yards = new Set(worlds.filter((world) => isYard(rules, world)).map(({ hex }) => hex));
  return ships.filter((ship) => yards.has(ship.hex) && repairCost(lackOf(ship)) > 0);
}

const suggestParts = suggesting((text, view, options) => {
  const typed = withoutDetail(text).trim();
  const ship = options.ship
    ? tried(() => shipNamed(view, withoutDetail(options.ship)))
    : inForRepair(projectOrders(view))[0];
  if (!ship || ship instanceof Refusal) return [];
  const order = tried(() => orderRepair(view, { ship: ship.number, adds: typed ? parseRatings(typed) : undefined }));
  if (order instanceof Refusal) return typed ? [detailed(typed, order.reason)] : [];
  return [
    detailed(typed || formatDesign(order.adds), `${order.bp} BP, leaves ${order.stock} at ${formatHex(ship.hex)}`),
  ];
});

export const repair = orderAction({
  name: 'order repair',
  description: 'Repair a ship, and resupply its missiles and fighters, at one of your worlds',
  options: {
    ship: optional(
      picked(
        'The ship; by default the only one that can be repaired',
        suggestingShips(inForRepair, (ship) => `${formatCondition(ship)} · ${repairCost(lackOf(ship))} BP`),
      ),
    ),
    parts: optional(picked('What to add, such as PD2 M3; by default all that the stock pays for', suggestParts)),
    bp: optional(integer('The most to spend', 1, 10_000)),
  },
  examples: ['/order repair'],
  notes:
    'It costs build prices, and goes up to the ratings that the ship was built with. Short of BP, it mends in the order PD, B, S, T, M, SR, L, F. The ship can still move this turn.',
  give({ ship: named, parts, bp: most }, orderContext) {
    const { view } = orderContext;
    const none = new Refusal(
      'None of your ships is in for repair.',
      `A ship is repaired or resupplied if it starts the turn at a ${view.rules.supply ? 'home ' : ''}world of yours.`,
    );
    const { number } = named ? shipNamed(view, named) : onlyShip(orderContext, inForRepair(projectOrders(view)), none);
    const order = orderRepair(view, { ship: number, adds: parts ? parseRatings(parts) : undefined, bp: most });
    const { plans, ship, adds, bp, stock } = order;
    const rest = repairCost(lackOf(ship));
    const text = lines(
      `**Repairing ${nameOf(ship)} for ${bp} BP**`,
      `It gains \`${formatDesign(adds)}\`, to stand at \`${formatCondition(ship)}\`. ${formatHex(ship.hex)} has ${stock} BP left.`,
      rest > 0 && `The rest would cost ${rest} BP.`,
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});
