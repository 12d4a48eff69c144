import {
  type Action,
  action,
  type Command,
  type Context,
  type Outcome,
  RefusalWith,
} from '../../../src/command/action.js';
import { choice, flag, optional, rolled } from '../../../src/command/options.js';
import type { Notice } from '../../../src/command/reply.js';
import { runYielding } from '../../../src/command/run-yielding.js';
import { type ClockStep, STEPS, ticksIntoTurn } from '../../../src/rules/core/clock.js';
import { isComputer } from '../../../src/rules/core/computer.js';
import type { Game, Played } from '../../../src/rules/core/game.js';
import { runMapClock } from '../../../src/rules/core/map-clock.js';
import { isGmAwaited, playersAwaited } from '../../../src/rules/core/ready.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { advanceClock, hasSealedOrders, runImpulses, STRIDES, type Stride } from '../../../src/rules/core/turn.js';
import type { Dice } from '../../../src/rules/dice/dice.js';
import { mapStepOf } from '../../../src/rules/map/steps.js';
import { needsReminding } from '../../../src/table/people.js';
import { usesGmRights } from '../../../src/table/permissions.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { clockText, turnLines } from '../../../src/wording/shared/turn.js';
import { PLAY_AGAIN, SCENARIO_MENU } from '../../play/buttons.js';
import { momentOption, requireMoment } from '../options.js';
import { withPlayerReady } from './ready.js';
import { remind, reminderButtons } from './reminders.js';
import {
  awaitedLine,
  hurriedNote,
  requireMayAdvance,
  revealAll,
  stepInPlay,
  turnReport,
  usersAwaited,
} from './report.js';

interface Advance {
  step: ClockStep;
  stride?: Stride;
  /** The button pressed was on a message that only calls impulses, and may be written over. */
  inPlace?: boolean;
  /** Everyone pressed Ready. */
  ready?: boolean;
}

async function play(game: Game, step: ClockStep, stride: Stride, dice: Dice): Promise<Played> {
  const onMap = mapStepOf(game);
  if (!onMap) return step === 'impulse' ? runImpulses(game, stride, dice) : advanceClock(game, step, dice);
  if (step === 'turn') return runYielding(runMapClock(game, onMap, 'turn', dice));
  return stride === 'one' ? advanceClock(game, step, dice) : runYielding(runMapClock(game, step, 'stop', dice));
}

/** On a map, the clock runs to its next stop unless a step is asked for. */
function usualAdvance(game: Game, step: ClockStep): Advance {
  const onMap = mapStepOf(game);
  return onMap ? { step: onMap, stride: 'event' } : { step: stepInPlay(game, step) };
}

/**
 * Impulses are called in one message. A step that rolls dice, reveals orders or ends the turn is a record worth
 * keeping, so it gets a message of its own, which the next step leaves alone.
 */
async function advance(
  { step, stride = 'one', inPlace = false, ready = false }: Advance,
  context: Context,
): Promise<Outcome> {
  const { game: before, games, dice } = context;
  const onMap = mapStepOf(before) !== undefined;
  let rolled = false;
  const watched: Dice = {
    roll(sides) {
      rolled = true;
      return dice.roll(sides);
    },
  };
  const moved = await play(before, step, stride, watched);
  const { game, events: answered } = await context.playComputers(moved.game);
  const events = [...moved.events, ...answered];
  // An edit pings nobody.
  const pings = ready || events.some(({ type }) => type === 'reminded');
  const passing =
    step === 'impulse' && !onMap && !rolled && !pings && !hasSealedOrders(before) && ticksIntoTurn(game.clock.now) > 0;
  const logged = turnLines(
    games,
    events.filter(({ type }) => type !== 'impulse-call'),
  );
  const opens = ticksIntoTurn(before.clock.now) === 0;
  const footnote = ready || (passing && !opens) ? undefined : hurriedNote(context, playersAwaited(before));
  return {
    reply: { ...turnReport(context, game, step, { before, events, passing }), footnote },
    change: { game, line: lines(`${clockText(game.clock)}.`, ready && 'Everyone was ready.', ...logged) },
    audience: inPlace && passing ? 'update' : 'public',
  };
}

const step = choice(
  'How far to move the clock; by default to the next stop on a map, or the step under way, or a turn',
  STEPS,
);
const pressed = { now: momentOption, step };

