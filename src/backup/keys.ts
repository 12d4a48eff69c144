import { z } from 'zod';
import {
  beforeSchema,
  campaignRecordSchema,
  drawRecordSchema,
  reportSchema,
  surveySchema,
} from '../campaign/record.js';
import type { RawRecords } from '../store/adapter.js';
import { UnusableRecord } from '../store/errors.js';
import { parseStored, revisionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { entrySchema } from '../table/journal.js';
import { parseRecord } from '../table/record.js';
import { fleetShipsSchema, serverSchema } from '../table/server.js';
import { parseShips } from '../table/stored-ships.js';
import { stepSchema } from '../table/undo.js';

export interface Owner {
  kind: 'table' | 'server';
  id: string;
}

/** All that is stored for a table or a server. Without an owner, it is keys that none accounts for. */
export interface OwnedRecords {
  owner: Owner | undefined;
  records: RawRecords;
}

/** The keys that one counter guards. */
export interface KeyGroup {
  kind: 'table' | 'campaign' | 'server';
  id: string;
  counter: string;
  /** The main record, on which the rest depend. */
  head: string;
  /** Other single keys. */
  keys?: string[];
  prefixes: string[];
}

/** A key group's records in the backup and in the store. */
export interface Comparison {
  group: KeyGroup;
  saved: RawRecords;
  live: RawRecords;
}

/** Lists that all tables share, in which a key ends with its table. */
export const SHARED_LISTS = [KEYS.channelList, KEYS.dueList];

const OWNERS: [RegExp, Owner['kind']][] = [
  [/^(?:revision:server|server|presence):([^:]+)$/, 'server'],
  [/^fleet:([^:]+):/, 'server'],
  [/^(?:revision|revision:campaign|table|roster|channel:[^:]*|due:\d+):([^:]+)$/, 'table'],
  [/^(?:ship|journal|step|campaign):([^:]+):/, 'table'],
];

export function ownerOf(key: string): Owner | undefined {
  for (const [pattern, kind] of OWNERS) {
    const id = pattern.exec(key)?.[1];
    if (id) return { kind, id };
  }
  return undefined;
}

export function keyGroupsOf({ kind, id }: Owner): [KeyGroup, ...KeyGroup[]] {
  if (kind === 'server')
    return [{ kind, id, counter: KEYS.serverRevision(id), head: KEYS.server(id), prefixes: [KEYS.fleet(id, '')] }];
  return [
    {
      kind,
      id,
      counter: KEYS.revision(id),
      head: KEYS.record(id),
      keys: [KEYS.roster(id)],
      prefixes: [KEYS.ships(id), KEYS.journal(id), KEYS.steps(id)],
    },
    {
      kind: 'campaign',
      id,
      counter: KEYS.campaignRevision(id),
      head: KEYS.campaign(id, 'now'),
      prefixes: [KEYS.campaign(id, '')],
    },
  ];
}

/** The owner's records that belong to one key group. A table has all that is not its campaign's. */
export function recordsIn({ kind, id }: KeyGroup, records: RawRecords): RawRecords {
  const campaigns = (key: string): boolean =>
    key === KEYS.campaignRevision(id) || key.startsWith(KEYS.campaign(id, '')) || key.startsWith(KEYS.dueList);
  return new Map([...records].filter(([key]) => campaigns(key) === (kind === 'campaign')));
}

/** These keys record which servers and channels the bot is in now, so a restore leaves them alone. */
export function isNeverRestored(key: string): boolean {
  return key.startsWith(KEYS.presence('')) || key.startsWith(KEYS.channelList);
}

/** Undefined for text that is missing or is not JSON. */
export function jsonOf(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

type RecordState = 'missing' | 'sound' | 'damaged' | 'newer';

const SCHEMAS: [RegExp, z.ZodType][] = [
  [/^revision:/, revisionSchema],
  [/^journal:/, entrySchema],
  [/^step:/, stepSchema],
  [/^server:/, serverSchema],
  [/^fleet:/, fleetShipsSchema],
  [/^campaign:[^:]+:now$/, campaignRecordSchema],
  [/^campaign:[^:]+:before$/, beforeSchema],
  [/^campaign:[^:]+:report:/, reportSchema],
  [/^campaign:[^:]+:survey:/, surveySchema],
  [/^campaign:[^:]+:draw:/, drawRecordSchema],
];

/** As the bot would find it, and so a table with its ships. A key of any other kind need only hold a JSON object. */
export function recordState(key: string, records: RawRecords): RecordState {
  if (!records.has(key)) return 'missing';
  try {
    const stored = jsonOf(records.get(key));
    const table = /^table:(.*)/s.exec(key)?.[1];
    if (table === undefined) parseStored(SCHEMAS.find(([pattern]) => pattern.test(key))?.[1] ?? z.object({}), stored);
    else if (parseRecord(stored).stamp !== undefined) parseShips(table, records);
    return 'sound';
  } catch (error) {
    if (error instanceof UnusableRecord) return error.problem;
    throw error;
  }
}

/**
 * The state of a group's main record. If that is missing while others remain, the group is damaged. Ships do not count,
 * since an earlier release leaves them when it deletes a table.
 */
export function groupState({ id, head, prefixes }: KeyGroup, records: RawRecords): RecordState {
  const condition = recordState(head, records);
  const remains = (key: string): boolean =>
    prefixes.some((prefix) => prefix !== KEYS.ships(id) && key.startsWith(prefix));
  return condition === 'missing' && [...records.keys()].some(remains) ? 'damaged' : condition;
}

/** A key group's count of commits. Where its counter is lost or damaged, the journal's last entry gives it. */
export function revisionOf({ counter }: KeyGroup, records: RawRecords): number {
  if (recordState(counter, records) === 'sound') return Number(records.get(counter));
  return [...records.keys()].reduce((most, key) => Math.max(most, Number(/^journal:.*:(\d+)$/.exec(key)?.[1] ?? 0)), 0);
}
