import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Attachment } from '../command/reply.js';
import type { Die } from '../rules/dice/dice.js';
import type { Entry, Roll } from '../table/journal.js';
import { commitmentOf } from './dice-stream.js';

/** What anyone needs to check a table's dice. Publishing it gives the secret away, so the secret must then retire. */
export interface Audit {
  commitment: string;
  secret: string;
  /** How many there should be, so that a file cut short at its end shows it. */
  rolls: number;
  /** The numbers of the rolls that were no longer kept when the audit was made. */
  dropped?: { first: number; last: number } | undefined;
  /** A roll that is still secret has its number alone. */
  actions: (Roll | { number: number })[];
  /** Real dice that users typed in. They drew nothing from the stream. */
  entered: { at: string; dice: Die[] }[];
}

/** A `trimmed` journal has lost its oldest entries to the log's limits. */
export async function auditOf(
  { secret, rolls }: { secret: string; rolls: number },
  journal: AsyncIterable<Entry>,
  trimmed: boolean,
): Promise<Audit> {
  const audit: Audit = { commitment: commitmentOf(secret), secret, rolls, actions: [], entered: [] };
  for await (const { at, roll, entered, sealed } of journal) {
    if (roll) audit.actions.push(sealed ? { number: roll.number } : roll);
    if (entered && !sealed) audit.entered.push({ at, dice: entered });
  }
  const last = (audit.actions[0]?.number ?? rolls + 1) - 1;
  return trimmed && last > 0 ? { ...audit, dropped: { first: 1, last } } : audit;
}

/** What an audit has to say of rolls that it no longer holds. */
export function droppedNote({ dropped }: Pick<Audit, 'dropped'>): string | undefined {
  if (!dropped) return undefined;
  const [first, last] = [dropped.first, dropped.last].map((number) => number.toLocaleString('en'));
  const which = first === last ? `Roll ${first} was` : `Rolls ${first} to ${last} were`;
  return `${which} no longer kept when the file was made, and cannot be checked from it.`;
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
