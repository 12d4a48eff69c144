import { groupBy } from '../../core/group-by.js';
import type { LongTask } from '../../core/long-task.js';
import { Refusal } from '../../core/refusal.js';
import { type KnownMap, knownMapOf, legOf, pathTo, search, unchartedOf } from '../computer/navigation.js';
import { distance, type Hex, neighbours } from '../hex.js';
import { type Course, isExploring, MOST_STEPS, type Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { projectOrders } from './apply.js';
import { courseOf, endOf, orderHold, shipAhead, whyImmobile, withCourse } from './course.js';

/** A free star farther than this many turns away is left until there is nothing else to find. */
const TURNS_TO_A_STAR = 2;
/** Explorers keep this many hexes apart where they can. */
const SPACING = 4;

/** An explorer goes round other players' worlds, as it does their ships. */
function safeMapOf(view: View): KnownMap {
  const map = knownMapOf(view);
  const own = new Set(view.worlds.map(({ hex }) => hex));
  const foreign = view.chart.stars.filter(({ hex, owned }) => owned && !own.has(hex)).map(({ hex }) => hex);
  return { ...map, blocked: new Set([...map.blocked, ...foreign]) };
}

/** Sends ships to the stars that are free as far as the player knows, one to each, and the nearest pair first. */
function* claimStars(
  map: KnownMap,
  free: Set<Hex>,
  ships: CampaignShip[],
  turns: number,
): LongTask<Map<number, Hex[]>> {
  const trips: { ship: CampaignShip; hex: Hex; path: Hex[] }[] = [];
  for (const [from, there] of groupBy(free.size > 0 ? ships : [], ({ hex }) => hex)) {
    yield;
    const reached = search(map, [from]);
    for (const hex of free) {
      const steps = reached.get(hex)?.steps;
      const able = there.filter(({ now }) => steps !== undefined && steps <= turns * now.pd);
      const path = able.length > 0 ? pathTo(reached, hex) : [];
      trips.push(...able.map((ship) => ({ ship, hex, path })));
    }
  }
  const paths = new Map<number, Hex[]>();
  for (const { ship, hex, path } of trips.sort((one, other) => one.path.length - other.path.length)) {
    if (!paths.has(ship.number) && free.delete(hex)) paths.set(ship.number, path);
  }
  return paths;
}

/** How many hexes the first search for an open one covers. Most end there. */
const FIRST_SEARCH = 40;

function pathToOpen(map: KnownMap, open: Set<Hex>, from: Hex): Hex[] {
  for (let limit = FIRST_SEARCH; ; limit *= 4) {
    const reached = search(map, [from], limit);
    for (const hex of reached.keys()) if (open.has(hex)) return pathTo(reached, hex);
    if (reached.size < limit) return [];
  }
}

/** A turn or more of steps through `open` hexes, which it uses up. It keeps near `home`, and away from `others`. */
function sweep(map: KnownMap, open: Set<Hex>, { hex: from, now }: CampaignShip, home: Hex, others: Hex[]): Hex[] {
  const near = others.filter((other) => distance(other, from) < now.pd + SPACING);
  const cost = (hex: Hex): number =>
    distance(home, hex) - 2 * Math.min(SPACING, ...near.map((other) => distance(other, hex)));
  const path: Hex[] = [];
  while (path.length < now.pd && open.size > 0) {
    const at = path.at(-1) ?? from;
    const [beside] = neighbours(map.grid, at)
      .filter((hex) => open.has(hex))
      .map((hex) => ({ hex, cost: cost(hex) }))
      .sort((one, other) => one.cost - other.cost);
    const more = beside ? [beside.hex] : pathToOpen(map, open, at);
    if (more.length === 0) break;
    path.push(...more);
    open.delete(endOf(at, more));
  }
  return path;
}

/** It slows down where a full turn's move would end at a home defence. */
function courseAlong(map: KnownMap, { number, now }: CampaignShip, path: Hex[]): Course {
  const pace = legOf(map, path, now.pd).length;
  const slowed = pace > 0 && pace < Math.min(now.pd, path.length);
  return { ship: number, steps: path.slice(0, MOST_STEPS), stars: 'stop', ...(slowed && { pace }) };
}

/**
 * Gives each ship a course, or leaves it to claim the star that it is at. One with nothing left to find stops
 * exploring. `ahead` has the ships being built.
 */
function* sendExploring(ahead: View, ships: CampaignShip[]): LongTask<Plans> {
  const numbers = ships.map(({ number }) => number);
  let { plans } = orderHold(ahead, numbers);
  if (ships.length === 0) return plans;
  const map = safeMapOf(ahead);
  const free = new Set(
    ahead.chart.stars.filter(({ hex, defended }) => !defended && !map.blocked.has(hex)).map(({ hex }) => hex),
  );
  for (const { hex } of ahead.worlds) free.delete(hex);
  const open = unchartedOf(ahead);
  const others: Hex[] = [];
  for (const { number, hex, aboard } of ahead.ships) {
    if (numbers.includes(number) || aboard !== undefined) continue;
    const steps = courseOf(plans, number)?.steps ?? [];
    const end = endOf(hex, steps);
    // An explorer that is there already takes a star sooner than a ship on its way.
    if (end === hex || ships.every((ship) => ship.hex !== end)) free.delete(end);
    if (!isExploring(plans, number)) continue;
    others.push(end);
    for (const step of steps) open.delete(Number(step));
  }
  const paths = yield* claimStars(map, free, ships, TURNS_TO_A_STAR);
  const unsent = (): CampaignShip[] => ships.filter(({ number }) => !paths.has(number));
  const home = ahead.worlds.find((world) => world.home === ahead.seat)?.hex;
  for (const ship of unsent()) {
    yield;
    const path = sweep(map, open, ship, home ?? ship.hex, others);
    if (path.length === 0) continue;
    paths.set(ship.number, path);
    others.push(endOf(ship.hex, path));
  }
  for (const [number, path] of yield* claimStars(map, free, unsent(), Number.POSITIVE_INFINITY))
    paths.set(number, path);
  for (const ship of ships) {
    yield;
    const path = paths.get(ship.number);
    if (path?.length) plans = withCourse(plans, courseAlong(map, ship, path));
  }
  const explorers = [...(plans.explorers ?? []), ...numbers.filter((number) => paths.has(number))];
  return explorers.length > 0 ? { ...plans, explorers } : plans;
}

export function* orderExplore(view: View, numbers: readonly number[]): LongTask<{ plans: Plans }> {
  const ahead = projectOrders(view);
  const ships = numbers.map((number) => shipAhead(ahead, number));
  for (const ship of ships) {
    const grounded = whyImmobile(view, ship);
    if (grounded) throw grounded;
  }
  const plans = yield* sendExploring(ahead, ships);
  if (numbers.some((number) => isExploring(plans, number))) return { plans };
  throw new Refusal('There is nothing left to explore that another ship is not bound for.', 'Give a hex as to.');
}

/** The plans with each explorer's course for the turn ahead. */
export function* exploreOn(view: View): LongTask<Plans> {
  const { explorers } = view.plans;
  if (!explorers) return view.plans;
  const ships = view.ships.filter((ship) => explorers.includes(ship.number) && !whyImmobile(view, ship));
  return yield* sendExploring({ ...view, plans: orderHold(view, explorers).plans }, ships);
}
