/** Where a rule gets its randomness. The same rule runs on the verifiable stream, on entered dice and in tests. */
export interface Dice {
  /** A face from 1 to `sides`. `printedFrom` is the lowest number on a real die of the kind: −1 for a Fate die. */
  roll(sides: number, printedFrom?: number): number;
}

export function rollMany(dice: Dice, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => dice.roll(sides));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
