import { detailed, integer, optional, picked } from '../../../src/command/options.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { formatCondition, formatDesign, parseRatings } from '../../../src/rules/warpwar/design.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { lackOf, projectOrders, repairCost, scrapValue } from '../../../src/rules/warpwar/orders/apply.js';
import { shipNamed } from '../../../src/rules/warpwar/orders/naming.js';
import {
  inForRepair,
  orderRepair,
  orderResearch,
  orderScrap,
  scrappable,
} from '../../../src/rules/warpwar/orders/spending.js';
import { lines, nameOf } from '../../../src/wording/shared/text.js';
import { someOf } from '../../../src/wording/warpwar/names.js';
import { falloutLines, falloutNote, researchText } from '../../../src/wording/warpwar/orders.js';
import { chosenYard, onlyShip, suggestingShips, withoutDetail, worldOption } from './choices.js';
import { newOrderButtons, orderAction, suggesting, withEveryShip } from './context.js';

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

export const research = orderAction({
  name: 'order research',
  description: 'Pay toward your next tech level',
  options: {
    bp: optional(integer('How much; by default what the next level needs, as far as the stock goes', 1, 100_000)),
    world: worldOption('The world that pays; by default the only one that can'),
  },
  examples: ['/order research world:home', '/order research bp:4 world:0506'],
  notes:
    'Level n costs 10 × n BP, in any instalments from any worlds. You rise at most one level a turn, and what is paid beyond it is kept. A ship keeps the level that you held as its turn of building opened.',
  give({ bp: wanted, world: where }, orderContext) {
    const world = chosenYard(orderContext, where, wanted ?? 1);
    const { plans, bp, stock } = orderResearch(orderContext.view, { world, bp: wanted });
    const text = lines(
      `**Paying ${bp} BP into research**`,
      researchText(projectOrders({ ...orderContext.view, plans })),
      `${formatHex(world)} has ${stock} BP left.`,
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});

export const scrap = orderAction({
  name: 'order scrap',
  description: 'Scrap a ship at a friendly world, for a quarter of its value',
  options: {
    ship: picked(
      'The ship',
      suggestingShips(scrappable, (ship) => `${formatCondition(ship)} · gives ${scrapValue(ship)} BP`),
    ),
  },
  examples: ['/order scrap ship:Scout'],
  notes:
    'The BP, rounded down, go to the world’s stock, and can be spent this turn. At an ally’s world they go to the ally.',
  give({ ship: named }, orderContext) {
    const { view } = orderContext;
    const { plans, ship, bp, stock, fallout } = orderScrap(view, { ship: shipNamed(view, named).number });
    const cargo = view.ships.filter(({ aboard }) => aboard === ship.number).map(nameOf);
    const [lost, hex] = [falloutLines(withEveryShip(view), fallout), formatHex(ship.hex)];
    const text = lines(
      `**Scrapping ${nameOf(ship)} for ${bp} BP**`,
      stock === undefined
        ? `⚠ ${hex} is not yours. If it is an ally’s, the ally gets the BP. If not, the ship is kept.`
        : `${hex} has ${stock} BP to spend.`,
      cargo.length > 0 && `${someOf(cargo)} will be left at ${hex}.`,
      falloutNote('That also cancels:', lost),
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});
