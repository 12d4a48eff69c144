import type { Dice } from '../../dice/dice.js';
import { isExplored } from '../chart.js';
import { distance, type Hex, hexesOf, neighbours } from '../hex.js';
import type { View } from '../view.js';
import { type KnownMap, legOf, pathfinder, search, wayOut } from './space.js';

/** How many hexes round it a ship looks over, before it follows the signposts that all share. */
const CLOSE_BY = 40;

/** The hexes that may yet hold a star. None is next to another. */
export function unchartedOf({ grid, chart }: View): Set<Hex> {
  const beside = new Set(chart.stars.flatMap(({ hex }) => neighbours(grid, hex)));
  return new Set(hexesOf(grid).filter((hex) => !isExplored(grid, chart, hex) && !beside.has(hex)));
}

/** Gives a way of up to `points` steps, or none once there is nothing left to find. */
export type Explorer = (from: Hex, points: number) => Hex[];

/** It works outward from `home`, and sends no two ships through the same new hex. */
export function explorer(space: KnownMap, uncharted: ReadonlySet<Hex>, home: Hex, dice: Dice): Explorer {
  const open = new Set(uncharted);
  const toFrontier = pathfinder(space, uncharted);

  const onward = (from: Hex): Hex[] => {
    const beside = neighbours(space.grid, from).filter((hex) => open.has(hex));
    if (beside.length > 0) {
      const nearest = Math.min(...beside.map((hex) => distance(home, hex)));
      const best = beside.filter((hex) => distance(home, hex) === nearest);
      return best.splice(best.length > 1 ? dice.roll(best.length) - 1 : 0, 1);
    }
    const around = search(space, [from], CLOSE_BY);
    const close = [...around.keys()].find((hex) => open.has(hex));
    if (close !== undefined) return wayOut(around, close);
    const far = toFrontier(from);
    return open.has(far.at(-1) ?? from) ? far : [];
  };

  return (from, points) => {
    const way: Hex[] = [];
    while (way.length < points && open.size > 0) {
      const more = onward(way.at(-1) ?? from);
      if (more.length === 0) break;
      for (const hex of more.slice(0, points - way.length)) open.delete(hex);
      way.push(...more);
    }
    return legOf(space, way, points);
  };
}
