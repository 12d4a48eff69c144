import { type Action, action, type Command } from '../../src/dispatch/action.js';
import { choice, optional, rolled } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { STEPS } from '../../src/rules/turn/clock.js';
import { ownersAwaited, ownersInPlay, STRIDES } from '../../src/rules/turn/turn.js';
import { requireAllowed } from '../../src/table/permissions.js';
import { lines, mention } from '../../src/wording/text.js';
import { revealAll } from '../speed/index.js';
import { advance } from './advance.js';
import { momentOption, requireMoment } from './moment.js';
import { remind, reminderButtons } from './remind.js';
import { awaitedLine, turnReport } from './report.js';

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
  run: (_, { game }) => ({ reply: turnReport(game, game.clock.step, []) }),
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
      return game.sealed.length > 0 ? revealAll(game, allReady) : advance({ step, notes: [allReady] }, context);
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
