import type { Context, Outcome } from '../../src/dispatch/action.js';
import type { Dice } from '../../src/rules/dice/dice.js';
import type { Played } from '../../src/rules/game.js';
import { type ClockStep, ticksIntoTurn } from '../../src/rules/turn/clock.js';
import { advanceClock, runImpulses, type Stride, type TurnEvent } from '../../src/rules/turn/turn.js';
import { lines } from '../../src/wording/text.js';
import { clockText, turnLines } from '../../src/wording/turn.js';
import { turnReport } from './report.js';

interface Advance {
  step: ClockStep;
  stride?: Stride;
  /** The button pressed was on a message that only calls impulses, and may be written over. */
  inPlace?: boolean;
  notes?: string[];
}

/**
 * Impulses are called in one message. A step that rolls dice, reveals orders or ends the turn is a record worth
 * keeping, so it gets a message of its own, which the next step leaves alone.
 */
export function advance(
  { step, stride = 'one', inPlace = false, notes = [] }: Advance,
  { game: before, dice }: Context,
): Outcome {
  let rolled = false;
  const watched: Dice = {
    roll(sides) {
      rolled = true;
      return dice.roll(sides);
    },
  };
  const { game, events }: Played<TurnEvent> =
    step === 'impulse' ? runImpulses(before, stride, watched) : advanceClock(before, step, watched);
  const passing = step === 'impulse' && !rolled && before.sealed.length === 0 && ticksIntoTurn(game.clock.now) > 0;
  const logged = turnLines(events.filter(({ type }) => type !== 'impulse-call'));
  return {
    reply: turnReport(game, step, [...notes, ...turnLines(events)], passing),
    change: { game, line: lines(`${clockText(game.clock)}.`, ...notes, ...logged) },
    audience: inPlace && passing ? 'update' : 'public',
  };
}
