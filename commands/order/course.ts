import { choice, detailed, optional } from '../../src/dispatch/options.js';
import type { Reply, Suggestion } from '../../src/dispatch/reply.js';
import { mapDataOf } from '../../src/rules/warpwar/atlas.js';
import { distance, formatHex, type Hex } from '../../src/rules/warpwar/hex.js';
import { arrivalOf, courseOf, endOf, isErrand } from '../../src/rules/warpwar/orders/course.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { type Plans, paceOf } from '../../src/rules/warpwar/plans.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { counted, lines, nameOf } from '../../src/wording/text.js';
import { mapPicture } from '../../src/wording/warpwar/atlas.js';
import {
  arrivalText,
  courseLine,
  crossesUnknown,
  forsaken,
  hazards,
  itinerary,
  someOf,
} from '../../src/wording/warpwar/courses.js';
import { MY_ORDERS } from '../campaign/buttons.js';
import type { OrderContext } from './desk.js';

const COURSES_SHOWN = 8;
const WARNINGS_SHOWN = 4;

export const stars = optional(choice('What to do at a star not seen before; at first, stop', ['stop', 'go-on']));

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
export function courseReply(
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
    ...forsaken(ahead, each.ship.hex),
    ...hazards(view, each.ship.hex, each.course),
  ]);
  const toggle = offer(stops ? 'Go on past new stars' : 'Stop at a new star', 'order move', {
    ship: named,
    to: 'same',
    stars: stops ? 'go-on' : 'stop',
  });
  return {
    text: lines(
      course.steps.every(isErrand) && under.length === 1
        ? `**${nameOf(ship)} shifts cargo at ${formatHex(end)} ${arrivalText(view, turn)}**`
        : `**${who} ${formatHex(end)} ${arrivalText(view, turn)}**`,
      ...(alike
        ? [
            under.length > 1 && `${someOf(under.map((each) => nameOf(each.ship)))} travel together.`,
            `${counted(course.steps.length, 'movement point')}, at ${pace} a turn:`,
            ...itinerary(ahead, ship, course),
          ]
        : [
            ...shown.map((each) => courseLine(ahead, each.ship, each.course)),
            under.length > COURSES_SHOWN && `- ${under.length - COURSES_SHOWN} more`,
            under.some((each) => each.course.steps.some(isErrand)) &&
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
