import type { Combiner, Mapper, Ratio } from '../arithmetic.js';

/** Takes out the rounding that would let `1/49*49` fall just short of 1. Halves matter to `round`. */
function snapped(value: number): number {
  const half = Math.round(2 * value) / 2;
  return Math.abs(value - half) <= 4 * Number.EPSILON * Math.abs(half) ? half : value;
}

/** Arithmetic for extremes too unlikely to list, which can be too large to keep as exact ratios. */
export const ROUGHLY: Record<Combiner, (a: number, b: number) => number> & Record<Mapper, (a: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  min: Math.min,
  max: Math.max,
  floor: (a) => Math.floor(snapped(a)),
  ceil: (a) => Math.ceil(snapped(a)),
  round: (a) => Math.round(snapped(a)),
  abs: Math.abs,
  negate: (a) => -a,
};

/**
 * Whether zero lies among the values too unlikely to list, as in `100d6-120`. It is then taken to be possible, which
 * can make a range too wide but never makes an uncertain total certain.
 */
export function hidesZero(entries: readonly { value: Ratio }[], tails: readonly number[]): boolean {
  return tails.some((tail) => tail === 0 || entries.every(({ value }) => value.over * tail < 0));
}
