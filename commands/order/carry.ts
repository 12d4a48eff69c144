import { optional, picked } from '../../src/dispatch/options.js';
import type { Typed } from '../../src/dispatch/request.js';
import { Refusal } from '../../src/rules/refusal.js';
import { orderCarry } from '../../src/rules/warpwar/orders/carry.js';
import { cargoOf, isErrand, whyGrounded } from '../../src/rules/warpwar/orders/course.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { parseHex, shipNamed, shipsNamed } from '../../src/rules/warpwar/orders/naming.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { lines } from '../../src/wording/text.js';
import { suggesting } from '../campaign/seat.js';
import { completing, onlyShip, suggestingShips, withoutDetail } from './choices.js';
import { courseReply, starOffers, stars } from './course.js';
import { orderAction } from './desk.js';

function carriersOf(ahead: View): CampaignShip[] {
  return ahead.ships.filter((ship) => ship.now.racks > 0 && !whyGrounded(ahead, ship));
}

/** The carrier that holds each systemship, or whose course already deals with it. */
function claimsOf({ ships, plans }: View): Map<number, number> {
  return new Map([
    ...plans.courses.flatMap(({ ship, steps }) =>
      steps.filter(isErrand).map((errand) => [cargoOf(errand), ship] as const),
    ),
    ...ships.flatMap(({ number, aboard }) => (aboard === undefined ? [] : [[number, aboard] as const])),
  ]);
}

/** The carriers that an order for this cargo could sensibly mean. */
function carriersFor(ahead: View, cargo: readonly CampaignShip[]): CampaignShip[] {
  const [carriers, claims] = [carriersOf(ahead), claimsOf(ahead)];
  const claiming = ahead.ships.filter(({ number }) => cargo.some((ship) => claims.get(ship.number) === number));
  const beside = carriers.filter(({ hex }) => cargo.some((ship) => ship.hex === hex));
  return [claiming, beside].find(({ length }) => length > 0) ?? carriers;
}

function waiting(ahead: View): CampaignShip[] {
  const claims = claimsOf(ahead);
  return ahead.ships.filter(({ warp, number }) => !warp && !claims.has(number));
}

function carried(ahead: View, options: Typed): CampaignShip[] {
  const claims = claimsOf(ahead);
  const loading = withoutDetail(options['pick-up'])
    .split(',')
    .map((name) => name.trim());
  return ahead.ships.filter(({ name, number }) => claims.has(number) || loading.includes(name));
}

export const carry = orderAction({
  name: 'order carry',
  description: 'Pick up and drop systemships along a carrier’s course',
  options: {
    'pick-up': optional(picked('Systemships to pick up, apart by commas', suggestingShips(waiting))),
    drop: optional(picked('Systemships to drop, apart by commas', suggestingShips(carried))),
    at: optional(
      picked(
        'The star to drop at; by default where the course ends',
        suggesting((typed, view) => completing(typed, starOffers(view), /,/)),
      ),
    ),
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
