import { z } from 'zod';
import { isComputer } from '../rules/core/computer.js';

/** Enough for the log's recent pages. Owners, GMs and those who have turned pings off stay for longer. */
const RECENT_PEOPLE = 100;
const MOST_PEOPLE = 500;

/** Someone who acted this lately is still at the table, and needs no ping. */
const PRESENT_MS = 5 * 60_000;

export const personSchema = z.strictObject({
  id: z.string(),
  /** Their display name, when the bot last saw it. */
  name: z.string().optional(),
  actedAt: z.int().min(0).optional(),
  /** Has asked not to be pinged. */
  quiet: z.boolean().optional(),
  /** Has been pinged, and has not acted since. */
  pinged: z.boolean().optional(),
});

export type Person = z.infer<typeof personSchema>;

export function namesOf(people: readonly Person[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, name } of people) if (name) names.set(id, name);
  return names;
}

export function wantsPings(people: readonly Person[], user: string): boolean {
  return !isComputer(user) && !people.some(({ id, quiet }) => id === user && quiet);
}

/** Whether a user who is being waited for has been away a while, and has not been pinged already. */
export function needsReminding(people: readonly Person[], user: string, now: number): boolean {
  const { actedAt = 0, pinged, quiet } = people.find(({ id }) => id === user) ?? {};
  return !quiet && !pinged && now - actedAt >= PRESENT_MS;
}

/** Applies `changes`, keeping the latest last. Those that `keep` lists outlast the rest. */
export function withPeople(
  people: readonly Person[],
  changes: readonly Person[],
  keep: () => readonly (string | undefined)[],
): Person[] {
  const byId = new Map(people.map((person) => [person.id, person]));
  for (const change of changes) {
    const was = byId.get(change.id);
    byId.delete(change.id);
    byId.set(change.id, Object.assign({}, was, change));
  }
  if (byId.size <= RECENT_PEOPLE) return [...byId.values()];
  const staying = new Set(keep());
  const kept = ({ id, quiet }: Person, index: number): boolean =>
    index >= byId.size - RECENT_PEOPLE || quiet || staying.has(id);
  return [...byId.values()].filter(kept).slice(-MOST_PEOPLE);
}
