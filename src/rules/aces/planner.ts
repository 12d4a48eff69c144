import { type Cost, costOf, type Drive, reachableSpeeds } from './gears.js';

/** The work of a search grows with the square of its speeds. */
export const TOP_PLANNED_SPEED = 999;

export interface Stage extends Cost {
  speed: number;
}

interface Route {
  stage: Stage;
  before: Route | undefined;
  points: number;
  hexes: number;
}

function better(route: Route, than: Route | undefined): boolean {
  return !than || route.points < than.points || (route.points === than.points && route.hexes > than.hexes);
}

function stagesOf(route: Route | undefined): Stage[] {
  const stages: Stage[] = [];
  for (let each = route; each; each = each.before) stages.unshift(each.stage);
  return stages;
}

/**
 * The way from one speed to another in the fewest turns, then for the least energy, then over the most hexes. It is a
 * breadth-first search, so the first turn that reaches the target is the soonest possible. Undefined if none does.
 * `slowest` limits the first turn's acceleration, as in `obstacleTo`.
 *
 * No route needs to pass `ceiling`: capping every speed of a route there keeps each gear, and shrinks no limit below
 * what is used. A speed above the emergency speed is cut to it at the turn's end, so the next turn starts from there.
 */
export function fastestRoute(
  drive: Drive,
  from: number,
  target: number,
  slowest = Math.abs(from),
): Stage[] | undefined {
  const ceiling = Math.max(from, target, (drive.fourthAbove ?? 3 * drive.standard) + 1);
  const seen = new Set<number>();
  let frontier = new Map<number, Route | undefined>([[from, undefined]]);
  while (frontier.size > 0) {
    const next = new Map<number, Route>();
    let arrival: Route | undefined;
    for (const [last, before] of frontier) {
      for (const speed of reachableSpeeds(drive, last, before ? undefined : slowest, ceiling)) {
        const carried = speed > drive.standard ? Math.min(speed, drive.emergency) : speed;
        if (speed !== target && seen.has(carried)) continue;
        const stage = { speed, ...costOf(drive, last, speed) };
        const route = {
          stage,
          before,
          points: (before?.points ?? 0) + stage.points,
          hexes: (before?.hexes ?? 0) + Math.abs(speed),
        };
        if (speed === target && better(route, arrival)) arrival = route;
        if (!seen.has(carried) && better(route, next.get(carried))) next.set(carried, route);
      }
    }
    if (arrival) return stagesOf(arrival);
    for (const speed of next.keys()) seen.add(speed);
    frontier = next;
  }
  return undefined;
}
