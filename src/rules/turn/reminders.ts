import { type Game, type Played, REMINDER_LENGTH, type Reminder } from '../game.js';
import { parseProse } from '../ships/names.js';
import { type ClockStep, nextBoundary, TICKS } from './clock.js';

export interface PendingReminder {
  type: 'reminder';
  reminder: Reminder;
}

export interface Reminded {
  type: 'reminded';
  reminder: Reminder;
}

/** It falls due when the clock has made `steps` more steps. They are kept in the order that they fall due. */
export function addReminder(
  game: Game,
  steps: number,
  step: ClockStep,
  details: Pick<Reminder, 'id' | 'user' | 'text'>,
): { game: Game; reminder: Reminder } {
  const at = nextBoundary(game.clock.now, step) + (steps - 1) * TICKS[step];
  const reminder = { ...details, text: parseProse(details.text, 'reminder', REMINDER_LENGTH), at, step };
  return { game: { ...game, reminders: [...game.reminders, reminder].sort((a, b) => a.at - b.at) }, reminder };
}

export function remindersDue({ reminders }: Game): PendingReminder[] {
  return reminders.map((reminder) => ({ type: 'reminder', reminder }));
}

export function advanceReminders(game: Game, to: number): Played<Reminded> {
  return {
    game: { ...game, reminders: game.reminders.filter(({ at }) => at > to) },
    events: game.reminders.filter(({ at }) => at <= to).map((reminder) => ({ type: 'reminded', reminder })),
  };
}
