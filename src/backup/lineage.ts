import { z } from 'zod';
import { type CampaignRecord, campaignRecordSchema } from '../table/campaign/record.js';
import { STORAGE_LIMITS } from '../table/limits.js';
import { KEYS } from '../table/storage.js';
import { groupState, revisionOf } from './condition.js';
import { type Comparison, jsonOf, type KeyGroup, type RawRecords } from './holding.js';

const identitySchema = z.object({
  id: z.string().optional(),
  ledger: z
    .object({ since: z.int(), secret: z.string(), retired: z.object({ secret: z.string() }).optional() })
    .optional(),
});

function identityOf({ head }: KeyGroup, records: RawRecords): z.infer<typeof identitySchema> {
  return identitySchema.safeParse(jsonOf(records.get(head))).data ?? {};
}

/** Whether the store's game is the saved one, played on. A fleet's key has a random id, so it needs no such check. */
export function isSameGame({ group, saved, live }: Comparison): boolean {
  const [was, now] = [identityOf(group, saved), identityOf(group, live)];
  return (
    was.id === now.id && (!was.ledger || [now.ledger?.secret, now.ledger?.retired?.secret].includes(was.ledger.secret))
  );
}

/** The campaign as it was saved, and as it is. Either is undefined if it cannot be read. */
export function campaignsOf({ group, saved, live }: Comparison): (CampaignRecord | undefined)[] {
  return [saved, live].map((records) => campaignRecordSchema.safeParse(jsonOf(records.get(group.head))).data);
}

/** A campaign uses some keys again: those of its latest turn at every turn, and a turn's reports after a rollback. */
export function stillHolds(comparison: Comparison, key: string): boolean {
  const isOf = (...parts: string[]): boolean =>
    parts.some((each) => key.startsWith(KEYS.campaign(comparison.group.id, each)));
  if (!isOf('before', 'kept', 'report:', 'survey:')) return true;
  const [was, now] = campaignsOf(comparison);
  if (was?.attempt !== now?.attempt) return false;
  const [then, today] = [was?.campaign, now?.campaign];
  return isOf('report:', 'survey:') || (then?.turn === today?.turn && !then?.midTurn === !today?.midTurn);
}

/** Where a table's game began, by its log alone. One that may have lost entries to its limits does not tell. */
function startOfLog({ id }: KeyGroup, records: RawRecords): number | undefined {
  const entries = [...records].filter(([key]) => key.startsWith(KEYS.journal(id)));
  const revisions = entries.map(([key]) => Number(key.slice(KEYS.journal(id).length))).sort((a, b) => a - b);
  const [first = 1, last = 1] = [revisions[0], revisions.at(-1)];
  const bytes = entries.reduce((total, [, text]) => total + Buffer.byteLength(text), 0);
  return last - first < STORAGE_LIMITS.logEntries / 2 && bytes < STORAGE_LIMITS.logBytes / 2 ? first - 1 : undefined;
}

/** Deleting leaves the counter, moved on, and a table that is started afterwards notes where it began. */
export function wasDeleted({ group, saved, live }: Comparison): boolean {
  const count = revisionOf(group, saved);
  if (groupState(group, live) === 'missing') return group.kind !== 'server' && revisionOf(group, live) > count;
  return (identityOf(group, live).ledger?.since ?? startOfLog(group, live) ?? 0) > count;
}

/** Whether a saved campaign has ended in the store, which showed everyone its galaxy and its secret. */
export function hasEndedSince(comparison: Comparison): boolean {
  const [was, now] = campaignsOf(comparison);
  if (!was || !now || was.campaign?.verdict) return false;
  // Short of deleting the table, a campaign under way makes way for another only by ending.
  return was.id === now.id
    ? Boolean(now.campaign?.verdict)
    : Boolean(was.campaign) &&
        revisionOf(comparison.group, comparison.live) > revisionOf(comparison.group, comparison.saved);
}
