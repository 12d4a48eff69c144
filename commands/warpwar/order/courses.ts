import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { choice, detailed, optional, parsed, picked } from '../../../src/command/options.js';
import type { Reply, Suggestion } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { runYielding } from '../../../src/command/run-yielding.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { foldName } from '../../../src/rules/core/spelling.js';
import { formatCondition } from '../../../src/rules/warpwar/design.js';
import { distance, formatHex, type Hex } from '../../../src/rules/warpwar/hex.js';
import { mapDataOf } from '../../../src/rules/warpwar/map-data.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { carriersFor, carriersOf, claimsOf, looseCargo, orderCarry } from '../../../src/rules/warpwar/orders/carry.js';
import {
  arrivalOf,
  type CourseOrder,
  cargoStepsIn,
  courseOf,
  endOf,
  isCargoStep,
  orderHold,
  orderMove,
  placesOf,
  whyImmobile,
} from '../../../src/rules/warpwar/orders/course.js';
import { orderExplore } from '../../../src/rules/warpwar/orders/explore.js';
import { fleetNamed, parseHex, parseHexes, shipNamed, shipsNamed } from '../../../src/rules/warpwar/orders/naming.js';
import { isExploring, MOST_STEPS, type Plans, paceOf } from '../../../src/rules/warpwar/plans.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { counted, dotted, lines, nameOf, plain } from '../../../src/wording/shared/text.js';
import {
  arrivalText,
  cargoStepText,
  courseLine,
  courseWarnings,
  crossesUnknown,
  explorerLine,
  itinerary,
  unclaimedStarWarning,
} from '../../../src/wording/warpwar/courses.js';
import { mapPicture } from '../../../src/wording/warpwar/map.js';
import { andList, shortList } from '../../../src/wording/warpwar/names.js';
import {
  completing,
  MOST_SUGGESTIONS,
  onlyShip,
  shipOffers,
  suggestingFrom,
  suggestingShips,
  withoutDetail,
} from './choices.js';
import { type OrderContext, type OrderResult, orderAction, suggesting } from './context.js';

const COURSES_SHOWN = 8;
const WARNINGS_SHOWN = 4;

const stars = optional(choice('What to do at a star not seen before; at first, stop', ['stop', 'go-on']));

export const EXPLORE = detailed('explore', 'seek new stars, and claim the free ones');

/** The stars that the player knows. With `from`, the others, nearest first. */
export function starOffers({ chart, worlds }: View, from?: Hex): Suggestion[] {
  const own = new Map(worlds.map((world) => [world.hex, world.home ? 'your home world' : 'your world']));
  return chart.stars
    .filter(({ hex }) => hex !== from)
    .toSorted((a, b) => (from ? distance(from, a.hex) - distance(from, b.hex) : a.hex - b.hex))
    .map(({ hex, owned, defended }) =>
      detailed(formatHex(hex), own.get(hex) ?? (owned ? 'owned star' : defended ? 'defended star' : 'unowned star')),
    );
}

/** The reply to an order that sets courses. `named` is what the `ship` option of its buttons holds. */
function courseReply(
  { view, offer }: OrderContext,
  plans: Plans,
  ships: readonly CampaignShip[],
  named: string,
): Reply {
  const ahead = projectOrders({ ...view, plans });
  const under = ships.flatMap((ship) => {
    const course = courseOf(plans, ship.number);
    return course ? { ship, course, turn: arrivalOf(view, ship, course), end: endOf(ship.hex, course.steps) } : [];
  });
  const last = under.toSorted((a, b) => b.turn - a.turn)[0];
  if (!last) throw new Error('an order set no course');
  const { ship, course, turn, end } = last;
  const pace = paceOf(ship, course);
  const alike = under.every(
    (each) => paceOf(each.ship, each.course) === pace && sameSteps(each.course.steps, course.steps),
  );
  const who = under.length === 1 ? `${nameOf(ship)} reaches` : `${counted(under.length, 'ship')} reach`;
  const unknown = under.filter((each) => crossesUnknown(view, each.course));
  const stops = unknown.some((each) => each.course.stars === 'stop');
  const shown = under.slice(0, COURSES_SHOWN);
  const warnings = shown.flatMap((each) => [
    ...unclaimedStarWarning(ahead, each.ship.hex),
    ...courseWarnings(view, each.ship.hex, each.course),
  ]);
  const toggle = offer(stops ? 'Go on past new stars' : 'Stop at a new star', 'order move', {
    ship: named,
    to: 'same',
    stars: stops ? 'go-on' : 'stop',
  });
  return {
    text: lines(
      course.steps.every(isCargoStep) && under.length === 1
        ? `**${nameOf(ship)} shifts cargo at ${formatHex(end)} ${arrivalText(view, turn)}**`
        : `**${who} ${formatHex(end)} ${arrivalText(view, turn)}**`,
      ...(alike
        ? [
            under.length > 1 && `${shortList(under.map((each) => nameOf(each.ship)))} travel together.`,
            `${counted(course.steps.length, 'movement point')}, at ${pace} a turn:`,
            ...itinerary(ahead, ship, course),
          ]
        : [
            ...shown.map((each) => courseLine(ahead, each.ship, each.course)),
            under.length > COURSES_SHOWN && `- ${under.length - COURSES_SHOWN} more`,
            under.some((each) => each.course.steps.some(isCargoStep)) &&
              '⚠ Each pick-up or drop puts a carrier a step behind.',
          ]),
      ...[...new Set(warnings)].slice(0, WARNINGS_SHOWN),
      unknown.length > 0 &&
        (stops ? '-# A star not seen before ends the course there.' : '-# A star not seen before is passed through.'),
    ),
    picture: mapPicture(mapDataOf(ahead), {
      title: `Course for turn ${view.turn}`,
      routes: shown.map((each) => [each.ship.hex, ...each.course.steps.filter((step) => typeof step === 'number')]),
    }),
    buttons: [
      ...(unknown.length > 0 ? [toggle] : []),
      offer('Hold instead', 'order move', { ship: named, to: 'hold' }),
      MY_ORDERS,
    ],
  };
}

