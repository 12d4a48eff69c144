import { sum } from '../dice/dice.js';
import { distance, type Grid, type Hex, hexAt, neighbours } from './hex.js';

export const HOME_LAYOUTS = ['spread', 'rim'] as const;
export type HomeLayout = (typeof HOME_LAYOUTS)[number];

/** Across and down, from 0 to 1. */
type Spot = readonly [number, number];

/** Spots in a square, by their number. In each set, every spot is equally far from its nearest. */
// biome-ignore format: a set to a line
const SPREADS: Readonly<Record<number, readonly Spot[]>> = {
  2: [[0, 0], [1, 1]],
  3: [[0, 0], [1, 0.268], [0.268, 1]],
  4: [[0, 0], [1, 0], [0, 1], [1, 1]],
  5: [[0, 0], [1, 0], [0.5, 0.5], [0, 1], [1, 1]],
  6: [[0, 0], [1, 0], [0.5, 1 / 3], [0, 2 / 3], [1, 2 / 3], [0.5, 1]],
  7: [[0.25, 0], [0.75, 0], [0, 0.5], [0.5, 0.5], [1, 0.5], [0.25, 1], [0.75, 1]],
  8: [[0, 0], [0.5, 0], [1, 0], [0.25, 0.5], [0.75, 0.5], [0, 1], [0.5, 1], [1, 1]],
};

const RIM_RADIUS = 0.46;

/** Drawn in from the edge by half the gap between homes, so that each has as much room behind it as in front. */
function spread(count: number): Spot[] {
  const spots = SPREADS[count] ?? [];
  const gap = Math.min(...spots.flatMap(([x, y], at) => spots.slice(0, at).map(([u, v]) => Math.hypot(x - u, y - v))));
  return spots.map(([x, y]) => [(x + gap / 2) / (1 + gap), (y + gap / 2) / (1 + gap)]);
}

/** The ring starts from a corner, so that two or four players have like surroundings. */
function rim(count: number): Spot[] {
  return Array.from({ length: count }, (_, at) => {
    const angle = 2 * Math.PI * (at / count + 1 / 8);
    return [0.5 + RIM_RADIUS * Math.cos(angle), 0.5 + RIM_RADIUS * Math.sin(angle)];
  });
}

/** The room that homes have beyond the most cramped one's, in hexes to the nearest rival. */
function unfairness(homes: readonly Hex[]): number {
  const gaps = homes.map((home) =>
    Math.min(...homes.flatMap((other) => (other === home ? [] : distance(home, other)))),
  );
  return sum(gaps) - gaps.length * Math.min(...gaps);
}

/** Steps between hexes are not lengths on paper, so each home may shift a hex where that evens the gaps. */
function evened(grid: Grid, ideal: readonly Hex[]): Hex[] {
  let homes = [...ideal];
  for (let before = Infinity; unfairness(homes) < before; ) {
    before = unfairness(homes);
    for (const [at, spot] of ideal.entries())
      for (const hex of neighbours(grid, spot))
        if (unfairness(homes.with(at, hex)) < unfairness(homes)) homes = homes.with(at, hex);
  }
  return homes;
}

export function homeHexes(grid: Grid, layout: HomeLayout, count: number): Hex[] {
  const ideal = (layout === 'rim' ? rim(count) : spread(count)).map(([across, down]) => {
    const column = Math.ceil(across * grid.columns);
    return hexAt(column, Math.ceil(down * (grid.rows + 0.5) - (column % 2 === 0 ? 0.5 : 0)));
  });
  return evened(grid, ideal);
}
