import { z } from 'zod';
import { type CampaignRecord, campaignRecordSchema } from '../campaign/record.js';
import type { RawRecords } from '../store/adapter.js';
import { KEYS } from '../store/keys.js';
import { STORAGE_LIMITS } from '../table/limits.js';
import {
  type Comparison,
  groupState,
  isNeverRestored,
  jsonOf,
  type KeyGroup,
  recordState,
  revisionOf,
} from './keys.js';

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
function isSameGame({ group, saved, live }: Comparison): boolean {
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
function isStillCurrent(comparison: Comparison, key: string): boolean {
  const isOf = (...parts: string[]): boolean =>
    parts.some((each) => key.startsWith(KEYS.campaign(comparison.group.id, each)));
  if (!isOf('before', 'kept', 'report:', 'survey:')) return true;
  const [was, now] = campaignsOf(comparison);
  if (was?.attempt !== now?.attempt) return false;
  const [then, today] = [was?.campaign, now?.campaign];
  return isOf('report:', 'survey:') || (then?.turn === today?.turn && !then?.midTurn === !today?.midTurn);
}

/** Where a table's game began, by its log alone. One that may have lost entries to its limits gives undefined. */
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

/** What the host asked for. */
export interface RestoreOptions {
  replace: boolean;
  newSecrets: boolean;
  /** The id of the one table or server to restore. */
  only: string | undefined;
}

export type RestoreDecision =
  'empty' | 'same' | 'added' | 'replaced' | 'repaired' | 'mended' | 'differs' | 'deleted' | 'newer' | 'unusable';

/** The saved copies of the secondary records, such as log entries and reports, that are damaged in the store. */
export function repairsFor(comparison: Comparison): RawRecords {
  const { group, saved, live } = comparison;
  const mends = ([key, text]: [string, string]): boolean =>
    key !== group.counter &&
    text !== live.get(key) &&
    recordState(key, live) === 'damaged' &&
    recordState(key, saved) === 'sound' &&
    isStillCurrent(comparison, key);
  return new Map(isSameGame(comparison) ? [...saved].filter(mends) : []);
}

function isSame({ group, saved, live }: Comparison): boolean {
  const agrees = (key: string): boolean =>
    key === group.counter || isNeverRestored(key) || saved.get(key) === live.get(key);
  return [...saved.keys(), ...live.keys()].every(agrees);
}

/** What to do with one key group. Nothing that can be played is written over, unless the host asked. */
export function decide(comparison: Comparison, deleted: boolean, { replace, only }: RestoreOptions): RestoreDecision {
  const { group, saved, live } = comparison;
  const [was, now] = [groupState(group, saved), groupState(group, live)];
  if (was === 'missing') return 'empty';
  if (deleted && !(replace && only)) return 'deleted';
  if (now === 'missing') return 'added';
  const counterDamaged = now === 'sound' && recordState(group.counter, live) !== 'sound';
  if (isSame(comparison)) return counterDamaged ? 'mended' : was === 'damaged' ? 'unusable' : 'same';
  if (was === 'damaged') return 'unusable';
  if (replace) return 'replaced';
  if (now === 'newer') return 'newer';
  if (now === 'damaged') return 'repaired';
  return counterDamaged || repairsFor(comparison).size > 0 ? 'mended' : 'differs';
}
