import type { Outcome } from '../../src/dispatch/action.js';
import type { Button } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { lines } from '../../src/wording/text.js';

/** A change to the game, with `outcome` as its reply's bold lead and as its line in the journal. */
export function told(game: Game, outcome: string, details: Parameters<typeof lines>, buttons: Button[] = []): Outcome {
  return { reply: { text: lines(`**${outcome}**`, ...details), buttons }, change: { game, line: `${outcome}.` } };
}

/** None while the turn is being played in impulses, which cannot switch to phases. */
export function nextPhaseButtons({ clock }: Game): Button[] {
  const options = { now: `${clock.now}`, step: 'phase' };
  return clock.step === 'impulse'
    ? []
    : [{ label: 'Next phase', style: 'primary', action: 'turn step', options, thisGame: true }];
}
