import { z } from 'zod';
import { FACINGS, hexAhead, hexDistance, type MapHex } from '../core/hex.js';

/** Column × 100 + row, both from 1, so that it prints as on the map. Even columns sit half a hex lower. */
export const hexSchema = z.int().min(101).max(9999);
export type Hex = z.infer<typeof hexSchema>;

export const gridSchema = z.strictObject({ columns: z.int().min(1).max(99), rows: z.int().min(1).max(99) });
export type Grid = z.infer<typeof gridSchema>;

export function hexAt(column: number, row: number): Hex {
  return column * 100 + row;
}

export function columnOf(hex: Hex): number {
  return Math.floor(hex / 100);
}

export function rowOf(hex: Hex): number {
  return hex % 100;
}

export function formatHex(hex: Hex): string {
  return String(hex).padStart(4, '0');
}

export function onGrid({ columns, rows }: Grid, hex: Hex): boolean {
  return columnOf(hex) >= 1 && columnOf(hex) <= columns && rowOf(hex) >= 1 && rowOf(hex) <= rows;
}

/** In order of their numbers, which is the order of `placeOf`. */
export function hexesOf({ columns, rows }: Grid): Hex[] {
  return Array.from({ length: columns * rows }, (_, place) => hexAt(Math.floor(place / rows) + 1, (place % rows) + 1));
}

/** A hex's index in anything that holds one item for each hex. */
export function placeOf({ rows }: Grid, hex: Hex): number {
  return (columnOf(hex) - 1) * rows + rowOf(hex) - 1;
}

function unpacked(hex: Hex): MapHex {
  return { column: columnOf(hex), row: rowOf(hex) };
}

/** What to add to a hex's number to get each neighbour's. It is the same for every odd column, and every even one. */
function stepsAround(hex: Hex): number[] {
  const around = FACINGS.map((facing) => hexAhead(unpacked(hex), facing));
  return around.map(({ column, row }) => hexAt(column, row) - hex).sort((a, b) => a - b);
}

const AROUND_ODD = stepsAround(hexAt(3, 3));
const AROUND_EVEN = stepsAround(hexAt(2, 3));

/** In order of their numbers. */
export function neighbours(grid: Grid, hex: Hex): Hex[] {
  const around = columnOf(hex) % 2 === 0 ? AROUND_EVEN : AROUND_ODD;
  return around.map((step) => hex + step).filter((next) => onGrid(grid, next));
}

export function distance(from: Hex, to: Hex): number {
  return hexDistance(unpacked(from), unpacked(to));
}

/** Sorts things by the numbers of their hexes. */
export function byHex(one: { hex: Hex }, other: { hex: Hex }): number {
  return one.hex - other.hex;
}