function sameSteps(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((step, index) => step === other[index]);
}

/** Those with no course come first. */
const suggestFleets = suggesting((typed, view) => {
  const ahead = projectOrders(view);
  const courses = new Map(view.plans.courses.map((course) => [course.ship, course]));
  const busy = ({ number }: CampaignShip): number => Number(courses.has(number) || isExploring(view.plans, number));
  const ships = ahead.ships.filter((ship) => !whyImmobile(view, ship)).toSorted((a, b) => busy(a) - busy(b));
  const single = shipOffers(ahead, ships, (ship) => {
    if (isExploring(view.plans, ship.number)) return dotted('exploring', formatCondition(ship));
    const course = courses.get(ship.number);
    return dotted(course ? `bound for ${formatHex(endOf(ship.hex, course.steps))}` : 'idle', formatCondition(ship));
  });
  const counts = new Map<Hex, number>();
  for (const { hex } of ships) counts.set(hex, (counts.get(hex) ?? 0) + 1);
  const fleets = [...counts]
    .filter(([, count]) => count > 1 && !typed.includes(','))
    .map(([hex, count]) => detailed(formatHex(hex), `all ${count} warpships there, together`));
  return completing(typed, [...fleets.slice(0, typed ? undefined : 5), ...single]);
});

const suggestPlaces = suggesting((text, view, options) => {
  const fleet = tried(() => fleetNamed(view, withoutDetail(options.ship)));
  const ships = fleet instanceof Refusal ? [] : fleet;
  const [ship] = ships.toSorted((a, b) => a.now.pd - b.now.pd);
  const typed = withoutDetail(text).trim();
  const course = options.course === 'add' || options.course === 'replace' ? options.course : undefined;
  const whenAt = (to: string): string | undefined => {
    if (!ship) return undefined;
    const order = tried(() => orderMove(view, { ships: [ship.number], to: parseHexes(view, to), course }));
    if (order instanceof Refusal) return order.reason;
    const set = courseOf(order.plans, ship.number);
    return set && `${counted(set.steps.length, 'step')}, arrives ${arrivalText(view, arrivalOf(view, ship, set))}`;
  };
  const timed = ({ label, value }: Suggestion): Suggestion => ({ label: dotted(label, whenAt(value)), value });
  const offers = completing(text, starOffers(view, ship?.hex), /[\s,]/);
  const whole = /\d{4}$/.test(typed) && typed.length <= 100 && !offers.some(({ value }) => value === typed);
  const holding =
    ships.some(({ number }) => courseOf(view.plans, number) || isExploring(view.plans, number)) &&
    'hold'.startsWith(foldName(typed));
  return [
    ...(holding ? [detailed('hold', 'stay, and give up the course')] : []),
    ...(EXPLORE.value.startsWith(foldName(typed)) ? [EXPLORE] : []),
    ...[...(whole ? [{ label: typed, value: typed }] : []), ...offers].map(timed),
  ].slice(0, MOST_SUGGESTIONS);
});

function hold({ view }: OrderContext, ships: readonly CampaignShip[]): OrderResult {
  const numbers = ships.map(({ number }) => number);
  const { plans, dropped } = orderHold(view, numbers);
  const ahead = projectOrders(view);
  const cargoSteps = cargoStepsIn(dropped).map((cargoStep) => cargoStepText(ahead, cargoStep));
  const explored = numbers.some((number) => isExploring(view.plans, number));
  const places = shortList([...new Set(ships.map(({ hex }) => formatHex(hex)))]);
  const text = lines(
    `**${shortList(ships.map(nameOf))} ${ships.length === 1 ? 'holds' : 'hold'} at ${places}**`,
    dropped.length > 0
      ? `${counted(dropped.length, 'course')} given up.`
      : !explored && 'There was no course to give up.',
    explored && 'That ends the exploring.',
    cargoSteps.length > 0 && `That also cancels: ${plain(shortList(cargoSteps))}.`,
  );
  return { plans, reply: { text, buttons: [MY_ORDERS] } };
}

