import { createHash } from 'node:crypto';
import { Refusal } from '../rules/core/refusal.js';
import type { Table } from './record.js';

/** How many actions back a table can recognise a repeat. Each leaves at most two marks. */
const REMEMBERED_ACTIONS = 100;

/** Refuses an interaction that Discord has delivered before. Gives the mark to remember it by. */
export function markInteraction(recent: readonly string[], id: string): string {
  if (recent.includes(id))
    throw new Refusal('That was already done, and it counted once.', 'There is no need to repeat it.');
  return id;
}

/** Refuses a button that was offered before the table was last deleted. */
export function requireSameGame({ metadata }: Table, offeredAt: number): void {
  if (offeredAt < metadata.since)
    throw new Refusal('That button is out of date: its game has been deleted.', 'Type the command instead.');
}

/** Refuses a one-time button that has been pressed, or is too old for the table to know. Gives its mark. */
export function markPress({ metadata, revision }: Table, customId: string, offeredAt: number): string {
  const mark = createHash('sha256').update(customId).digest('base64url').slice(0, 10);
  if (metadata.recent.includes(mark))
    throw new Refusal('That button has been used already.', 'Type the command to do it again.');
  if (revision - offeredAt >= REMEMBERED_ACTIONS)
    throw new Refusal('That button is too old.', 'Type the command instead.');
  return mark;
}

export function remember(recent: readonly string[], marks: readonly string[]): string[] {
  return [...recent, ...marks].slice(-2 * REMEMBERED_ACTIONS);
}
