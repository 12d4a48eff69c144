import type { Dice } from '../../dice/dice.js';
import { farEndsOf, isExplored } from '../chart.js';
import { distance, type Grid, type Hex, hexesOf, neighbours } from '../hex.js';
import { DEFENCE } from '../seats.js';
import type { View } from '../view.js';

/** How many turns a warpship is expected to stay where it was seen. */
const TURNS_EXPECTED_TO_STAY = 2;

/** The map as one player can travel it. */
export interface KnownMap {
  grid: Grid;
  warplines: ReadonlyMap<Hex, Hex[]>;
  /** Where another player's ships are expected, which would end a move. */
  blocked: Set<Hex>;
  /** Stars with a home defence, which are safe to pass but not to stop at. */
  defended: Set<Hex>;
}

export function knownMapOf({ grid, chart, turn }: View): KnownMap {
  const inTheWay = chart.contacts.filter(
    ({ side, systemships, seen }) => side !== DEFENCE && (systemships > 0 || turn - seen <= TURNS_EXPECTED_TO_STAY),
  );
  return {
    grid,
    warplines: farEndsOf(chart.warplines),
    blocked: new Set(inTheWay.map(({ hex }) => hex)),
    defended: new Set(chart.stars.filter(({ defended }) => defended).map(({ hex }) => hex)),
  };
}

/** Each hex reached, nearest first, with its distance and the hex before it. */
export type Search = Map<Hex, { steps: number; before?: Hex }>;

/** Spreads from `sources` until about `limit` hexes are reached. A blocked hex is reached, but not passed through. */
export function search(map: KnownMap, sources: Iterable<Hex>, limit = Number.POSITIVE_INFINITY): Search {
  const reached: Search = new Map();
  for (const source of sources) reached.set(source, { steps: 0 });
  for (const [hex, { steps }] of reached) {
    if (reached.size >= limit) break;
    if (steps > 0 && map.blocked.has(hex)) continue;
    for (const next of neighbours(map.grid, hex).concat(map.warplines.get(hex) ?? [])) {
      if (!reached.has(next)) reached.set(next, { steps: steps + 1, before: hex });
    }
  }
  return reached;
}

/** The path from `hex`, which is left out, to the nearest of a search's sources. */
function pathToSource(reached: Search, hex: Hex): Hex[] {
  const path: Hex[] = [];
  for (let at = reached.get(hex)?.before; at !== undefined; at = reached.get(at)?.before) path.push(at);
  return path;
}

/** The path from a search's source, which is left out, to `hex`. */
export function pathTo(reached: Search, hex: Hex): Hex[] {
  return [hex, ...pathToSource(reached, hex)].reverse().slice(1);
}

/** As much of a path as `points` cover, without stopping at a home defence short of the end. */
export function legOf(map: KnownMap, path: readonly Hex[], points: number): Hex[] {
  const leg = path.slice(0, points);
  const last = leg.at(-1);
  return leg.length < path.length && last !== undefined && map.defended.has(last) ? leg.slice(0, -1) : leg;
}

/** The path from anywhere to the nearest of some goals. */
export type Pathfinder = (from: Hex) => Hex[];

/** It costs one search of the map, and none until it is asked. */
export function pathfinder(map: KnownMap, goals: Iterable<Hex>): Pathfinder {
  let reached: Search | undefined;
  return (from) => {
    reached ??= search(map, goals);
    return pathToSource(reached, from);
  };
}

/** How many hexes round it a ship looks over, before it falls back on the search that all ships share. */
const CLOSE_BY = 40;

/** The hexes that may yet hold a star. None is next to another. */
export function unchartedOf({ grid, chart }: View): Set<Hex> {
  const beside = new Set(chart.stars.flatMap(({ hex }) => neighbours(grid, hex)));
  return new Set(hexesOf(grid).filter((hex) => !isExplored(grid, chart, hex) && !beside.has(hex)));
}

/** Gives a path of up to `points` steps, or none once there is nothing left to find. */
export type Explorer = (from: Hex, points: number) => Hex[];

/** It works outward from `centre`, and sends no two ships through the same new hex. */
export function explorer(map: KnownMap, uncharted: ReadonlySet<Hex>, centre: Hex, dice: Dice): Explorer {
  const open = new Set(uncharted);
  const toFrontier = pathfinder(map, uncharted);

  const onward = (from: Hex): Hex[] => {
    const beside = neighbours(map.grid, from).filter((hex) => open.has(hex));
    if (beside.length > 0) {
      const nearest = Math.min(...beside.map((hex) => distance(centre, hex)));
      const best = beside.filter((hex) => distance(centre, hex) === nearest);
      return best.splice(best.length > 1 ? dice.roll(best.length) - 1 : 0, 1);
    }
    const around = search(map, [from], CLOSE_BY);
    const close = [...around.keys()].find((hex) => open.has(hex));
    if (close !== undefined) return pathTo(around, close);
    const far = toFrontier(from);
    return open.has(far.at(-1) ?? from) ? far : [];
  };

  return (from, points) => {
    const path: Hex[] = [];
    while (path.length < points && open.size > 0) {
      const more = onward(path.at(-1) ?? from);
      if (more.length === 0) break;
      for (const hex of more.slice(0, points - path.length)) open.delete(hex);
      path.push(...more);
    }
    return legOf(map, path, points);
  };
}
