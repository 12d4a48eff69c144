import { type Dice, sum } from '../dice/dice.js';
import { columnOf, distance, type Grid, type Hex, hexAt, hexesOf, neighbours, rowOf } from './hex.js';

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

/** How far each home is from its nearest rival. */
function gapsOf(homes: readonly Hex[]): number[] {
  return homes.map((home, at) => Math.min(...homes.toSpliced(at, 1).map((other) => distance(home, other))));
}

/** The room that homes have beyond the most cramped one's, in hexes to the nearest rival. */
function unfairness(homes: readonly Hex[]): number {
  const gaps = gapsOf(homes);
  return sum(gaps) - gaps.length * Math.min(...gaps);
}

/** Hex distance is not straight-line distance, so each home may shift a hex where that evens the gaps. */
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

function hexOf({ columns, rows }: Grid, [across, down]: Spot): Hex {
  const within = (place: number, most: number): number => Math.max(1, Math.min(most, Math.ceil(place)));
  const column = within(across * columns, columns);
  return hexAt(column, within(down * (rows + 0.5) - (column % 2 === 0 ? 0.5 : 0), rows));
}

const DEGREES = 360;
/** The farthest that a home is shifted, across and down, as a share of the gap between homes. */
const SHIFT = 0.2;
const SHIFT_STEPS = 10;

/** The pattern turned about the galaxy's middle, with each spot then shifted by up to `reach`. */
function scattered(pattern: readonly Spot[], reach: number, dice: Dice): Spot[] {
  const angle = (2 * Math.PI * dice.roll(DEGREES)) / DEGREES;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const shift = (): number => (reach * (dice.roll(2 * SHIFT_STEPS + 1) - SHIFT_STEPS - 1)) / SHIFT_STEPS;
  return pattern.map(([across, down]) => {
    const [x, y] = [across - 0.5, down - 0.5];
    return [0.5 + x * cos - y * sin + shift(), 0.5 + x * sin + y * cos + shift()];
  });
}

/** The most hexes that are nearest to any one home, over the fewest. */
function roomRatio(grid: Grid, homes: readonly Hex[]): number {
  const rooms = homes.map(() => 0);
  for (const hex of hexesOf(grid)) {
    const away = homes.map((home) => distance(home, hex));
    const least = Math.min(...away);
    for (const [at, steps] of away.entries()) if (steps === least) rooms[at] = (rooms[at] ?? 0) + 1;
  }
  return Math.max(...rooms) / Math.min(...rooms);
}

/** In the outer fifth of the galaxy, on any side. */
function onRim({ columns, rows }: Grid, hex: Hex): boolean {
  const outer = (place: number, most: number): boolean => Math.min(place, most + 1 - place) <= most / 5;
  return outer(columnOf(hex), columns) || outer(rowOf(hex), rows);
}

/** How far the gaps may stray from the plain pattern's and from each other, and how much less even the room may be. */
const GAP_TOLERANCE = 0.15;
const ROOM_TOLERANCE = 1.25;
/** No gap is less than this share of the width of a square with one player's part of the galaxy in it. */
const LEAST_GAP = 0.7;
const MOST_TRIES = 100;

/** Scatters the layout's pattern until it comes out about as fair as the plain one, which is the last resort. */
export function rollHomes(grid: Grid, layout: HomeLayout, count: number, dice: Dice): Hex[] {
  const pattern = layout === 'rim' ? rim(count) : spread(count);
  const placed = (spots: readonly Spot[]): Hex[] =>
    evened(
      grid,
      spots.map((spot) => hexOf(grid, spot)),
    );
  const plain = placed(pattern);
  const gap = Math.min(...gapsOf(plain));
  const leeway = Math.max(1, gap * GAP_TOLERANCE);
  const leastGap = LEAST_GAP * Math.sqrt((grid.columns * grid.rows) / count);
  const mostRoom = roomRatio(grid, plain) * ROOM_TOLERANCE;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const homes = placed(scattered(pattern, (SHIFT * gap) / grid.columns, dice));
    const gaps = gapsOf(homes);
    const [least, most] = [Math.min(...gaps), Math.max(...gaps)];
    if (least < leastGap || Math.abs(least - gap) > leeway || most - least > leeway) continue;
    if (layout === 'rim' && !homes.every((hex) => onRim(grid, hex))) continue;
    if (roomRatio(grid, homes) <= mostRoom) return homes;
  }
  return plain;
}
