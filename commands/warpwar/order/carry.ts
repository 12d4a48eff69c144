import { optional, picked } from '../../../src/command/options.js';
import type { Typed } from '../../../src/command/request.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { carriersFor, carriersOf, claimsOf, orderCarry, waiting } from '../../../src/rules/warpwar/orders/carry.js';
import { parseHex, shipNamed, shipsNamed } from '../../../src/rules/warpwar/orders/naming.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { lines } from '../../../src/wording/shared/text.js';
import { onlyShip, suggestingFrom, suggestingShips, withoutDetail } from './choices.js';
import { orderAction } from './context.js';
import { courseReply, starOffers, stars } from './move.js';

function carried(ahead: View, options: Typed): CampaignShip[] {
  const claims = claimsOf(ahead);
  const loading = withoutDetail(options['pick-up'])
    .split(',')
    .map((name) => name.trim());
  return ahead.ships.filter(({ name, number }) => claims.has(number) || loading.includes(name));
}

const suggestStars = suggestingFrom((view) => starOffers(view));

export const carry = orderAction({
  name: 'order carry',
  description: 'Pick up and drop systemships along a carrier’s course',
  options: {
    'pick-up': optional(picked('Systemships to pick up, apart by commas', suggestingShips(waiting))),
    drop: optional(picked('Systemships to drop, apart by commas', suggestingShips(carried))),
    at: optional(picked('The star to drop at; by default where the course ends', suggestStars)),
    ship: optional(picked('The carrier; by default the only one that fits', suggestingShips(carriersOf))),
    stars,
  },
  examples: ['/order carry pick-up:Guard at:0506', '/order carry pick-up:Guard ship:Mule'],
  notes: lines(
    'A pick-up or a drop costs a movement point, and a systemship is left only at a star that you know. `pick-up` with `at` fetches and delivers in one order.',
    'Each goes into the course where it passes the hex, or else lengthens it, so `/order move` can come before or after. `/order cancel` with a systemship’s name takes them out.',
  ),
  give({ 'pick-up': loading, drop, at, ship: named, stars }, orderContext) {
    const { view } = orderContext;
    const load = loading ? shipsNamed(view, loading) : [];
    const unload = drop ? shipsNamed(view, drop) : at ? load : [];
    if (load.length + unload.length === 0) throw new Refusal('No systemship is named.', 'Give pick-up, drop or both.');
    const none = new Refusal('You have no carrier that can move.', 'Build one with racks, such as PD5 SR2.');
    const ship = named
      ? shipNamed(view, named)
      : onlyShip(orderContext, carriersFor(projectOrders(view), [...load, ...unload]), none);
    const { plans } = orderCarry(view, {
      ship: ship.number,
      load: load.map(({ number }) => number),
      unload: unload.map(({ number }) => number),
      at: at ? parseHex(view, at) : undefined,
      stars,
    });
    return { plans, reply: courseReply(orderContext, plans, [ship], `#${ship.number}`) };
  },
});
