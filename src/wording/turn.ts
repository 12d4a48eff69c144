import { type Clock, type Step, TICKS, ticksIntoTurn, turnAt } from '../rules/turn/clock.js';
import type { Due, TurnEvent } from '../rules/turn/turn.js';
import { lockoutLine, recoveryLine } from './aces.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from './boarding.js';
import { landedLine, openVolleyLine } from './fighters.js';
import { revealedLine, sealedLine } from './helm.js';
import { callText, milestoneLine, skippedLine } from './impulses.js';
import { openLinkLine, releaseDetail, releaseOutcome } from './links.js';
import { standingTestLine } from './subs.js';
import { lines, mention, plain } from './text.js';
import { checkLine, endOfTurnLine, rollsSummary } from './turn-checks.js';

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
    case 'sealed':
      return sealedLine(due);
    case 'link':
      return openLinkLine(due);
    case 'engines-due':
    case 'breakdown-due':
    case 'reading-matters':
      return checkLine(due);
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
    case 'revealed':
      return revealedLine(event);
    case 'impulse-call':
      return callText(event);
    case 'new-leg':
    case 'interference-over':
      return milestoneLine(event);
    case 'released':
      return lines(`${releaseOutcome(event)}.`, releaseDetail(event));
    case 'engines-rolled':
    case 'breakdown-rolled':
    case 'reading-matters':
    case 'doubling-paid':
    case 'new-speed':
      return endOfTurnLine(event);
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

/** A step's events in order. Of several impulses only the last is called in full. */
export function turnLines(events: readonly TurnEvent[]): string[] {
  const skipped = events.filter((event) => event.type === 'impulse-call').slice(0, -1);
  const rolls = events.filter((event) => event.type === 'engines-rolled' || event.type === 'breakdown-rolled');
  const heading = events[0]?.type === 'revealed' && 'The speed orders are revealed:';
  const told = events.slice(skipped.length).map(turnEventLine);
  return [rollsSummary(rolls), skippedLine(skipped), heading, ...told].flatMap((line) => line || []);
}
