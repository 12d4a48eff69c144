import { farEndsOf } from '../chart.js';
import { type Grid, type Hex, neighbours } from '../hex.js';
import { DEFENCE } from '../seats.js';
import type { View } from '../view.js';

/** How many turns a warpship is expected to stay where it was seen. */
const LINGERS = 2;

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
    ({ side, systemships, seen }) => side !== DEFENCE && (systemships > 0 || turn - seen <= LINGERS),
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
export function search(space: KnownMap, sources: Iterable<Hex>, limit = Number.POSITIVE_INFINITY): Search {
  const reached: Search = new Map();
  for (const source of sources) reached.set(source, { steps: 0 });
  for (const [hex, { steps }] of reached) {
    if (reached.size >= limit) break;
    if (steps > 0 && space.blocked.has(hex)) continue;
    for (const next of neighbours(space.grid, hex).concat(space.warplines.get(hex) ?? [])) {
      if (!reached.has(next)) reached.set(next, { steps: steps + 1, before: hex });
    }
  }
  return reached;
}

/** The way from `hex`, which is left out, to the nearest of a search's sources. */
export function wayBack(reached: Search, hex: Hex): Hex[] {
  const way: Hex[] = [];
  for (let at = reached.get(hex)?.before; at !== undefined; at = reached.get(at)?.before) way.push(at);
  return way;
}

/** The way from a search's source, which is left out, to `hex`. */
export function wayOut(reached: Search, hex: Hex): Hex[] {
  return [hex, ...wayBack(reached, hex)].reverse().slice(1);
}

/** As much of a way as `points` cover, without stopping at a home defence short of the end. */
export function legOf(space: KnownMap, way: readonly Hex[], points: number): Hex[] {
  const leg = way.slice(0, points);
  const last = leg.at(-1);
  return leg.length < way.length && last !== undefined && space.defended.has(last) ? leg.slice(0, -1) : leg;
}

/** The way from anywhere to the nearest of some goals. */
export type Pathfinder = (from: Hex) => Hex[];

/** It costs one search of the map, and none until it is asked. */
export function pathfinder(space: KnownMap, goals: Iterable<Hex>): Pathfinder {
  let reached: Search | undefined;
  return (from) => {
    reached ??= search(space, goals);
    return wayBack(reached, from);
  };
}
