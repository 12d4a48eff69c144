import type { Game } from '../rules/game.js';
import { lines } from '../wording/text.js';
import type { Outcome } from './action.js';
import type { Button } from './reply.js';

/** A change to the game, with `outcome` as its reply's bold lead and as its line in the journal. */
export function buildOutcome(
  game: Game,
  outcome: string,
  details: Parameters<typeof lines> = [],
  buttons: Button[] = [],
): Outcome {
  return { reply: { text: lines(`**${outcome}**`, ...details), buttons }, change: { game, line: `${outcome}.` } };
}
