import type { GameUi } from '../../command/game-ui.js';
import { type Clock, type ClockStep, impulseAt, TICKS, ticksIntoTurn, turnAt } from '../../rules/core/clock.js';
import type { Due, TurnEvent } from '../../rules/core/game.js';
import { MAP_EVENT_LINES } from '../map/events.js';
import { verdictLine } from '../play/verdict.js';
import { type ByType, mention, plain } from './text.js';

function lineFor<Item extends { type: string }>(tables: (Partial<ByType<Item>> | undefined)[], item: Item): string {
  const line = tables.map((table) => table?.[item.type as Item['type']]).find(Boolean);
  if (!line) throw new Error(`no game has a line for ${item.type}`);
  return line(item);
}

/** A turn opens in phase 1, but before impulse 1. */
export function clockText({ now, step }: Clock): string {
  const part = {
    turn: '',
    phase: `, phase ${ticksIntoTurn(now) / TICKS.phase + 1}`,
    impulse: `, impulse ${impulseAt(now)}`,
  }[step];
  return `Turn ${turnAt(now)}${part}`;
}

/** A moment that lies on a boundary of `step`, in the middle of a sentence. */
export function momentText(moment: number, step: ClockStep): string {
  if (step === 'impulse') return clockText({ now: moment - 1, step }).toLowerCase();
  return clockText({ now: moment, step: ticksIntoTurn(moment) === 0 ? 'turn' : step }).toLowerCase();
}

export function dueLine(games: readonly GameUi[], due: Due): string {
  if (due.type === 'reminder')
    return `Reminder for ${momentText(due.reminder.at, due.reminder.step)}: ${plain(due.reminder.text)}`;
  const tables = games.map(({ dueLines }) => dueLines);
  return lineFor<Due>(tables, due);
}

function stepHeading({ now, step }: Clock): string {
  if (step === 'phase') return `In phase ${ticksIntoTurn(now) / TICKS.phase + 1}:`;
  return ticksIntoTurn(now) === 0 ? 'As the turn ends:' : `On impulse ${impulseAt(now)}:`;
}

export function turnEventLine(games: readonly GameUi[], event: TurnEvent): string {
  if (event.type === 'step') return stepHeading(event.clock);
  if (event.type === 'scenario-over') return verdictLine(event);
  if (event.type === 'reminded')
    return `**Reminder** from ${mention(event.reminder.user)}: ${plain(event.reminder.text)}`;
  const tables = [MAP_EVENT_LINES, ...games.map(({ eventLines }) => eventLines)];
  return lineFor<TurnEvent>(tables, event);
}

/** A step's events in order, under any summary that a game makes of them. */
export function turnLines(games: readonly GameUi[], events: readonly TurnEvent[]): string[] {
  const summaries = games.flatMap(({ summarise }) => summarise?.(events) ?? []);
  const covered = new Set(summaries.flatMap(({ covers }) => covers));
  const rest = events.filter((event) => !covered.has(event)).map((event) => turnEventLine(games, event));
  return [...summaries.flatMap((summary) => summary.lines), ...rest].flatMap((line) => line || []);
}

export function splitEndings(
  games: readonly GameUi[],
  events: readonly TurnEvent[],
): Record<'endings' | 'rest', TurnEvent[]> {
  const endings = events.filter(
    ({ type }) =>
      type === 'battle-over' || type === 'scenario-over' || games.some((game) => game.endings?.includes(type)),
  );
  return { endings, rest: events.filter((event) => !endings.includes(event)) };
}
