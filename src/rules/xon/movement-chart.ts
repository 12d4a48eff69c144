import type { Fraction } from '../core/values.js';

/** The acceleration bonus for the ratios a/1, a/2 and so on, by a. */
const BONUS_ROWS = [
  [3, 4, 4, 5, 5, 5, 5, 6, 6, 6],
  [2, 3, 3, 4, 4, 4, 4, 5, 5, 5],
  [1, 2, 3, 3, 3, 4, 4, 4, 4, 4],
  ...Array.from({ length: 7 }, () => [0]),
];

const BONUSES = BONUS_ROWS.flatMap((row, index) =>
  row.map((bonus, column) => ({ over: index + 1, under: column + 1, bonus })),
);

/** A ratio that the table lacks takes the row nearest in value, and the smaller bonus on a tie. */
export function accelerationBonus({ over, under }: Fraction): number {
  const listed = BONUSES.find((row) => row.over === over && row.under === under);
  if (listed) return listed.bonus;
  const gap = (row: Fraction): number => Math.abs(row.over * under - over * row.under) / row.under;
  const least = Math.min(...BONUSES.map(gap));
  return Math.min(...BONUSES.filter((row) => gap(row) === least).map(({ bonus }) => bonus));
}

/** The speed, in c, that a ship's stats are written for. */
export const QUARTER_IMPULSE = 0.25;

interface Adjustment {
  power: number;
  hexes: number;
}

const SLOWEST: Adjustment = { power: 1, hexes: -2 };

/** Each holds from its speed until the next. */
const ADJUSTMENTS = [
  { from: 0.2, power: 0.5, hexes: -1 },
  { from: 0.25, power: 0, hexes: 0 },
  { from: 0.3, power: -0.5, hexes: 1 },
  { from: 0.4, power: -1, hexes: 4 },
  { from: 0.75, power: -1.5, hexes: 6 },
  { from: 0.9, power: -2, hexes: 9 },
];

export function adjustmentAt(sublight: number): Adjustment {
  const { power, hexes } = ADJUSTMENTS.findLast(({ from }) => sublight >= from) ?? SLOWEST;
  return { power, hexes };
}
