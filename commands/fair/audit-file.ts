import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Attachment } from '../../src/dispatch/reply.js';
import type { Audit } from '../../src/table/audit.js';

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
