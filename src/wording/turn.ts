import { type Clock, TICKS, ticksIntoTurn, turnAt } from '../rules/turn/clock.js';
import type { Due, TurnEvent } from '../rules/turn/turn.js';
import { lockoutLine, recoveryLine } from './aces.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from './boarding.js';
import { landedLine, openVolleyLine } from './fighters.js';
import { standingTestLine } from './subs.js';

/** A turn opens in phase 1, but before impulse 1. */
export function clockText({ now, step }: Clock): string {
  const done = ticksIntoTurn(now) / TICKS[step];
  const part = { turn: '', phase: `, phase ${done + 1}`, impulse: `, impulse ${done}` }[step];
  return `Turn ${turnAt(now)}${part}`;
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
  }
}
