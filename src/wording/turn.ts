import { type Clock, type ClockStep, TICKS, ticksIntoTurn, turnAt } from '../rules/turn/clock.js';
import type { Due, TurnEvent } from '../rules/turn/turn.js';
import { skippedLine } from './impulses.js';
import { mention, plain } from './text.js';
import { rollsSummary } from './turn-checks.js';
import { ACES_DUE_LINES, ACES_EVENT_LINES } from './turn-lines/aces.js';
import { type ByType, byType } from './turn-lines/by-type.js';
import { FIGHTER_DUE_LINES, FIGHTER_EVENT_LINES } from './turn-lines/fighters.js';
import { SUB_DUE_LINES } from './turn-lines/subs.js';
import { XON_DUE_LINES, XON_EVENT_LINES } from './turn-lines/xon.js';

/** A turn opens in phase 1, but before impulse 1. */
export function clockText({ now, step }: Clock): string {
  const done = ticksIntoTurn(now) / TICKS[step];
  const part = { turn: '', phase: `, phase ${done + 1}`, impulse: `, impulse ${done}` }[step];
  return `Turn ${turnAt(now)}${part}`;
}

/** A moment that lies on a boundary of `step`, in the middle of a sentence. */
export function momentText(moment: number, step: ClockStep): string {
  return clockText({ now: moment, step: ticksIntoTurn(moment) === 0 ? 'turn' : step }).toLowerCase();
}

const DUE_LINES: ByType<Due> = {
  ...ACES_DUE_LINES,
  ...XON_DUE_LINES,
  ...FIGHTER_DUE_LINES,
  ...SUB_DUE_LINES,
  reminder: ({ reminder }) => `Reminder for ${momentText(reminder.at, reminder.step)}: ${plain(reminder.text)}`,
};

const EVENT_LINES: ByType<TurnEvent> = {
  ...ACES_EVENT_LINES,
  ...XON_EVENT_LINES,
  ...FIGHTER_EVENT_LINES,
  reminded: ({ reminder }) => `**Reminder** from ${mention(reminder.user)}: ${plain(reminder.text)}`,
};

export function dueLine(due: Due): string {
  return byType(DUE_LINES, due);
}

export function turnEventLine(event: TurnEvent): string {
  return byType(EVENT_LINES, event);
}

/** A step's events in order. Of several impulses only the last is called in full. */
export function turnLines(events: readonly TurnEvent[]): string[] {
  const skipped = events.filter((event) => event.type === 'impulse-call').slice(0, -1);
  const rolls = events.filter((event) => event.type === 'engines-rolled' || event.type === 'breakdown-rolled');
  const heading = events[0]?.type === 'revealed' && 'The speed orders are revealed:';
  const told = events.slice(skipped.length).map(turnEventLine);
  return [rollsSummary(rolls), skippedLine(skipped), heading, ...told].flatMap((line) => line || []);
}