/** `named` is what the `ship` option of its button holds. */
async function explore(
  { view, offer }: OrderContext,
  ships: readonly CampaignShip[],
  named: string,
): Promise<OrderResult> {
  const numbers = ships.map(({ number }) => number);
  const { plans } = await runYielding(orderExplore(view, numbers));
  const ahead = projectOrders({ ...view, plans });
  const sent = ships.filter(({ number }) => isExploring(plans, number));
  const shown = ships.slice(0, COURSES_SHOWN);
  const forgotten = cargoStepsIn(orderHold(view, numbers).dropped).map((cargoStep) => cargoStepText(ahead, cargoStep));
  const text = lines(
    `**${andList(sent.map(nameOf), COURSES_SHOWN)} ${sent.length === 1 ? 'is' : 'are'} exploring**`,
    ...shown.map((ship) => explorerLine(ahead, ship)),
    ships.length > COURSES_SHOWN && `- ${ships.length - COURSES_SHOWN} more`,
    forgotten.length > 0 && `That cancels: ${plain(shortList(forgotten))}.`,
    '-# An explorer stays to claim each free star, and then goes on, until it is hit or given another order.',
  );
  const routes = shown.map(({ hex, number }) => placesOf(hex, courseOf(plans, number)?.steps ?? []));
  const picture = mapPicture(mapDataOf(ahead), {
    title: `Course for turn ${view.turn}`,
    routes: routes.filter((route) => route.length > 1),
  });
  const buttons = [offer('Hold instead', 'order move', { ship: named, to: 'hold' }), MY_ORDERS];
  return { plans, reply: { text, picture, buttons } };
}

export const move = orderAction({
  name: 'order move',
  description: 'Set a course, over as many turns as it takes',
  options: {
    ship: picked('A warpship, several apart by commas, or a hex for all of yours there', suggestFleets),
    to: parsed(
      'A hex, hexes to call at in order, home, explore, or hold',
      MOST_STEPS * 7,
      withoutDetail,
      suggestPlaces,
    ),
    stars,
    course: optional(
      choice('add goes on from the end of its course; replace also forgets its pick-ups and drops', ['add', 'replace']),
    ),
  },
  examples: [
    '/order move ship:Scout to:0808',
    '/order move ship:Scout to:0304 0305 0707 stars:go-on',
    '/order move ship:0303 to:0506',
    '/order move ship:Scout to:explore',
    '/order move ship:Scout to:hold',
  ],
  notes: lines(
    'A ship has PD movement points a turn. A hex (→) costs one, and so does a whole warpline (⇒) that you have charted. Between the hexes that you give, it takes a shortest route.',
    'Ships sent from one hex keep to the pace of the slowest. A new course keeps the pick-ups and drops of the old, and `to:same` changes `stars` alone.',
    `A course takes up to ${MOST_STEPS} steps. A stop at a new star ends it, as does a battle in which a ship of yours is hit.`,
    'With `to:explore`, a ship seeks new stars, stays to claim each free one, and goes on. Explorers spread out, and avoid the defences and enemies that you know of.',
  ),
  give({ ship: named, to, stars, course }, orderContext) {
    const { view } = orderContext;
    const ships = fleetNamed(view, named);
    if (['hold', 'stay', 'stop'].includes(foldName(to))) return hold(orderContext, ships);
    const numbers = ships.map(({ number }) => `#${number}`).join();
    const fleet = numbers.length <= 40 ? numbers : named;
    if (foldName(to) === EXPLORE.value) return explore(orderContext, ships, fleet);
    const same = foldName(to) === 'same';
    if (same && !ships.some(({ number }) => courseOf(view.plans, number))) {
      throw new Refusal('There is no course to keep.', 'Give a hex as to.');
    }
    const route: Omit<CourseOrder, 'ships'> = same ? { to: [], course: 'add' } : { to: parseHexes(view, to), course };
    const order = { ships: ships.map(({ number }) => number), stars, ...route };
    const { plans } = orderMove(view, order);
    const reply = courseReply(orderContext, plans, ships, fleet);
    const replaced = view.plans.courses.filter(({ ship }) => route.course === 'replace' && order.ships.includes(ship));
    const forgotten = cargoStepsIn(replaced).map((cargoStep) => cargoStepText(projectOrders(view), cargoStep));
    const text = lines(reply.text, forgotten.length > 0 && `That cancels: ${plain(shortList(forgotten))}.`);
    return { plans, reply: { ...reply, text } };
  },
});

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
    'pick-up': optional(picked('Systemships to pick up, apart by commas', suggestingShips(looseCargo))),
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
