import { type Clock, type Step, TICKS, ticksIntoTurn, turnAt } from '../rules/turn/clock.js';
import type { Due, TurnEvent } from '../rules/turn/turn.js';
import { lockoutLine, recoveryLine } from './aces.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from './boarding.js';
import { landedLine, openVolleyLine } from './fighters.js';
import { standingTestLine } from './subs.js';
import { mention, plain } from './text.js';

/** A turn opens in phase 1, but before impulse 1. */
export function clockText({ now, step }: Clock): string {
  const done = ticksIntoTurn(now) / TICKS[step];
  const part = { turn: '', phase: `, phase ${done + 1}`, impulse: `, impulse ${done}` }[step];
  return `Turn ${turnAt(now)}${part}`;
}

/** A moment that lies on a boundary of `step`, in the middle of a sentence. */
export function momentText(moment: number, step: Step): string {
  return clockText({ now: moment, step: ticksIntoTurn(moment) === 0 ? 'turn' : step }).toLowerCase();
}

export function dueLine(due: Due): string {
  switch (due.type) {
    case 'lockout':
      return lockoutLine(due);
    case 'boarding':
      return openBoardingLine(due);
    case 'volley':
      return openVolleyLine(due);
    case 'standing-test':
      return standingTestLine(due);
    case 'reminder':
      return `Reminder for ${momentText(due.reminder.at, due.reminder.step)}: ${plain(due.reminder.text)}`;
  }
}

export function turnEventLine(event: TurnEvent): string {
  switch (event.type) {
    case 'recovery':
      return recoveryLine(event);
    case 'fight':
      return fightText(event, undefined);
    case 'cut-short':
      return cutShortLine(event);
    case 'beamed-out':
      return `${departureLine(event.matchup, false)}.`;
    case 'landed':
      return landedLine(event);
    case 'reminded':
      return `**Reminder** from ${mention(event.reminder.user)}: ${plain(event.reminder.text)}`;
  }
}
