import { createHash } from 'node:crypto';
import type { OwnedRecords } from './holding.js';

/** Every release must read the files of every earlier version. docs/backup.md describes the format. */
export const BACKUP_VERSION = 1;

/** How every backup begins, whatever its version. */
export const OPENING = '{"astrogator":"backup",';

function* formatLines({ owner, records }: OwnedRecords): Generator<unknown> {
  yield owner ? { [owner.kind]: owner.id } : { other: true };
  yield* records;
}

/** The text of a backup, a piece at a time. */
export async function* formatBackup(backup: AsyncIterable<OwnedRecords>, made: Date): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (lines: Iterable<unknown>): string => {
    const text = Array.from(lines, (line) => `${JSON.stringify(line)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield hashed([{ astrogator: 'backup', version: BACKUP_VERSION, made }]);
  for await (const owned of backup) yield hashed(formatLines(owned));
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}
