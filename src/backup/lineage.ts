import { z } from 'zod';
import { type CampaignRecord, campaignRecordSchema } from '../table/campaign/record.js';
import { KEPT } from '../table/limits.js';
import { KEYS } from '../table/storage.js';
import { conditionOfPart, countOf } from './condition.js';
import { jsonOf, type Pair, type Part, type Records } from './holding.js';

const lineageSchema = z.object({
  id: z.string().optional(),
  ledger: z
    .object({ since: z.int(), secret: z.string(), retired: z.object({ secret: z.string() }).optional() })
    .optional(),
});

function lineageOf({ head }: Part, records: Records): z.infer<typeof lineageSchema> {
  return lineageSchema.safeParse(jsonOf(records.get(head))).data ?? {};
}

/** Whether the store's game is the saved one, played on. A fleet's key has a random id, so it needs no such check. */
export function isSameGame({ part, saved, live }: Pair): boolean {
  const [was, now] = [lineageOf(part, saved), lineageOf(part, live)];
  return (
    was.id === now.id && (!was.ledger || [now.ledger?.secret, now.ledger?.retired?.secret].includes(was.ledger.secret))
  );
}

/** The campaign as it was saved, and as it is. Either is undefined if it cannot be read. */
export function campaignsOf({ part, saved, live }: Pair): (CampaignRecord | undefined)[] {
  return [saved, live].map((records) => campaignRecordSchema.safeParse(jsonOf(records.get(part.head))).data);
}

/** A campaign uses some keys again: those of its latest turn at every turn, and a turn's reports after a rollback. */
export function stillHolds(pair: Pair, key: string): boolean {
  const isOf = (...parts: string[]): boolean => parts.some((each) => key.startsWith(KEYS.campaign(pair.part.id, each)));
  if (!isOf('before', 'kept', 'report:', 'survey:')) return true;
  const [was, now] = campaignsOf(pair);
  if (was?.attempt !== now?.attempt) return false;
  const [then, today] = [was?.campaign, now?.campaign];
  return isOf('report:', 'survey:') || (then?.turn === today?.turn && !then?.midTurn === !today?.midTurn);
}

/** Where a table's game began, by its log alone. One that may have lost entries to its limits does not tell. */
function startOfLog({ id }: Part, records: Records): number | undefined {
  const entries = [...records].filter(([key]) => key.startsWith(KEYS.journal(id)));
  const revisions = entries.map(([key]) => Number(key.slice(KEYS.journal(id).length))).sort((a, b) => a - b);
  const [first = 1, last = 1] = [revisions[0], revisions.at(-1)];
  const bytes = entries.reduce((total, [, text]) => total + Buffer.byteLength(text), 0);
  return last - first < KEPT.logEntries / 2 && bytes < KEPT.logBytes / 2 ? first - 1 : undefined;
}

/** Deleting leaves the counter, moved on, and a table that is started afterwards notes where it began. */
export function wasDeleted({ part, saved, live }: Pair): boolean {
  const count = countOf(part, saved);
  if (conditionOfPart(part, live) === 'missing') return part.kind !== 'server' && countOf(part, live) > count;
  return (lineageOf(part, live).ledger?.since ?? startOfLog(part, live) ?? 0) > count;
}

/** Whether a saved campaign has ended in the store, which showed everyone its galaxy and its secret. */
export function hasEndedSince(pair: Pair): boolean {
  const [was, now] = campaignsOf(pair);
  if (!was || !now || was.campaign?.verdict) return false;
  // Short of deleting the table, a campaign under way makes way for another only by ending.
  return was.id === now.id
    ? Boolean(now.campaign?.verdict)
    : Boolean(was.campaign) && countOf(pair.part, pair.live) > countOf(pair.part, pair.saved);
}
