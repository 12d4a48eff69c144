/** Where a rule gets its randomness. The same rule runs on the verifiable stream, on entered dice and in tests. */
export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

export function rollMany(dice: Dice, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => dice.roll(sides));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
