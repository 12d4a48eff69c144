import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Attachment } from '../command/reply.js';
import type { Die } from '../rules/dice/dice.js';
import type { Entry, Roll, Unreadable } from '../table/journal.js';
import { counted, lines } from '../wording/shared/text.js';
import { commitmentOf } from './dice-stream.js';

interface RollRange {
  first: number;
  last: number;
}

/** What anyone needs to check a table's dice. Publishing it gives the secret away, so the secret must then retire. */
export interface Audit {
  commitment: string;
  secret: string;
  /** How many there should be, so that a file cut short at its end shows it. */
  rolls: number;
  /** The numbers of the rolls that were no longer kept when the audit was made. */
  dropped?: RollRange | undefined;
  /** The numbers of the rolls that should have been kept, but whose records were damaged or gone. */
  missing?: RollRange[] | undefined;
  /** How many log entries could not be read. Any entered dice in them are lost too. */
  unreadable?: number | undefined;
  /** A roll that is still secret has its number alone. */
  actions: (Roll | { number: number })[];
  /** Real dice that users typed in. They drew nothing from the stream. */
  entered: { at: string; dice: Die[] }[];
}

/** Notes which of its rolls an audit neither holds nor has dropped. Its actions are in order. */
export function withMissing(audit: Audit): Audit {
  const { actions, dropped, rolls } = audit;
  const held = [...actions.map(({ number }) => ({ first: number, last: number })), ...(dropped ? [dropped] : [])];
  const missing: RollRange[] = [];
  let next = 1;
  for (const { first, last } of [...held.sort((a, b) => a.first - b.first), { first: rolls + 1, last: rolls }]) {
    if (first > next) missing.push({ first: next, last: first - 1 });
    next = last + 1;
  }
  return missing.length > 0 ? { ...audit, missing } : audit;
}

/** A `trimmed` journal has lost its oldest entries to the log's limits. */
export async function auditOf(
  { secret, rolls }: { secret: string; rolls: number },
  journal: AsyncIterable<Entry | Unreadable>,
  trimmed: boolean,
): Promise<Audit> {
  const audit: Audit = { commitment: commitmentOf(secret), secret, rolls, actions: [], entered: [] };
  for await (const entry of journal) {
    if ('unreadable' in entry) {
      audit.unreadable = (audit.unreadable ?? 0) + 1;
      continue;
    }
    const { at, roll, entered, sealed } = entry;
    if (roll) audit.actions.push(sealed ? { number: roll.number } : roll);
    if (entered && !sealed) audit.entered.push({ at, dice: entered });
  }
  const last = (audit.actions[0]?.number ?? rolls + 1) - 1;
  return withMissing(trimmed && last > 0 ? { ...audit, dropped: { first: 1, last } } : audit);
}

const RANGES_LISTED = 10;

/** `Roll 3 was`, or `Rolls 3, 7 to 9 were`. */
function rollsWere(ranges: readonly RollRange[]): string {
  const listed = ranges
    .slice(0, RANGES_LISTED)
    .map(({ first, last }) => [...new Set([first, last])].map((number) => number.toLocaleString('en')).join(' to '));
  const one = ranges.length === 1 && ranges.every(({ first, last }) => first === last);
  const more = ranges.length > RANGES_LISTED ? ' and others that the file lists' : '';
  return one ? `Roll ${listed[0]} was` : `Rolls ${listed.join(', ')}${more} were`;
}

export type Omissions = Pick<Audit, 'dropped' | 'missing' | 'unreadable'>;

/** What an audit has to say of all that it does not hold. */
export function omissionsNote({ dropped, missing = [], unreadable = 0 }: Omissions): string {
  const unchecked = 'when the file was made, and cannot be checked from it.';
  return lines(
    dropped && `${rollsWere([dropped])} no longer kept ${unchecked}`,
    missing.length > 0 && `${rollsWere(missing)} damaged or missing ${unchecked}`,
    unreadable > 0 &&
      `${counted(unreadable, 'log entry', 'log entries')} could not be read, so any dice entered there are left out.`,
  );
}

/** Under Discord's 10 MiB. */
const LARGEST_PLAIN = 8 * 2 ** 20;

export const VERIFY_HINT =
  'Anyone can check the file with `astrogator verify audit.json`, or as `/help fairness` explains.';

/** One roll to a line, so that a person can find one. */
export async function auditFile({ actions, entered, ...head }: Audit): Promise<Attachment> {
  const list = (items: readonly object[]): string =>
    `[${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`;
  const data = Buffer.from(
    `${JSON.stringify(head).slice(0, -1)},\n"actions":${list(actions)},\n"entered":${list(entered)}}\n`,
  );
  return data.length <= LARGEST_PLAIN
    ? { name: 'audit.json', data }
    : { name: 'audit.json.gz', data: await promisify(gzip)(data) };
}
