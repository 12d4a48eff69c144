import { integer } from '../../src/dispatch/options.js';
import type { Game } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { clockText } from '../../src/wording/turn.js';

/** A button for the clock carries the moment, so that two presses do not move it twice. */
export const momentOption = integer('The moment that the button was shown at', 0, Number.MAX_SAFE_INTEGER);

export function requireMoment({ clock }: Game, now: number): void {
  if (clock.now === now) return;
  throw new Refusal(
    `The clock has moved since that button was shown. It is now: ${clockText(clock)}.`,
    '/turn show has fresh buttons.',
  );
}
