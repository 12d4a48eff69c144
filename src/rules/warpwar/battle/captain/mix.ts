import { type Dice, sum } from '../../../dice/dice.js';

export interface Scored<T> {
  choice: T;
  /** In hits. */
  score: number;
}

const FACES = 1000;
const LEAST_MARGIN = 0.3;
/** Of the gap between the best choice and the worst. */
const MARGIN_SHARE = 0.25;
const FEWEST_IN_PLAY = 3;

/** From 1 for the best down to 0 at a margin behind it, which reaches at least to `floor`. */
function weightsOf(scores: readonly number[], floor = Number.POSITIVE_INFINITY): number[] {
  const best = Math.max(...scores);
  const margin = Math.max(LEAST_MARGIN, MARGIN_SHARE * (best - Math.min(...scores)), best - floor);
  return scores.map((score) => Math.max(0, 1 - (best - score) / margin));
}

function draw<T>(choices: readonly T[], weights: readonly number[], dice: Dice): T {
  let left = (sum(weights) * (dice.roll(FACES) - 0.5)) / FACES;
  for (const [place, choice] of choices.entries()) {
    left -= weights[place] ?? 0;
    if (left < 0) return choice;
  }
  throw new Error('A captain had nothing to choose from');
}

/** One of the choices that come near the best, the better ones more often. */
export function mix<T>(choices: readonly Scored<T>[], dice: Dice): Scored<T> {
  return draw(choices, weightsOf(choices.map(({ score }) => score)), dice);
}

/** As `mix`, but the runners-up stay in play however far behind, and together come up as often as the best. */
export function mixWidely<T>(choices: readonly Scored<T>[], dice: Dice): Scored<T> {
  const scores = choices.map(({ score }) => score);
  const weights = weightsOf(scores, scores.toSorted((a, b) => b - a)[FEWEST_IN_PLAY] ?? Math.min(...scores));
  const runnersUp = sum(weights) - 1;
  return draw(choices, runnersUp > 0 ? weights.map((weight) => Math.min(weight, runnersUp)) : weights, dice);
}
