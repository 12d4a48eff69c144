import { Refusal } from '../../refusal.js';
import { formatHex, type Grid, type Hex, hexAt, onGrid } from '../hex.js';
import type { Course, CourseStep, Plans } from '../plans.js';
import { routeThrough } from '../route.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { checkCourse, courseOf, endOf, isErrand, placesOf, shipAhead, whyGrounded, withCourse } from './course.js';
import { projectOrders } from './foresee.js';

export interface CourseOrder {
  /** Those that start in one hex keep to the pace of the slowest. */
  ships: readonly number[];
  /** The hexes to call at, in order. */
  to: readonly Hex[];
  stars?: Course['stars'];
  /** `add` goes on from the end of the old course, and `replace` forgets it. By default only its errands are kept. */
  course?: 'add' | 'replace';
}

export function checkOnMap(grid: Grid, hex: Hex): void {
  if (onGrid(grid, hex)) return;
  throw new Refusal(
    `${formatHex(hex)} is off the map.`,
    `Give a column and then a row, from 0101 to ${formatHex(hexAt(grid.columns, grid.rows))}.`,
  );
}

/** `route` with the errands of `old` in it, if it passes their hexes in order. */
function withErrands(from: Hex, route: readonly Hex[], old: readonly CourseStep[]): CourseStep[] | undefined {
  const [places, hexes] = [placesOf(from, old), [from, ...route]];
  const steps: CourseStep[] = [];
  let reached = 0;
  for (const [index, step] of old.entries()) {
    if (!isErrand(step)) continue;
    const next = hexes.indexOf(places[index] ?? from, reached);
    if (next < 0) return undefined;
    steps.push(...route.slice(reached, next), step);
    reached = next;
  }
  return [...steps, ...route.slice(reached)];
}

function stepsFor(
  view: View,
  { hex }: CampaignShip,
  old: readonly CourseStep[],
  { to, course }: CourseOrder,
): CourseStep[] {
  const after = (kept: readonly CourseStep[]): CourseStep[] => [...kept, ...routeThrough(view, endOf(hex, kept), to)];
  if (course) return after(course === 'add' ? old : []);
  return (
    withErrands(hex, routeThrough(view, hex, to), old) ?? after(old.slice(0, old.map(isErrand).lastIndexOf(true) + 1))
  );
}

export function orderMove(view: View, move: CourseOrder): { plans: Plans } {
  for (const hex of move.to) checkOnMap(view.grid, hex);
  const ahead = projectOrders(view);
  const ships = move.ships.map((number) => shipAhead(ahead, number));
  const slowest = new Map<Hex, number>();
  for (const ship of ships) {
    const grounded = whyGrounded(view, ship);
    if (grounded) throw grounded;
    slowest.set(ship.hex, Math.min(ship.now.pd, slowest.get(ship.hex) ?? ship.now.pd));
  }
  let { plans } = orderHold(view, move.ships);
  for (const ship of ships) {
    const old = courseOf(view.plans, ship.number);
    const steps = stepsFor(view, ship, old?.steps ?? [], move);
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
  return { plans: { ...plans, courses: plans.courses.filter((course) => !dropped.includes(course)) }, dropped };
}
