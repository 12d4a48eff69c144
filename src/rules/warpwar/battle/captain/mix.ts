import { type Dice, sum } from '../../../dice/dice.js';

export interface Scored<T> {
  choice: T;
  /** In hits. */
  score: number;
}

const FACES = 1000;
const LEAST_MARGIN = 0.25;
const MARGIN_SHARE = 0.3;

/** One of the choices that come near the best, the better ones more often, so that an enemy cannot count on any. */
export function mix<T>(choices: readonly Scored<T>[], dice: Dice): Scored<T> {
  const scores = choices.map(({ score }) => score);
  const best = Math.max(...scores);
  const margin = Math.max(LEAST_MARGIN, MARGIN_SHARE * (best - Math.min(...scores)));
  const weights = scores.map((score) => Math.max(0, 1 - (best - score) / margin));
  let left = (sum(weights) * (dice.roll(FACES) - 0.5)) / FACES;
  for (const [place, option] of choices.entries()) {
    left -= weights[place] ?? 0;
    if (left < 0) return option;
  }
  throw new Error('A captain had nothing to choose from');
}
