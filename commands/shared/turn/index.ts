import { type Action, action, type Command, type Context, type Outcome } from '../../../src/command/action.js';
import { choice, optional, rolled } from '../../../src/command/options.js';
import { type ClockStep, STEPS, ticksIntoTurn } from '../../../src/rules/core/clock.js';
import type { Played, TurnEvent } from '../../../src/rules/core/game.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import {
  advanceClock,
  hasSealedOrders,
  ownersAwaited,
  ownersInPlay,
  runImpulses,
  STRIDES,
  type Stride,
} from '../../../src/rules/core/turn.js';
import type { Dice } from '../../../src/rules/dice/dice.js';
import { requireAllowed } from '../../../src/table/permissions.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { clockText, turnLines } from '../../../src/wording/shared/turn.js';
import { momentOption, requireMoment } from '../options.js';
import { remind, reminderButtons } from './reminders.js';
import { awaitedLine, revealAll, turnReport } from './report.js';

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
function advance(
  { step, stride = 'one', inPlace = false, notes = [] }: Advance,
  { game: before, games, dice }: Context,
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
  const passing = step === 'impulse' && !rolled && !hasSealedOrders(before) && ticksIntoTurn(game.clock.now) > 0;
  const logged = turnLines(
    games,
    events.filter(({ type }) => type !== 'impulse-call'),
  );
  return {
    reply: turnReport(games, game, step, [...notes, ...turnLines(games, events)], passing),
    change: { game, line: lines(`${clockText(game.clock)}.`, ...notes, ...logged) },
    audience: inPlace && passing ? 'update' : 'public',
  };
}

const step = choice('How far to move the clock; by default the step under way, or else a turn', STEPS);
const pressed = { now: momentOption, step };

const next = action({
  name: 'turn next',
  description: 'Move the clock on, and roll whatever falls due',
  options: { step: optional(step), rolled },
  examples: ['/turn next', '/turn next step:phase', '/turn next step:impulse'],
  notes:
    'A turn is played in 3 phases or 32 impulses, never both, and `step:turn` runs whatever remains of it. The clock also moves when every owner presses Ready.',
  run({ step }, context) {
    requireAllowed(context.game, context.player, 'advance', 'advance the turn');
    return advance({ step: step ?? context.game.clock.step }, context);
  },
});

const show = action({
  name: 'turn show',
  description: 'Show the clock and what is pending',
  options: {},
  examples: ['/turn show'],
  run: (_, { game, games }) => ({ reply: turnReport(games, game, game.clock.step, []) }),
});

function pressNext(name: string, inPlace: boolean): Action {
  return action({
    name,
    description: 'Move the clock on',
    options: { ...pressed, stride: optional(choice('How far to take the impulses', STRIDES)) },
    audience: inPlace ? 'update' : 'public',
    run({ now, step, stride }, context) {
      requireAllowed(context.game, context.player, 'advance', 'advance the turn');
      requireMoment(context.game, now);
      return advance({ step, stride, inPlace }, context);
    },
  });
}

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
    const allReady = 'Every owner was ready.';
    if (ownersAwaited(game).length === 0) {
      return hasSealedOrders(game)
        ? revealAll(context.games, game, allReady)
        : advance({ step, notes: [allReady] }, context);
    }
    if (before.ready.includes(player.id)) throw new Refusal('You are ready already.', '/turn show says who is not.');
    const line = `${mention(player.id)} is ready`;
    return { reply: { text: lines(`**${line}**`, awaitedLine(game)) }, change: { game, line: `${line}.` } };
  },
});

export const turn: Command = {
  name: 'turn',
  description: "The game's clock",
  actions: [next, show, remind],
  buttons: [pressNext('turn step', false), pressNext('turn impulse', true), pressReady, ...reminderButtons],
};
