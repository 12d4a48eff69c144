import type { Outcome } from '../../../src/command/action.js';
import type { GameUi } from '../../../src/command/game-ui.js';
import type { Button, Reply } from '../../../src/command/reply.js';
import type { ClockStep } from '../../../src/rules/core/clock.js';
import type { Due, Game } from '../../../src/rules/core/game.js';
import { ownersAwaited, ownersInPlay, revealSealedOrders, whatIsDue } from '../../../src/rules/core/turn.js';
import { counted, lines, mention } from '../../../src/wording/shared/text.js';
import { clockText, dueLine, turnLines } from '../../../src/wording/shared/turn.js';
import { about } from '../buttons.js';
import { ALL_REMINDERS, cancelButton } from './reminders.js';

const REMINDERS_SHOWN = 3;

function dueButtons(games: readonly GameUi[], game: Game, due: Due): Button[] {
  if (due.type === 'reminder') return about(due.reminder.text, [cancelButton(due.reminder)]);
  return games.flatMap((each) => each.dueButtons?.(game, due) ?? []);
}

function clockButtons(games: readonly GameUi[], game: Game, step: ClockStep, passing: boolean): Button[] {
  const moment = { options: { now: `${game.clock.now}`, step }, thisGame: true };
  const next: Button = { label: `Next ${step}`, action: 'turn step', style: 'primary', ...moment };
  return [
    ...(step === 'impulse' ? [] : [next]),
    ...games.flatMap((each) => each.clockButtons?.(game, step, passing) ?? []),
    ...(ownersInPlay(game).length > 0 ? [{ label: 'Ready', action: 'turn ready', ...moment }] : []),
  ];
}

export function awaitedLine(game: Game): string | false {
  if (game.ready.length === 0) return false;
  const awaited = ownersAwaited(game);
  if (awaited.length > 0) return `Waiting for ${awaited.map(mention).join(', ')}.`;
  return ownersInPlay(game).length > 0 && 'Every owner still in play is ready: press Ready again to move on.';
}

/**
 * The clock, what has just `happened`, and what is pending. `step` is what its Next button takes. A `passing` report
 * is one that the next impulse writes over.
 */
export function turnReport(
  games: readonly GameUi[],
  game: Game,
  step: ClockStep,
  happened: readonly string[],
  passing = false,
): Reply {
  const countdowns = ['reminder', ...games.flatMap((each) => each.countdowns ?? [])];
  const all = whatIsDue(game).filter(({ type }) => !passing || countdowns.includes(type));
  const later = all.filter(({ type }) => type === 'reminder').slice(REMINDERS_SHOWN);
  const due = all.filter((item) => !later.includes(item));
  const more = later.length > 0 && `- and ${counted(later.length, 'other reminder')}`;
  const pending =
    due.length > 0
      ? lines(happened.length > 0 && '**Pending**', ...due.map((item) => `- ${dueLine(games, item)}`), more)
      : !passing && 'Nothing is pending.';
  return {
    text: lines(`**${clockText(game.clock)}**`, ...happened, pending, awaitedLine(game)),
    buttons: [
      ...clockButtons(games, game, step, passing),
      ...due.flatMap((item) => dueButtons(games, game, item)),
      ...(more ? [ALL_REMINDERS] : []),
    ],
  };
}

export function revealAll(games: readonly GameUi[], before: Game, ...notes: string[]): Outcome {
  const { game, events } = revealSealedOrders(before);
  const happened = [...notes, ...turnLines(games, events)];
  return { reply: turnReport(games, game, 'turn', happened), change: { game, line: lines(...happened) } };
}