const next = action({
  name: 'turn next',
  description: 'Move the clock on, and roll whatever falls due',
  options: { step: optional(step), rolled },
  examples: ['/turn next', '/turn next step:phase', '/turn next step:impulse'],
  notes:
    'A turn is played in 3 phases or 32 impulses, never both, and `step:turn` runs whatever remains of it. The clock also moves when every owner presses Ready, and a GM too while an unclaimed ship is in play.',
  movesClock: true,
  run({ step }, context) {
    requireMayAdvance(context, 'advance the turn');
    return advance(step ? { step } : usualAdvance(context.game, context.game.clock.step), context);
  },
});

const show = action({
  name: 'turn show',
  description: 'Show the clock and what is pending',
  options: {},
  examples: ['/turn show'],
  run: (_, context) => ({ reply: turnReport(context, context.game, context.game.clock.step) }),
});

function pressNext(name: string, inPlace: boolean): Action {
  return action({
    name,
    description: 'Move the clock on',
    options: { ...pressed, stride: optional(choice('How far to take the impulses', STRIDES)) },
    audience: inPlace ? 'update' : 'public',
    movesClock: true,
    run({ now, step, stride }, context) {
      requireMayAdvance(context, 'advance the turn');
      requireMoment(context.game, now);
      return advance({ step, stride, inPlace }, context);
    },
  });
}

/** Every person is ready, so the computers finish the step and the clock moves on. */
async function leaveToComputers(before: Game, step: ClockStep, context: Context): Promise<Outcome> {
  const { game, events } = await context.playComputers(before);
  return {
    reply: turnReport(context, game, step, { before, events }),
    change: { game, line: lines(`${mention(context.player.id)} is ready.`, ...turnLines(context.games, events)) },
    audience: 'public',
  };
}

export const pressReady = action({
  name: 'turn ready',
  description: 'Say that you are done, and move the clock on if everyone is',
  options: { ...pressed, stop: optional(flag('Stop after one impulse')) },
  audience: 'private',
  async run({ now, step, stop }, context) {
    const { game: before, gms, player, tableReader } = context;
    if (before.scenario?.verdict)
      throw new RefusalWith(new Refusal('This game is over.', '/play starts another.'), [PLAY_AGAIN, SCENARIO_MENU]);
    requireMoment(before, now);
    const game = { ...withPlayerReady(before, player), ...(stop && { stopAsked: true }) };
    const counts =
      (stop && !before.stopAsked) ||
      playersAwaited(before).includes(player.id) ||
      (player.gm && isGmAwaited(before) && usesGmRights(player));
    // This comes before the check for a second press, since the last owner awaited may have lost their ships.
    if (playersAwaited(game).length === 0 && !isGmAwaited(game))
      return hasSealedOrders(game)
        ? revealAll(context)
        : advance({ ...usualAdvance(game, step), ready: true }, { ...context, game });

    if (playersAwaited(game).every(isComputer) && !isGmAwaited(game)) return leaveToComputers(game, step, context);

    const away = usersAwaited(game, gms).filter((user) => needsReminding(tableReader.people, user, context.now));
    if (!counts && away.length === 0) throw new Refusal('You are ready already.', '/turn show says who is not.');
    const handedOn = context.games.map((each) => each.readyNotice?.(before, game)).find(Boolean);
    const warning = context.games.map((each) => each.readyWarning?.(game, player.id)).find(Boolean);
    const ping: Notice = {
      text: `**${clockText(game.clock)}** waits for ${away.map(mention).join(', ')}.`,
      buttons: [
        { label: 'Ready', style: 'primary', action: 'turn ready', options: { now: `${now}`, step }, thisGame: true },
      ],
      pings: away,
    };
    return {
      reply: { ...warning, text: lines('**You are ready**', warning?.text, awaitedLine(game, gms)) },
      change: { game: counts ? game : undefined, line: `${mention(player.id)} is ready.` },
      notices: handedOn ? [handedOn] : away.length > 0 ? [ping] : [],
    };
  },
});

export const turn: Command = {
  name: 'turn',
  description: "The game's clock",
  actions: [next, show, remind],
  buttons: [pressNext('turn step', false), pressNext('turn impulse', true), pressReady, ...reminderButtons],
};
