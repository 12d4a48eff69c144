import { Refusal } from '../../core/refusal.js';

/** Steps of work for one expression, a step being about one multiply-and-add. `npm run bench` checks the size. */
export const FULL_BUDGET = 12_000_000;

/** What other work costs, in steps. */
export const COST = { array: 400, part: 50, face: 90, ratio: 250 };

/** Counts work before it is done, so that what is refused does not depend on the machine or its load. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    throw new Refusal(
      'That expression has too many outcomes to work out exactly, and odds here are never estimated.',
      'Use fewer dice or sides. /roll can still roll it.',
    );
  }
}
