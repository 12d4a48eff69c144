import { z } from 'zod';
import { beforeSchema, campaignRecordSchema } from '../table/campaign/record.js';
import { drawRecordSchema, reportSchema, surveySchema } from '../table/campaign/report.js';
import { entrySchema } from '../table/journal.js';
import { parseStored, recordSchema, revisionSchema, UnusableRecord } from '../table/record.js';
import { fleetShipsSchema, serverSchema } from '../table/server.js';
import { stepSchema } from '../table/steps.js';
import { jsonOf, type Part, type Records } from './holding.js';

export type Condition = 'missing' | 'sound' | 'damaged' | 'newer';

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
export function conditionOf(key: string, records: Records): Condition {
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
export function conditionOfPart({ head, prefixes }: Part, records: Records): Condition {
  const condition = conditionOf(head, records);
  const remains = (key: string): boolean => prefixes.some((prefix) => key.startsWith(prefix));
  return condition === 'missing' && [...records.keys()].some(remains) ? 'damaged' : condition;
}

/** A part's count of commits. Where its counter is lost or damaged, the journal's last entry tells it. */
export function countOf({ counter }: Part, records: Records): number {
  if (conditionOf(counter, records) === 'sound') return Number(records.get(counter));
  return [...records.keys()].reduce((most, key) => Math.max(most, Number(/^journal:.*:(\d+)$/.exec(key)?.[1] ?? 0)), 0);
}
