import { type Edits, unlessUnusable } from './edits.js';
import type { LogEntry } from './journal.js';
import { bytesOf, STORAGE_LIMITS } from './limits.js';
import type { Table, TableMetadata } from './record.js';
import { KEYS, type Storage } from './storage.js';

/** How many old entries an action weighs, and how many it drops beyond making room for its own. */
const CATCH_UP = 20;
/** No entry is smaller. */
const FEWEST_BYTES = 90;

type Extent = NonNullable<TableMetadata['log']>;

/** What the log holds. A table in format 1 starts with all of it unweighed. */
export function extentOf({ ledger, revision }: Table): Extent {
  return ledger.log ?? { after: ledger.since, unweighed: revision, bytes: 0 };
}

/** Format 1 kept before-images in the journal. */
function hasImage(entry: unknown): entry is { before: unknown } {
  const { version, before } = Object(entry);
  return version === 1 && before !== undefined;
}

/**
 * Stores an action's entries, and drops the oldest to make room. A log within its limits costs no read, and a full one
 * costs a read for each entry that goes. A damaged entry weighs nothing, so that it cannot stop play.
 */
export async function appendToLog(
  storage: Storage,
  table: Table,
  entries: readonly LogEntry[],
): Promise<Edits & { log: Extent }> {
  const latest = table.revision + 1;
  const key = (revision: number): string => KEYS.entry(table.id, revision);
  const written = new Map<number, object>();
  const held = async (revision: number): Promise<unknown> =>
    written.get(revision) ?? unlessUnusable(storage.get(key(revision)));
  const was = extentOf(table);
  let { after, unweighed, bytes } = was;

  for (const { revision, ...entry } of entries) {
    if (revision > unweighed) bytes += bytesOf(entry) - (revision < latest ? bytesOf(await held(revision)) : 0);
    written.set(revision, entry);
  }
  const mostDropped = CATCH_UP + Math.max(0, bytes - was.bytes) / FEWEST_BYTES;

  for (; unweighed > Math.max(after, was.unweighed - CATCH_UP); unweighed--) {
    const entry = await held(unweighed);
    if (hasImage(entry)) written.set(unweighed, { ...entry, before: undefined });
    bytes += bytesOf(written.get(unweighed) ?? entry);
  }

  const deletes: string[] = [];
  const over = (): boolean => latest - after > STORAGE_LIMITS.logEntries || bytes > STORAGE_LIMITS.logBytes;
  while (over() && after + 1 < latest && deletes.length < mostDropped) {
    after++;
    if (after > unweighed) bytes = Math.max(0, bytes - bytesOf(await held(after)));
    written.delete(after);
    deletes.push(key(after));
  }
  return {
    log: { after, unweighed, bytes },
    writes: [...written].map(([revision, value]) => ({ key: key(revision), value })),
    deletes,
  };
}
