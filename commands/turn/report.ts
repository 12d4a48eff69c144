import type { Button, Reply } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { type Due, ownersAwaited, ownersInPlay, whatIsDue } from '../../src/rules/turn/turn.js';
import { lines, mention } from '../../src/wording/text.js';
import { clockText, dueLine } from '../../src/wording/turn.js';
import { volleyButtons } from '../attack/volley.js';
import { boardingButtons } from '../board/buttons.js';
import { cancelButton } from './remind.js';

/** Several items may share one message, so each button says what it is about. */
function dueButtons(game: Game, due: Due): Button[] {
  const about = (name: string, buttons: Button[]): Button[] =>
    buttons.map((button) => ({ ...button, label: `${button.label}: ${name}` }));
  if (due.type === 'boarding') return about(due.matchup.defender.name, boardingButtons(game, due.matchup.boarding.id));
  if (due.type === 'reminder') return about(due.reminder.text, [cancelButton(due.reminder)]);
  return due.type === 'volley' ? about(due.target.name, volleyButtons(due)) : [];
}

/** Each carries the moment, so that two presses do not move the clock twice. */
function clockButtons(game: Game, step: string): Button[] {
  const moment = { options: { now: `${game.clock.now}`, step }, thisGame: true };
  const next = { label: `Next ${step}`, action: 'turn step', style: 'primary', ...moment } as const;
  return ownersInPlay(game).length > 0 ? [next, { label: 'Ready', action: 'turn ready', ...moment }] : [next];
}

export function awaitedLine(game: Game): string | false {
  if (game.ready.length === 0) return false;
  const awaited = ownersAwaited(game);
  if (awaited.length > 0) return `Waiting for ${awaited.map(mention).join(', ')}.`;
  return ownersInPlay(game).length > 0 && 'Every owner still in play is ready: press Ready again to move on.';
}

/** The clock, what has just `happened`, and what is pending. `step` is what its Next button takes. */
export function turnReport(game: Game, step: string, happened: readonly string[]): Reply {
  const due = whatIsDue(game);
  const pending =
    due.length > 0
      ? lines(happened.length > 0 && '**Pending**', ...due.map((item) => `- ${dueLine(item)}`))
      : 'Nothing is pending.';
  return {
    text: lines(`**${clockText(game.clock)}**`, ...happened, pending, awaitedLine(game)),
    buttons: [...clockButtons(game, step), ...due.flatMap((item) => dueButtons(game, item))],
  };
}
