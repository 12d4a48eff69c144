import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import { carriedSpeed } from './end-of-turn.js';
import { orderedSpeed, shareKept, standingOrder } from './engines.js';
import { type Cost, costOf, type Drive, limitsOf, reachableSpeeds, speedCarried } from './gears.js';
import { lastSpeed } from './motion.js';
import { slowestBefore, takesOrders } from './orders.js';
import { type Strain, strainAt } from './overspeed.js';

/** The work of a search grows with the square of its speeds. */
export const TOP_PLANNED_SPEED = 999;

export interface PlannedTurn extends Cost {
  speed: number;
}

interface Route {
  stage: PlannedTurn;
  before: Route | undefined;
  points: number;
  risk: number;
  hexes: number;
}

const RISKS: Record<Strain, number> = { safe: 0, unsafe: 1, emergency: 2 };

interface RouteStart {
  from: number;
  /** Limits the first turn's acceleration, as in `obstacleTo`. */
  slowest: number;
  /** The share of its speed that boxes already lost will leave the ship after the first turn. */
  kept: number;
  cloaked: boolean;
  /** What the first turn is judged by, if boxes have been lost in it. */
  limits?: Drive;
}

function better(route: Route, than: Route | undefined): boolean {
  return !than || (route.points - than.points || route.risk - than.risk || than.hexes - route.hexes) < 0;
}

function stagesOf(route: Route | undefined): PlannedTurn[] {
  const stages: PlannedTurn[] = [];
  for (let each = route; each; each = each.before) stages.unshift(each.stage);
  return stages;
}

/**
 * The way to a speed in the fewest turns, then for the least energy, then with the least risk, then over the most hexes.
 * It is a breadth-first search, so the first turn that reaches the target is the soonest possible. Undefined if none does.
 *
 * No route needs to pass `ceiling`: capping every speed of a route there keeps each gear, and shrinks no limit below
 * what is used. A speed above the emergency speed is cut to it at the turn's end, so the next turn starts from there.
 */
export function fastestRoute(
  drive: Drive,
  { from, slowest, kept, cloaked, limits = drive }: RouteStart,
  target: number,
): PlannedTurn[] | undefined {
  const ceiling = Math.max(
    kept < 1 ? from + drive.points : from,
    target,
    (drive.fourthAbove ?? 3 * drive.standard) + 1,
  );
  const seen = new Set<number>();
  let frontier = new Map<number, Route | undefined>([[from, undefined]]);
  while (frontier.size > 0) {
    const next = new Map<number, Route>();
    let arrival: Route | undefined;
    for (const [last, before] of frontier) {
      for (const speed of reachableSpeeds(drive, last, before ? undefined : slowest, ceiling)) {
        const judged = before ? drive : limits;
        const carried = speed > drive.standard ? speedCarried(judged, speed, before ? 1 : kept) : speed;
        if (speed !== target && seen.has(carried)) continue;
        const stage = { speed, ...costOf(drive, last, speed) };
        const route = {
          stage,
          before,
          points: (before?.points ?? 0) + stage.points,
          risk: (before?.risk ?? 0) + RISKS[strainAt(judged, cloaked, speed)],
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

/** This turn while it can still take an order, or else the next. */
export function routeStartOf(game: Game, ship: Starship): RouteStart & { now: boolean; turn: number } {
  const [{ cloaked }, speed, turn] = [ship.stats, orderedSpeed(ship), turnAt(game.clock.now)];
  if (takesOrders(game, ship)) {
    const kept = standingOrder(ship).fromTranswarp ? shareKept(ship) : 1;
    const limits = kept < 1 ? limitsOf(ship, game.settings) : undefined;
    return { now: true, turn, from: lastSpeed(ship), slowest: slowestBefore(ship), kept, cloaked, limits };
  }
  const from = ship.lockout?.tumbling ? 0 : carriedSpeed(ship, ship, game.settings).to;
  const legs = from === speed ? (ship.order?.plot ?? []) : [];
  const slowest = Math.min(Math.abs(from), ...legs.map((leg) => leg.speed));
  return { now: false, turn: turn + 1, from, slowest, kept: 1, cloaked };
}
