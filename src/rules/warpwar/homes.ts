import { type Grid, type Hex, hexAt } from './hex.js';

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

const RIM_RADIUS = 0.44;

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

export function homeHexes({ columns, rows }: Grid, layout: HomeLayout, count: number): Hex[] {
  return (layout === 'rim' ? rim(count) : spread(count)).map(([across, down]) => {
    const column = Math.ceil(across * columns);
    return hexAt(column, Math.ceil(down * (rows + 0.5) - (column % 2 === 0 ? 0.5 : 0)));
  });
}
