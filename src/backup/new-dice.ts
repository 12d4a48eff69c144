import { secretInUse } from '../table/books.js';
import { commitmentOf, newSecret } from '../table/dice-stream.js';
import type { Entry } from '../table/journal.js';
import { bytesOf } from '../table/limits.js';
import { FORMAT_VERSION, formatRecord, parseStored, recordSchema, tableOf } from '../table/record.js';
import { KEYS } from '../table/storage.js';
import { revisionOf } from './condition.js';
import { type Comparison, jsonOf, type RawRecords } from './holding.js';
import { campaignsOf } from './lineage.js';

/** Retires a saved table's secret, as `/fair reveal` does, and says so in its log at `revision`. */
export function withNewSecret({ group, saved }: Comparison, revision: number): RawRecords {
  const table = tableOf(group.id, revisionOf(group, saved), parseStored(recordSchema, jsonOf(saved.get(group.head))));
  const secret = newSecret();
  const entry: Entry = {
    version: FORMAT_VERSION,
    at: new Date().toISOString(),
    user: '',
    action: 'restore',
    line: `Restored this table from a backup, and retired its dice secret. The new commitment is ${commitmentOf(secret)}.`,
    ships: [],
  };
  const log = table.ledger.log && { ...table.ledger.log, bytes: table.ledger.log.bytes + bytesOf(entry) };
  const record = formatRecord(table.game, { ...table.ledger, secret, rolls: 0, retired: secretInUse(table), log });
  return new Map([
    ...saved,
    [group.head, JSON.stringify(record)],
    [KEYS.entry(group.id, revision), JSON.stringify(entry)],
  ]);
}

/** Gives the turns that are played again new dice, as a rollback does. The secret stays, since the galaxy came of it. */
export function withNewAttempt(comparison: Comparison): RawRecords {
  const [was, now] = campaignsOf(comparison);
  const attempt = Math.max(was?.attempt ?? 0, now?.attempt ?? 0) + 1;
  return new Map([...comparison.saved, [comparison.group.head, JSON.stringify({ ...was, attempt })]]);
}
