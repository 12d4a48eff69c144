import { setTimeout as pause } from 'node:timers/promises';
import { commitmentOf, newSecret } from '../fairness/dice-stream.js';
import { type Adapter, DELETED, GUARD, type RawEntry, type RawRecords, recordsOf } from '../store/adapter.js';
import { RevisionConflict } from '../store/errors.js';
import { bytesOf, FORMAT_VERSION } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Entry } from '../table/journal.js';
import { secretInUse } from '../table/reader.js';
import { parseRecord } from '../table/record.js';
import { rosterSchema } from '../table/stored-ships.js';
import {
  campaignsOf,
  decide,
  hasEndedSince,
  type RestoreDecision,
  type RestoreOptions,
  repairsFor,
  wasDeleted,
} from './compare.js';
import {
  type Comparison,
  isNeverRestored,
  jsonOf,
  type KeyGroup,
  keyGroupsOf,
  type OwnedRecords,
  type Owner,
  ownerOf,
  recordState,
  recordsIn,
  revisionOf,
} from './keys.js';
import { readOwnedRecords } from './read-store.js';

/** Retires a saved table's secret, as `/fair reveal` does, and says so in its log at `revision`. */
function withNewSecret({ group, saved }: Comparison, revision: number): RawRecords {
  const was = parseRecord(jsonOf(saved.get(group.head)));
  const { ledger } = was;
  const retired = secretInUse({ metadata: ledger, revision: revisionOf(group, saved) });
  const secret = newSecret();
  const entry: Entry = {
    version: FORMAT_VERSION,
    at: new Date().toISOString(),
    user: '',
    action: 'restore',
    line: `Restored this table from a backup, and retired its dice secret. The new commitment is ${commitmentOf(secret)}.`,
    ships: [],
  };
  const log = ledger.log && { ...ledger.log, bytes: ledger.log.bytes + bytesOf(entry) };
  const record = { ...was, version: FORMAT_VERSION, ledger: { ...ledger, secret, rolls: 0, retired, log } };
  return new Map([
    ...saved,
    [group.head, JSON.stringify(record)],
    [KEYS.entry(group.id, revision), JSON.stringify(entry)],
  ]);
}

/** Gives the turns that are played again new dice, as a rollback does. The secret stays, since the galaxy was generated from it. */
function withNewAttempt(comparison: Comparison): RawRecords {
  const [was, now] = campaignsOf(comparison);
  const attempt = Math.max(was?.attempt ?? 0, now?.attempt ?? 0) + 1;
  return new Map([...comparison.saved, [comparison.group.head, JSON.stringify({ ...was, attempt })]]);
}

const ATTEMPTS = 200;
const LONGEST_PAUSE_MS = 20;

/** What a restore did with a table, a campaign, a server or a lone key. */
export interface RestoreResult {
  about: KeyGroup['kind'] | 'key';
  id: string;
  outcome: RestoreDecision | 'busy' | 'renewed' | 'exposed';
}

interface Plan {
  outcomes: RestoreResult['outcome'][];
  entries: RawEntry[];
}

/** A damaged record that reads `null` would be taken for an order to delete it. */
function writeOf([key, value]: [string, string]): RawEntry {
  return { key, value: value === DELETED ? `${value} ` : value };
}

/** Moving the counter makes any action in progress conflict, and so run again on what was restored. */
function commitOf(
  { group: { counter }, live }: Comparison,
  count: number,
  writes: RawRecords,
  deletes: string[],
): RawEntry[] {
  return [
    { key: GUARD + counter, value: live.get(counter) ?? '0' },
    ...deletes.filter((key) => !writes.has(key)).map((key) => ({ key, value: DELETED })),
    ...[...writes].map(writeOf),
    { key: counter, value: String(count) },
  ];
}

function planReplacement(
  comparison: Comparison,
  verdict: RestoreDecision,
  deleted: boolean,
  { newSecrets }: RestoreOptions,
): Plan {
  const { group, saved, live } = comparison;
  const [was, now] = [revisionOf(group, saved), revisionOf(group, live)];
  // Whatever was played after the backup may have given its dice away.
  const renews = recordState(group.head, saved) === 'sound' && (now > was || newSecrets);
  const retires = renews && group.kind === 'table';
  const count = Math.max(now + 1, retires ? was + 1 : was);
  const writes = retires
    ? withNewSecret(comparison, count)
    : renews && group.kind === 'campaign'
      ? withNewAttempt(comparison)
      : new Map(saved);
  for (const key of live.keys()) if (isNeverRestored(key) && recordState(key, live) !== 'damaged') writes.delete(key);
  const deletes = [...live.keys()].filter((key) => !isNeverRestored(key));
  const exposed = group.kind === 'campaign' && !deleted && hasEndedSince(comparison);
  return {
    outcomes: [verdict, ...(retires ? ['renewed' as const] : []), ...(exposed ? ['exposed' as const] : [])],
    entries: commitOf(comparison, count, writes, deletes),
  };
}

