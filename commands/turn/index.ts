import { action, type Command, type Context, type Outcome } from '../../src/dispatch/action.js';
import { choice, integer, optional, rolled } from '../../src/dispatch/options.js';
import type { Game } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { STEPS, type Step } from '../../src/rules/turn/clock.js';
import { advanceClock, ownersAwaited, ownersInPlay } from '../../src/rules/turn/turn.js';
import { requireAllowed } from '../../src/table/permissions.js';
import { lines, mention } from '../../src/wording/text.js';
import { clockText, turnEventLine } from '../../src/wording/turn.js';
import { cancelReminder, remind } from './remind.js';
import { awaitedLine, turnReport } from './report.js';

const step = choice('How far to move the clock; by default the step under way, or else a turn', STEPS);
const pressed = { now: integer('The moment that the button was shown at', 0, Number.MAX_SAFE_INTEGER), step };

function advance(by: Step, { game: before, dice }: Context, ...notes: string[]): Outcome {
  const { game, events } = advanceClock(before, by, dice);
  const happened = [...notes, ...events.map(turnEventLine)];
  return {
    reply: turnReport(game, by, happened),
    change: { game, line: lines(`${clockText(game.clock)}.`, ...happened) },
  };
}

function requireMoment({ clock }: Game, now: number): void {
  if (clock.now !== now)
    throw new Refusal(
      `The clock has moved since that button was shown. It is now: ${clockText(clock)}.`,
      '/turn show has fresh buttons.',
    );
}

const next = action({
  name: 'turn next',
  description: 'Move the clock on, and roll whatever falls due',
  options: { step: optional(step), rolled },
  examples: ['/turn next', '/turn next step:phase'],
  notes:
    'A turn is played in 3 phases or 32 impulses, never both, and `step:turn` runs whatever remains of it. The clock also moves when every owner presses Ready.',
  run({ step }, context) {
    requireAllowed(context.game, context.player, 'advance', 'advance the turn');
    return advance(step ?? context.game.clock.step, context);
  },
});

const show = action({
  name: 'turn show',
  description: 'Show the clock and what is pending',
  options: {},
  examples: ['/turn show'],
  run: (_, { game }) => ({ reply: turnReport(game, game.clock.step, []) }),
});

const pressNext = action({
  name: 'turn step',
  description: 'Move the clock on',
  options: pressed,
  run({ now, step }, context) {
    requireAllowed(context.game, context.player, 'advance', 'advance the turn');
    requireMoment(context.game, now);
    return advance(step, context);
  },
});

const pressReady = action({
  name: 'turn ready',
  description: 'Say that you are done, and move the clock on if everyone is',
  options: pressed,
  run({ now, step }, context) {
    const { game: before, player } = context;
    requireMoment(before, now);
    if (!ownersInPlay(before).includes(player.id))
      throw new Refusal(
        'Only the owners of ships in play press Ready.',
        'Add a ship, or press Claim on an unclaimed one.',
      );
    const game = { ...before, ready: [...before.ready, player.id] };
    // This comes before the check for a second press, since the last owner awaited may have lost their ships.
    if (ownersAwaited(game).length === 0) return advance(step, context, 'Every owner was ready.');
    if (before.ready.includes(player.id)) throw new Refusal('You are ready already.', '/turn show says who is not.');
    const line = `${mention(player.id)} is ready`;
    return { reply: { text: lines(`**${line}**`, awaitedLine(game)) }, change: { game, line: `${line}.` } };
  },
});

export const turn: Command = {
  name: 'turn',
  description: "The game's clock",
  actions: [next, show, remind],
  buttons: [pressNext, pressReady, cancelReminder],
};
