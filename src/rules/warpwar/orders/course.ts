import { Refusal } from '../../refusal.js';
import { formatHex, type Hex } from '../hex.js';
import { type Course, type CourseStep, type Plans, paceOf } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { isGivenAway, MOST_STEPS } from './book.js';

// Every `ahead` here is a view from `foresee`.

/** A pick-up or a drop. */
export type Errand = Exclude<CourseStep, Hex>;

export function isErrand(step: CourseStep): step is Errand {
  return typeof step !== 'number';
}

export function cargoOf(errand: Errand): number {
  return 'load' in errand ? errand.load : errand.unload;
}

export function courseOf({ courses }: Plans, ship: number): Course | undefined {
  return courses.find((course) => course.ship === ship);
}

/** Where a ship is before each step, and then where it ends. */
export function placesOf(from: Hex, steps: readonly CourseStep[]): Hex[] {
  let hex = from;
  const after = steps.map((step) => {
    if (!isErrand(step)) hex = step;
    return hex;
  });
  return [from, ...after];
}

export function endOf(from: Hex, steps: readonly CourseStep[]): Hex {
  return placesOf(from, steps).at(-1) ?? from;
}

/** The turn in which a course is done, if nothing stops the ship. */
export function arrivalOf({ turn }: View, ship: CampaignShip, course: Course): number {
  return turn + Math.ceil(course.steps.length / paceOf(ship, course)) - 1;
}

export function shipAhead({ ships }: View, number: number): CampaignShip {
  const ship = ships.find((each) => each.number === number);
  if (!ship) throw new Refusal(`You have no ship #${number}, or it is being scrapped.`, '/order list shows yours.');
  return ship;
}

/** Why a ship can take no course, if it cannot. */
export function whyGrounded({ plans }: View, { name, warp, now, number }: CampaignShip): Refusal | undefined {
  if (!warp) {
    return new Refusal(`${name} is a systemship, and cannot move by itself.`, 'Have it picked up with /order carry.');
  }
  if (now.pd === 0) return new Refusal(`${name} has no drive left.`, 'It can be repaired at a world of yours.');
  if (!isGivenAway(plans, number)) return undefined;
  return new Refusal(`${name} is being given away before ships move.`, 'Cancel the gift with /order cancel.');
}

/** The pick-ups and drops that cannot work, and why. Each is judged as if those before it were skipped. */
export function faultsOf(ahead: View, carrier: CampaignShip, steps: readonly CourseStep[]): Map<CourseStep, Refusal> {
  const faults = new Map<CourseStep, Refusal>();
  if (!steps.some(isErrand)) return faults;
  const given = new Set(ahead.plans.orders.filter((order) => order.type === 'give-ship').map(({ ship }) => ship));
  const cargo = ahead.ships.filter(({ warp, number }) => !warp && !given.has(number));
  const racked = new Set(cargo.filter(({ aboard }) => aboard === carrier.number).map(({ number }) => number));
  const leftAt = new Map<number, Hex>();
  const run = (errand: Errand, hex: Hex): Refusal | undefined => {
    const ship = cargo.find(({ number }) => number === cargoOf(errand));
    if (!ship) return new Refusal(`Ship #${cargoOf(errand)} will no longer be yours.`, 'Choose another systemship.');
    const { name, number } = ship;
    if ('unload' in errand) {
      if (!racked.has(number)) return new Refusal(`${name} will not be aboard ${carrier.name}.`, 'Pick it up first.');
      if (!ahead.chart.stars.some((star) => star.hex === hex)) {
        return new Refusal(
          `You know of no star at ${formatHex(hex)}, and a systemship is left only at a star.`,
          'Give a star that you have found as at.',
        );
      }
      racked.delete(number);
      leftAt.set(number, hex);
      return undefined;
    }
    if (racked.has(number)) return new Refusal(`${name} will already be aboard ${carrier.name}.`, 'Drop it first.');
    if ((leftAt.get(number) ?? (ship.aboard === undefined && ship.hex)) !== hex) {
      return new Refusal(`${name} will not be waiting at ${formatHex(hex)}.`, 'Pick it up once it has been dropped.');
    }
    if (racked.size >= carrier.now.racks) {
      return new Refusal(
        `${carrier.name} will have no free rack for ${name} at ${formatHex(hex)}: it has SR${carrier.now.racks}.`,
        'Drop another systemship first, or send another carrier.',
      );
    }
    racked.add(number);
    return undefined;
  };
  const places = placesOf(carrier.hex, steps);
  for (const [index, step] of steps.entries()) {
    const fault = isErrand(step) && run(step, places[index] ?? carrier.hex);
    if (fault) faults.set(step, fault);
  }
  return faults;
}

/** A fault that events have put in the ship's old course does not count against the new. */
export function checkCourse(ahead: View, ship: CampaignShip, course: Course): void {
  if (course.steps.length > MOST_STEPS) {
    throw new Refusal(`A course takes at most ${MOST_STEPS} steps.`, 'Give the rest once the ship is under way.');
  }
  const known = faultsOf(ahead, ship, courseOf(ahead.plans, ship.number)?.steps ?? []);
  for (const [step, fault] of faultsOf(ahead, ship, course.steps)) if (!known.has(step)) throw fault;
}

export function withCourse(plans: Plans, course: Course): Plans {
  return { ...plans, courses: [...plans.courses.filter(({ ship }) => ship !== course.ship), course] };
}
