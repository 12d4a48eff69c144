import { farEndsOf, type Warpline } from '../chart.js';
import { type Grid, type Hex, neighbours } from '../hex.js';

const MOST_GAP_HEXES = 3;

/** Every hex that freighters can reach from `home`, by any number of `warplines` and three moves of one hex in all. */
export function suppliedFrom(home: Hex, grid: Grid, warplines: Warpline[]): Set<Hex> {
  const ends = farEndsOf(warplines);
  const reached = new Set<Hex>();
  let frontier = [home];
  for (let gaps = 0; gaps <= MOST_GAP_HEXES; gaps++) {
    // A set's iterator visits what is added to it on the way.
    const ring = new Set(frontier.filter((hex) => !reached.has(hex)));
    for (const hex of ring) {
      reached.add(hex);
      for (const end of ends.get(hex) ?? []) if (!reached.has(end)) ring.add(end);
    }
    frontier = [...ring].flatMap((hex) => neighbours(grid, hex));
  }
  return reached;
}
