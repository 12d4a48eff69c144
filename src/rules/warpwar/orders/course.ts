import { Refusal } from '../../core/refusal.js';
import { routeBetween, routesTo } from '../chart.js';
import { formatHex, type Grid, type Hex, hexAt, onGrid } from '../hex.js';
import { type Course, type CourseStep, isGivenAway, MOST_STEPS, type Plans, paceOf } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { noSuchShip, projectOrders } from './apply.js';

// Every `ahead` here is a view from `projectOrders`.

/** A pick-up or a drop. */
export type CargoStep = Exclude<CourseStep, Hex>;

export function isCargoStep(step: CourseStep): step is CargoStep {
  return typeof step !== 'number';
}

export function cargoStepsIn(courses: readonly Course[]): CargoStep[] {
  return courses.flatMap(({ steps }) => steps.filter(isCargoStep));
}

export function cargoOf(cargoStep: CargoStep): number {
  return 'load' in cargoStep ? cargoStep.load : cargoStep.unload;
}

export function courseOf({ courses }: Plans, ship: number): Course | undefined {
  return courses.find((course) => course.ship === ship);
}

/** Where a ship is before each step, and then where it ends. */
export function placesOf(from: Hex, steps: readonly CourseStep[]): Hex[] {
  let hex = from;
  const after = steps.map((step) => {
    if (!isCargoStep(step)) hex = step;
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
  if (!ship) throw noSuchShip(number);
  return ship;
}

/** Why a ship can take no course, if it cannot. */
export function whyImmobile({ plans }: View, { name, warp, now, number }: CampaignShip): Refusal | undefined {
  if (!warp) {
    return new Refusal(`${name} is a systemship, and cannot move by itself.`, 'Have it picked up with /order carry.');
  }
  if (now.pd === 0) return new Refusal(`${name} has no drive left.`, 'It can be repaired at a world of yours.');
  return isGivenAway(plans, number) ? givenAwayRefusal(name) : undefined;
}

export function givenAwayRefusal(name: string): Refusal {
  return new Refusal(`${name} is being given away before ships move.`, 'Cancel the gift with /order cancel.');
}

/** The pick-ups and drops that cannot work, and why. Each is judged as if those before it were skipped. */
export function faultsOf(ahead: View, carrier: CampaignShip, steps: readonly CourseStep[]): Map<CourseStep, Refusal> {
  const faults = new Map<CourseStep, Refusal>();
  if (!steps.some(isCargoStep)) return faults;
  const given = new Set(ahead.plans.orders.filter((order) => order.type === 'give-ship').map(({ ship }) => ship));
  const cargo = ahead.ships.filter(({ warp, number }) => !warp && !given.has(number));
  const racked = new Set(cargo.filter(({ aboard }) => aboard === carrier.number).map(({ number }) => number));
  const leftAt = new Map<number, Hex>();
  const run = (cargoStep: CargoStep, hex: Hex): Refusal | undefined => {
    const ship = cargo.find(({ number }) => number === cargoOf(cargoStep));
    if (!ship) return new Refusal(`Ship #${cargoOf(cargoStep)} will no longer be yours.`, 'Choose another systemship.');
    const { name, number } = ship;
    if ('unload' in cargoStep) {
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
    const fault = isCargoStep(step) && run(step, places[index] ?? carrier.hex);
    if (fault) faults.set(step, fault);
  }
  return faults;
}

function checkLength(steps: readonly CourseStep[]): void {
  if (steps.length > MOST_STEPS) {
    throw new Refusal(`A course takes at most ${MOST_STEPS} steps.`, 'Give the rest once the ship is under way.');
  }
}

/** A fault that events have put in the ship's old course does not count against the new. */
export function checkCourse(ahead: View, ship: CampaignShip, course: Course): void {
  checkLength(course.steps);
  const known = faultsOf(ahead, ship, courseOf(ahead.plans, ship.number)?.steps ?? []);
  for (const [step, fault] of faultsOf(ahead, ship, course.steps)) if (!known.has(step)) throw fault;
}

export function withoutExplorers({ explorers = [], ...plans }: Plans, ships: readonly number[]): Plans {
  const others = explorers.filter((ship) => !ships.includes(ship));
  return others.length > 0 ? { ...plans, explorers: others } : plans;
}

/** A ship that is given a course stops exploring. */
export function withCourse(plans: Plans, course: Course): Plans {
  const courses = [...plans.courses.filter(({ ship }) => ship !== course.ship), course];
  return { ...withoutExplorers(plans, [course.ship]), courses };
}

export interface CourseOrder {
  /** Those that start in one hex keep to the pace of the slowest. */
  ships: readonly number[];
  /** The hexes to call at, in order. */
  to: readonly Hex[];
  stars?: Course['stars'];
  /** `add` goes on from the end of the old course, and `replace` forgets it. By default its cargo steps are kept. */
  course?: 'add' | 'replace';
}

export function checkOnMap(grid: Grid, hex: Hex): void {
  if (onGrid(grid, hex)) return;
  throw new Refusal(
    `${formatHex(hex)} is off the map.`,
    `Give a column and then a row, from 0101 to ${formatHex(hexAt(grid.columns, grid.rows))}.`,
  );
}

/** `route` with the cargo steps of `old` in it, if it passes their hexes in order. */
function withCargoSteps(from: Hex, route: readonly Hex[], old: readonly CourseStep[]): CourseStep[] | undefined {
  const [places, hexes] = [placesOf(from, old), [from, ...route]];
  const steps: CourseStep[] = [];
  let reached = 0;
  for (const [index, step] of old.entries()) {
    if (!isCargoStep(step)) continue;
    const next = hexes.indexOf(places[index] ?? from, reached);
    if (next < 0) return undefined;
    steps.push(...route.slice(reached, next), step);
    reached = next;
  }
  return [...steps, ...route.slice(reached)];
}

type Router = (from: Hex) => Hex[];

/** Gives the route from anywhere that calls at each of `stops` in turn. Too long a one is refused as soon as that shows. */
export function routesThrough(view: View, [first, ...stops]: readonly Hex[]): Router {
  if (first === undefined) return () => [];
  const onward: Hex[] = [];
  for (const stop of stops) {
    onward.push(...routeBetween(view, onward.at(-1) ?? first, stop));
    checkLength(onward);
  }
  const toFirst = routesTo(view, first);
  return (from) => [...toFirst(from), ...onward];
}

function stepsFor(
  routeFrom: Router,
  { hex }: CampaignShip,
  old: readonly CourseStep[],
  { course }: CourseOrder,
): CourseStep[] {
  const after = (kept: readonly CourseStep[]): CourseStep[] => [...kept, ...routeFrom(endOf(hex, kept))];
  if (course) return after(course === 'add' ? old : []);
  return withCargoSteps(hex, routeFrom(hex), old) ?? after(old.slice(0, old.map(isCargoStep).lastIndexOf(true) + 1));
}

export function orderMove(view: View, move: CourseOrder): { plans: Plans } {
  for (const hex of move.to) checkOnMap(view.grid, hex);
  const ahead = projectOrders(view);
  const ships = move.ships.map((number) => shipAhead(ahead, number));
  const slowest = new Map<Hex, number>();
  for (const ship of ships) {
    const grounded = whyImmobile(view, ship);
    if (grounded) throw grounded;
    slowest.set(ship.hex, Math.min(ship.now.pd, slowest.get(ship.hex) ?? ship.now.pd));
  }
  const routeFrom = routesThrough(view, move.to);
  let { plans } = orderHold(view, move.ships);
  for (const ship of ships) {
    const old = courseOf(view.plans, ship.number);
    const steps = stepsFor(routeFrom, ship, old?.steps ?? [], move);
    if (steps.length === 0) continue;
    const pace = ships.length === 1 && move.course === 'add' ? old?.pace : slowest.get(ship.hex);
    const plain = { ship: ship.number, steps, stars: move.stars ?? old?.stars ?? 'stop' };
    const course = pace && pace < ship.now.pd ? { ...plain, pace } : plain;
    checkCourse(ahead, ship, course);
    plans = withCourse(plans, course);
  }
  const [first] = ships;
  if (first && !plans.courses.some(({ ship }) => move.ships.includes(ship))) {
    throw new Refusal(`${first.name} is already at ${formatHex(first.hex)}.`, 'Give another hex, or to:hold to stay.');
  }
  return { plans };
}

/** `dropped` are the courses given up. */
export function orderHold({ plans }: View, ships: readonly number[]): { plans: Plans; dropped: Course[] } {
  const dropped = plans.courses.filter(({ ship }) => ships.includes(ship));
  const courses = plans.courses.filter((course) => !dropped.includes(course));
  return { plans: { ...withoutExplorers(plans, ships), courses }, dropped };
}
