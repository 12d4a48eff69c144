import { z } from 'zod';
import { beforeSchema, campaignRecordSchema } from '../table/campaign/record.js';
import { drawRecordSchema, reportSchema, surveySchema } from '../table/campaign/report.js';
import { entrySchema } from '../table/journal.js';
import { parseStored, recordSchema, revisionSchema, UnusableRecord } from '../table/record.js';
import { fleetShipsSchema, serverSchema } from '../table/server.js';
import { stepSchema } from '../table/steps.js';
import { jsonOf, type KeyGroup, type RawRecords } from './holding.js';

export type RecordState = 'missing' | 'sound' | 'damaged' | 'newer';

const SCHEMAS: [RegExp, z.ZodType][] = [
  [/^revision:/, revisionSchema],
  [/^table:/, recordSchema],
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

/** As the bot would find it. A key of any other kind need only hold a JSON object. */
export function recordState(key: string, records: RawRecords): RecordState {
  if (!records.has(key)) return 'missing';
  try {
    parseStored(SCHEMAS.find(([pattern]) => pattern.test(key))?.[1] ?? z.object({}), jsonOf(records.get(key)));
    return 'sound';
  } catch (error) {
    if (error instanceof UnusableRecord) return error.problem;
    throw error;
  }
}

/** The condition of its head. To have lost that and kept the rest is damage. */
export function groupState({ head, prefixes }: KeyGroup, records: RawRecords): RecordState {
  const condition = recordState(head, records);
  const remains = (key: string): boolean => prefixes.some((prefix) => key.startsWith(prefix));
  return condition === 'missing' && [...records.keys()].some(remains) ? 'damaged' : condition;
}

/** A part's count of commits. Where its counter is lost or damaged, the journal's last entry tells it. */
export function revisionOf({ counter }: KeyGroup, records: RawRecords): number {
  if (recordState(counter, records) === 'sound') return Number(records.get(counter));
  return [...records.keys()].reduce((most, key) => Math.max(most, Number(/^journal:.*:(\d+)$/.exec(key)?.[1] ?? 0)), 0);
}
