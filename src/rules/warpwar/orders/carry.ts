import { Refusal } from '../../core/refusal.js';
import { routeBetween } from '../chart.js';
import { formatHex, type Hex } from '../hex.js';
import { type Course, type CourseStep, isGivenAway, type Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { projectOrders } from './apply.js';
import {
  type CargoStep,
  cargoOf,
  checkCourse,
  checkOnMap,
  courseOf,
  endOf,
  faultsOf,
  givenAwayRefusal,
  isCargoStep,
  placesOf,
  shipAhead,
  whyImmobile,
  withCourse,
} from './course.js';

interface Carry {
  ship: number;
  load?: readonly number[];
  unload?: readonly number[];
  /** Where to drop. By default it is where the course ends. */
  at?: Hex;
  stars?: Course['stars'];
}

function lastStepFor(steps: readonly CourseStep[], cargo: number): number {
  return steps.map((step) => isCargoStep(step) && cargoOf(step) === cargo).lastIndexOf(true);
}

/** One carrier at a time has a claim on a systemship, since nobody can tell which of two would get there first. */
function checkCargo(ahead: View, carrier: CampaignShip, { name, number, warp, aboard }: CampaignShip): void {
  if (warp) throw new Refusal(`${name} is a warpship, and does not fit in a rack.`, 'Choose a systemship.');
  if (isGivenAway(ahead.plans, number)) throw givenAwayRefusal(name);
  if (aboard !== undefined && aboard !== carrier.number) {
    throw new Refusal(
      `${name} is aboard ${shipAhead(ahead, aboard).name}.`,
      'Have that ship drop it, and pick it up in a later turn.',
    );
  }
  const rival = ahead.plans.courses.find(
    ({ ship, steps }) => ship !== carrier.number && lastStepFor(steps, number) >= 0,
  );
  const other = ahead.ships.find((ship) => ship.number === rival?.ship);
  if (other) throw new Refusal(`${other.name} is already to pick up ${name}.`, 'Cancel its course with /order cancel.');
}

/** Inserts the step at the first call at `hex` where it works, or else extends the course to `hex`. */
function withCargoStep(
  ahead: View,
  carrier: CampaignShip,
  steps: readonly CourseStep[],
  cargoStep: CargoStep,
  hex: Hex,
): CourseStep[] {
  const earliest = lastStepFor(steps, cargoOf(cargoStep)) + 1;
  const known = faultsOf(ahead, carrier, steps);
  const tries = placesOf(carrier.hex, steps).flatMap((place, index) => {
    const leaving = !isCargoStep(steps[index] ?? hex);
    return place === hex && index >= earliest && leaving
      ? [[...steps.slice(0, index), cargoStep, ...steps.slice(index)]]
      : [];
  });
  const works = (tried: CourseStep[]): boolean =>
    [...faultsOf(ahead, carrier, tried).keys()].every((step) => known.has(step));
  return tries.find(works) ?? [...steps, ...routeBetween(ahead, endOf(carrier.hex, steps), hex), cargoStep];
}

/** Adds pick-ups and drops to a carrier's course, and lengthens it where it does not pass their hexes. */
export function orderCarry(view: View, { ship, load = [], unload = [], at, stars }: Carry): { plans: Plans } {
  const ahead = projectOrders(view);
  const carrier = shipAhead(ahead, ship);
  if (carrier.built.racks === 0) throw new Refusal(`${carrier.name} has no racks.`, 'Choose a ship with SR.');
  const grounded = whyImmobile(ahead, carrier);
  if (grounded) throw grounded;
  if (at !== undefined) checkOnMap(view.grid, at);
  for (const cargo of [...load, ...unload]) checkCargo(ahead, carrier, shipAhead(ahead, cargo));
  const old = courseOf(view.plans, ship);
  let steps = old?.steps ?? [];
  const lastPlaceOf = (cargo: number): Hex | undefined => placesOf(carrier.hex, steps)[lastStepFor(steps, cargo)];
  const drop = (cargo: number): void => {
    const hex = at ?? endOf(carrier.hex, steps);
    const last = steps[lastStepFor(steps, cargo)];
    if (last && isCargoStep(last) && 'load' in last && lastPlaceOf(cargo) === hex) {
      throw new Refusal(
        `${shipAhead(ahead, cargo).name} would be dropped at ${formatHex(hex)}, where it is picked up.`,
        'Give the star to take it to as at.',
      );
    }
    steps = withCargoStep(ahead, carrier, steps, { unload: cargo }, hex);
  };
  // What is already aboard goes first, to free its rack.
  for (const cargo of unload) if (!load.includes(cargo)) drop(cargo);
  for (const cargo of load) {
    steps = withCargoStep(ahead, carrier, steps, { load: cargo }, lastPlaceOf(cargo) ?? shipAhead(ahead, cargo).hex);
  }
  for (const cargo of unload) if (load.includes(cargo)) drop(cargo);
  const course: Course = { ...old, ship, steps, stars: stars ?? old?.stars ?? 'stop' };
  checkCourse(ahead, carrier, course);
  return { plans: withCourse(view.plans, course) };
}

export function carriersOf(ahead: View): CampaignShip[] {
  return ahead.ships.filter((ship) => ship.now.racks > 0 && !whyImmobile(ahead, ship));
}

/** The carrier that holds each systemship, or whose course already deals with it. */
export function claimsOf({ ships, plans }: View): Map<number, number> {
  return new Map([
    ...plans.courses.flatMap(({ ship, steps }) =>
      steps.filter(isCargoStep).map((cargoStep) => [cargoOf(cargoStep), ship] as const),
    ),
    ...ships.flatMap(({ number, aboard }) => (aboard === undefined ? [] : [[number, aboard] as const])),
  ]);
}

/** The carriers that an order for this cargo could sensibly mean. */
export function carriersFor(ahead: View, cargo: readonly CampaignShip[]): CampaignShip[] {
  const [carriers, claims] = [carriersOf(ahead), claimsOf(ahead)];
  const claiming = ahead.ships.filter(({ number }) => cargo.some((ship) => claims.get(ship.number) === number));
  const beside = carriers.filter(({ hex }) => cargo.some((ship) => ship.hex === hex));
  return [claiming, beside].find(({ length }) => length > 0) ?? carriers;
}

/** The systemships that a carrier will have aboard when its course is done. */
export function cargoAtEnd({ ships, plans }: View, carrier: CampaignShip): CampaignShip[] {
  const steps = courseOf(plans, carrier.number)?.steps ?? [];
  return ships.filter(({ number, aboard, warp }) => {
    if (warp) return false;
    const last = steps[lastStepFor(steps, number)];
    return last && isCargoStep(last) ? 'load' in last : aboard === carrier.number;
  });
}

export function looseCargo(ahead: View): CampaignShip[] {
  const claims = claimsOf(ahead);
  return ahead.ships.filter(({ warp, number }) => !warp && !claims.has(number));
}
