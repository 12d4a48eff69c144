import type { Button, Reply } from '../../src/dispatch/reply.js';
import { moversOn } from '../../src/rules/aces/impulses.js';
import type { Game } from '../../src/rules/game.js';
import { type ClockStep, IMPULSES, TICKS, ticksIntoTurn } from '../../src/rules/turn/clock.js';
import { type Due, ownersAwaited, ownersInPlay, type Stride, whatIsDue } from '../../src/rules/turn/turn.js';
import { counted, lines, mention } from '../../src/wording/text.js';
import { clockText, dueLine } from '../../src/wording/turn.js';
import { about } from './due-buttons/about.js';
import { acesButtons } from './due-buttons/aces.js';
import { fighterButtons } from './due-buttons/fighters.js';
import { xonButtons } from './due-buttons/xon.js';
import { ALL_REMINDERS, cancelButton } from './remind.js';

const REMINDERS_SHOWN = 3;

function dueButtons(game: Game, due: Due): Button[] {
  if (due.type === 'reminder') return about(due.reminder.text, [cancelButton(due.reminder)]);
  return [acesButtons, xonButtons, fighterButtons].flatMap((buttonsFor) => buttonsFor(game, due));
}

function impulseButtons(game: Game, passing: boolean): Button[] {
  const button = (label: string, stride: Stride): Button => ({
    label,
    action: passing ? 'turn impulse' : 'turn step',
    options: { now: `${game.clock.now}`, step: 'impulse', stride },
    thisGame: true,
  });
  const next = ticksIntoTurn(game.clock.now) / TICKS.impulse + 1;
  const lull = moversOn(game, next).length === 0 && moversOn(game, IMPULSES).length > 0;
  return [
    { ...button('Next impulse', 'one'), style: 'primary' },
    ...(lull ? [button('Next move', 'move')] : []),
    button('Skip to next event', 'event'),
  ];
}

function clockButtons(game: Game, step: ClockStep, passing: boolean): Button[] {
  const moment = { options: { now: `${game.clock.now}`, step }, thisGame: true };
  const next: Button[] =
    step === 'impulse'
      ? impulseButtons(game, passing)
      : [{ label: `Next ${step}`, action: 'turn step', style: 'primary', ...moment }];
  const moving = game.ruleSet !== 'xon' && moversOn(game, IMPULSES).length > 0;
  if (step === 'turn' && moving)
    next.push({
      label: 'Call impulses',
      action: 'turn step',
      ...moment,
      options: { ...moment.options, step: 'impulse' },
    });
  return ownersInPlay(game).length > 0 ? [...next, { label: 'Ready', action: 'turn ready', ...moment }] : next;
}

export function awaitedLine(game: Game): string | false {
  if (game.ready.length === 0) return false;
  const awaited = ownersAwaited(game);
  if (awaited.length > 0) return `Waiting for ${awaited.map(mention).join(', ')}.`;
  return ownersInPlay(game).length > 0 && 'Every owner still in play is ready: press Ready again to move on.';
}

/** A call of impulses repeats only what counts down with them. */
const COUNTING_DOWN: readonly Due['type'][] = ['lockout', 'reminder'];

/**
 * The clock, what has just `happened`, and what is pending. `step` is what its Next button takes. A `passing` report
 * is one that the next impulse writes over.
 */
export function turnReport(game: Game, step: ClockStep, happened: readonly string[], passing = false): Reply {
  const all = whatIsDue(game).filter(({ type }) => !passing || COUNTING_DOWN.includes(type));
  const later = all.filter(({ type }) => type === 'reminder').slice(REMINDERS_SHOWN);
  const due = all.filter((item) => !later.includes(item));
  const more = later.length > 0 && `- and ${counted(later.length, 'other reminder')}`;
  const pending =
    due.length > 0
      ? lines(happened.length > 0 && '**Pending**', ...due.map((item) => `- ${dueLine(item)}`), more)
      : !passing && 'Nothing is pending.';
  return {
    text: lines(`**${clockText(game.clock)}**`, ...happened, pending, awaitedLine(game)),
    buttons: [
      ...clockButtons(game, step, passing),
      ...due.flatMap((item) => dueButtons(game, item)),
      ...(more ? [ALL_REMINDERS] : []),
    ],
  };
}
