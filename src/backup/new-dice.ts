import { secretInUse } from '../table/books.js';
import { campaignRecordSchema } from '../table/campaign/record.js';
import { commitmentOf, newSecret } from '../table/dice-stream.js';
import type { Entry } from '../table/journal.js';
import { bytesOf } from '../table/limits.js';
import { FORMAT_VERSION, formatRecord, parseTable } from '../table/record.js';
import { KEYS } from '../table/storage.js';
import { countOf } from './condition.js';
import { jsonOf, type Records } from './holding.js';
import type { Pair } from './verdict.js';

/** Retires a saved table's secret, as `/fair reveal` does, and says so in its log at `revision`. */
export function withNewSecret({ part, saved }: Pair, revision: number): Records {
  const table = parseTable(part.id, countOf(part, saved), jsonOf(saved.get(part.head)));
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
    [part.head, JSON.stringify(record)],
    [KEYS.entry(part.id, revision), JSON.stringify(entry)],
  ]);
}

/** Gives the turns that are played again new dice, as a rollback does. The secret stays, since the galaxy came of it. */
export function withNewAttempt({ part, saved, live }: Pair): Records {
  const record = campaignRecordSchema.parse(jsonOf(saved.get(part.head)));
  const later = campaignRecordSchema.safeParse(jsonOf(live.get(part.head))).data;
  const attempt = Math.max(record.attempt, later?.attempt ?? 0) + 1;
  return new Map([...saved, [part.head, JSON.stringify({ ...record, attempt })]]);
}

/** Whether a saved campaign has ended in the store, which showed everyone its galaxy and its secret. */
export function hasEndedSince({ part, saved, live }: Pair): boolean {
  const [was, now] = [saved, live].map((each) => campaignRecordSchema.safeParse(jsonOf(each.get(part.head))).data);
  return was?.id === now?.id && !was?.campaign?.verdict && Boolean(now?.campaign?.verdict);
}