function planFor(comparison: Comparison, deleted: boolean, options: RestoreOptions): Plan {
  const { group, saved, live } = comparison;
  const verdict = decide(comparison, deleted, options);
  if (verdict === 'added' || verdict === 'replaced' || verdict === 'repaired')
    return planReplacement(comparison, verdict, deleted, options);
  const [was, now] = [revisionOf(group, saved), revisionOf(group, live)];
  if (verdict === 'mended')
    return { outcomes: [verdict], entries: commitOf(comparison, Math.max(now + 1, was), repairsFor(comparison), []) };
  // A deleted game's counter is restored too, since it keeps that game's old buttons from working.
  const carries = verdict === 'empty' && saved.size > 0 && live.size === 0;
  return { outcomes: [verdict], entries: carries ? commitOf(comparison, was, saved, []) : [] };
}

async function restoreOwner(
  adapter: Adapter,
  owner: Owner,
  saved: RawRecords,
  options: RestoreOptions,
): Promise<RestoreResult[]> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const live = await readOwnedRecords(adapter, owner);
    const comparisons = keyGroupsOf(owner).map((group) => ({
      group,
      saved: recordsIn(group, saved),
      live: recordsIn(group, live),
    }));
    // A campaign goes with its table, and only the table shows that once another campaign has begun.
    const withTable = comparisons.slice(0, 1).some(wasDeleted);
    const plans = comparisons.map((comparison) => ({
      about: comparison.group.kind,
      ...planFor(comparison, withTable || wasDeleted(comparison), options),
    }));
    const entries = plans.flatMap((plan) => plan.entries);
    try {
      if (entries.length > 0) await adapter.setMany(entries);
      return plans.flatMap(({ about, outcomes }) => outcomes.map((outcome) => ({ about, id: owner.id, outcome })));
    } catch (error) {
      if (!(error instanceof RevisionConflict)) throw error;
      await pause(Math.random() * LONGEST_PAUSE_MS);
    }
  }
  return [{ about: owner.kind, id: owner.id, outcome: 'busy' }];
}

/**
 * An earlier release backs ships up as lone keys, after their table. They only complete a table that was restored
 * without them, so none comes back once it or its table has gone.
 */
async function isWanted(adapter: Adapter, table: string, key: string): Promise<boolean> {
  const [record, roster] = [KEYS.record(table), KEYS.roster(table)];
  const live = recordsOf(await adapter.snapshot([record, roster], []));
  if (key === roster) return 'stamp' in Object(jsonOf(live.get(record)));
  const { ids = [] } = rosterSchema.safeParse(jsonOf(live.get(roster))).data ?? {};
  return ids.some((id) => KEYS.ship(table, id) === key);
}

async function restoreKey(
  adapter: Adapter,
  record: [string, string],
  { replace }: RestoreOptions,
): Promise<RestoreResult> {
  const { key, value } = writeOf(record);
  const [live] = await adapter.snapshot([key], []);
  if (live?.value === value) return { about: 'key', id: key, outcome: 'same' };
  const table = /^(?:ship|roster):([^:]+)/.exec(key)?.[1];
  if (live && (!replace || table)) return { about: 'key', id: key, outcome: 'differs' };
  if (table && !(await isWanted(adapter, table, key))) return { about: 'key', id: key, outcome: 'empty' };
  await adapter.set(key, value);
  return { about: 'key', id: key, outcome: live ? 'replaced' : 'added' };
}

/** Each table with its campaign, and each server, is one commit. */
export async function* restore(
  adapter: Adapter,
  backup: AsyncIterable<OwnedRecords>,
  options: RestoreOptions,
): AsyncGenerator<RestoreResult> {
  const wanted = (owner: Owner | undefined): boolean => options.only === undefined || options.only === owner?.id;
  for await (const { owner, records } of backup) {
    if (owner) yield* wanted(owner) ? await restoreOwner(adapter, owner, records, options) : [];
    else for (const record of records) if (wanted(ownerOf(record[0]))) yield await restoreKey(adapter, record, options);
  }
}
