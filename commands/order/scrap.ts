import { picked } from '../../src/dispatch/options.js';
import { formatCondition } from '../../src/rules/warpwar/design.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { hopedFriendly } from '../../src/rules/warpwar/orders/foresee.js';
import { isYard } from '../../src/rules/warpwar/orders/holdings.js';
import { shipNamed } from '../../src/rules/warpwar/orders/naming.js';
import { orderScrap } from '../../src/rules/warpwar/orders/scrap.js';
import { scrapValue } from '../../src/rules/warpwar/orders/works.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { lines, nameOf } from '../../src/wording/text.js';
import { someOf } from '../../src/wording/warpwar/courses.js';
import { falloutLines, falloutNote } from '../../src/wording/warpwar/orders.js';
import { suggestingShips } from './choices.js';
import { newOrderButtons, orderAction, withEveryShip } from './desk.js';

function scrappable(ahead: View): CampaignShip[] {
  const places = hopedFriendly(ahead);
  for (const world of ahead.worlds) places[isYard(ahead.rules, world) ? 'add' : 'delete'](world.hex);
  const built = new Set(ahead.plans.orders.flatMap((order) => (order.type === 'build' ? order.ship : [])));
  return ahead.ships.filter(({ hex, number }) => places.has(hex) && !built.has(number));
}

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
