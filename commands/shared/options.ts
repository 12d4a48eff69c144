import { integer, type Option, optional, suggestFrom, text } from '../../src/command/options.js';
import type { Game } from '../../src/rules/core/game.js';
import { sidesOf } from '../../src/rules/core/names.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { clockText } from '../../src/wording/shared/turn.js';

export function sideOption(description: string): Option<string | undefined> {
  return optional(text(description, 100, (typed, { game }) => suggestFrom(typed, sidesOf(game))));
}

/** A button for the clock carries the moment, so that two presses do not move it twice. */
export const momentOption = integer('The moment that the button was shown at', 0, Number.MAX_SAFE_INTEGER);

export function requireMoment({ clock }: Game, now: number): void {
  if (clock.now === now) return;
  throw new Refusal(
    `The clock has moved since that button was shown. It is now: ${clockText(clock)}.`,
    '/turn show has fresh buttons.',
  );
}

/** An option that would be ignored is refused instead. Its value is not repeated, as it may be a secret. */
export function refuseUnused<Given extends object>(
  subject: string,
  given: Given,
  used: readonly (keyof Given)[],
  or?: string,
): void {
  const spare = Object.entries(given).find(
    ([name, value]) => value !== undefined && !used.includes(name as keyof Given),
  );
  if (spare)
    throw new Refusal(`${subject} has no use for ${spare[0]}.`, `Leave ${spare[0]} out${or ? `, or ${or}` : ''}.`);
}
