import { KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';
import { type CampaignPlayer, type CampaignRecord, withClock } from './record.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** The warning comes with a quarter of the time left, or with this much. */
const LONGEST_WARNING = 12 * HOUR;

function timeAllowed({ clock, campaign }: CampaignRecord): number | undefined {
  return campaign && !campaign.verdict && clock.pausedAt === undefined ? clock.allowed : undefined;
}

/** When the turn resolves, whoever is not ready. */
export function turnDeadline(record: CampaignRecord): number | undefined {
  const allowed = timeAllowed(record);
  return allowed === undefined || record.campaign?.midTurn ? undefined : record.clock.since + allowed;
}

/** Each player has their own, since a shared one would move with battles that they cannot see. */
export function battleDeadline(record: CampaignRecord, { asked }: CampaignPlayer): number | undefined {
  const allowed = timeAllowed(record);
  return allowed === undefined || !asked ? undefined : asked.at + allowed;
}

/** When the campaign next has something to do by itself. */
export function dueAt(record: CampaignRecord): number | undefined {
  const deadline = turnDeadline(record);
  const { allowed = 0, warned } = record.clock;
  if (deadline !== undefined) return warned ? deadline : deadline - Math.min(Math.floor(allowed / 4), LONGEST_WARNING);
  const rounds = record.players.flatMap((player) => battleDeadline(record, player) ?? []);
  return rounds.length > 0 ? Math.min(...rounds) : undefined;
}

/** The tables whose campaigns have something due, the earliest first. It reads keys alone. */
export async function tablesDue(store: Store, now: number): Promise<string[]> {
  const entries = (await store.scan(KEYS.dueList)).map((key) => key.slice(KEYS.dueList.length).split(':'));
  return entries.flatMap(([at, table]) => (table && Number(at) <= now ? table : []));
}

/** Moves the start of every period that is running. */
export function moveTimers<Record extends CampaignRecord>(record: Record, move: (since: number) => number): Record {
  const players = record.players.map(({ asked, ...player }) => ({
    ...player,
    asked: asked && { ...asked, at: move(asked.at) },
  }));
  return withClock({ ...record, players }, { since: move(record.clock.since) });
}
