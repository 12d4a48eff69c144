import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';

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

export interface Die {
  sides: number;
  face: number;
}

/** Entered faces that do not fit the roll. */
export class WrongFaces extends Refusal {}

/** Reads `3,4,6` or `3 4 6`. Percentile dice show 100 as `00`. */
export function parseFaces(text: string): number[] {
  const words = asciiSigns(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const wrong = words.find((word) => !/^[+-]?\d{1,5}$/.test(word));
  if (wrong !== undefined || words.length === 0) {
    throw new Refusal(`${quote(wrong ?? text)} is not a die face.`, 'Give the faces in order, such as rolled:3,4,6.');
  }
  return words.map((word) => (word === '00' ? 100 : Number(word)));
}

/** Hands out a user's real dice in order, then falls back on `source` for any still needed. */
export class EnteredDice implements Dice {
  readonly used: Die[] = [];
  readonly #faces: readonly number[];
  readonly #source: Dice;

  constructor(faces: readonly number[], source: Dice) {
    this.#faces = faces;
    this.#source = source;
  }

  get left(): number {
    return this.#faces.length - this.used.length;
  }

  roll(sides: number, printedFrom = 1): number {
    const face = this.#faces[this.used.length];
    if (face === undefined) return this.#source.roll(sides);
    const highest = printedFrom + sides - 1;
    if (face < printedFrom || face > highest) {
      throw new WrongFaces(
        `Entered die ${this.used.length + 1} is a d${printedFrom === 1 ? sides : 'F'}, which cannot show ${face}.`,
        `Give a face from ${printedFrom} to ${highest} there. Dice are used in the order that the rule draws them.`,
      );
    }
    this.used.push({ sides, face });
    return face - printedFrom + 1;
  }

  /** Refuses faces that the action had no use for. */
  finish(): void {
    if (this.left === 0) return;
    const { length } = this.used;
    throw new WrongFaces(
      `This uses ${length === 1 ? '1 die' : `${length} dice`}, and you entered ${this.#faces.length}.`,
      length === 0 ? 'Leave rolled out.' : `Take the spare ${quote(this.#faces.slice(length).join(','))} off the end.`,
    );
  }
}
