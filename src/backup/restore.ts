import { setTimeout as pause } from 'node:timers/promises';
import { type Adapter, DELETED, GUARD, type RawEntry, RevisionConflict } from '../store/adapter.js';
import { conditionOf, countOf } from './condition.js';
import {
  type Holding,
  isOfToday,
  type Owner,
  ownerOf,
  type Pair,
  type Part,
  partsOf,
  type Records,
  shareOf,
} from './holding.js';
import { hasEndedSince, wasDeleted } from './lineage.js';
import { withNewAttempt, withNewSecret } from './new-dice.js';
import { readHolding } from './snapshot.js';
import { mendsOf, type Verdict, verdictOn, type Wishes } from './verdict.js';

const ATTEMPTS = 200;
const LONGEST_PAUSE_MS = 20;

/** Something that the host is told of a table, a campaign, a server or a lone key. */
export interface Finding {
  about: Part['kind'] | 'key';
  id: string;
  outcome: Verdict | 'busy' | 'renewed' | 'exposed';
}

interface Plan {
  outcomes: Finding['outcome'][];
  entries: RawEntry[];
}

/** A damaged record that reads `null` would be taken for an order to delete it. */
function writeOf([key, value]: [string, string]): RawEntry {
  return { key, value: value === DELETED ? `${value} ` : value };
}

/** Moving the counter turns away any action that is in flight, which then runs again on what was restored. */
function commitOf({ part: { counter }, live }: Pair, count: number, writes: Records, deletes: string[]): RawEntry[] {
  return [
    { key: GUARD + counter, value: live.get(counter) ?? '0' },
    ...deletes.filter((key) => !writes.has(key)).map((key) => ({ key, value: DELETED })),
    ...[...writes].map(writeOf),
    { key: counter, value: String(count) },
  ];
}

function puttingBack(pair: Pair, verdict: Verdict, deleted: boolean, { newSecrets }: Wishes): Plan {
  const { part, saved, live } = pair;
  const [was, now] = [countOf(part, saved), countOf(part, live)];
  // Whatever was played after the backup may have given its dice away.
  const renews = conditionOf(part.head, saved) === 'sound' && (now > was || newSecrets);
  const retires = renews && part.kind === 'table';
  const count = Math.max(now + 1, retires ? was + 1 : was);
  const writes = retires
    ? withNewSecret(pair, count)
    : renews && part.kind === 'campaign'
      ? withNewAttempt(pair)
      : new Map(saved);
  for (const key of live.keys()) if (isOfToday(key) && conditionOf(key, live) !== 'damaged') writes.delete(key);
  const deletes = [...live.keys()].filter((key) => !isOfToday(key));
  const exposed = part.kind === 'campaign' && !deleted && hasEndedSince(pair);
  return {
    outcomes: [verdict, ...(retires ? ['renewed' as const] : []), ...(exposed ? ['exposed' as const] : [])],
    entries: commitOf(pair, count, writes, deletes),
  };
}

function planFor(pair: Pair, deleted: boolean, wishes: Wishes): Plan {
  const { part, saved, live } = pair;
  const verdict = verdictOn(pair, deleted, wishes);
  if (verdict === 'added' || verdict === 'replaced' || verdict === 'repaired')
    return puttingBack(pair, verdict, deleted, wishes);
  const [was, now] = [countOf(part, saved), countOf(part, live)];
  if (verdict === 'mended')
    return { outcomes: [verdict], entries: commitOf(pair, Math.max(now + 1, was), mendsOf(pair), []) };
  // What is no game is carried too: the counter of a deleted one keeps its buttons dead.
  const carries = verdict === 'empty' && saved.size > 0 && live.size === 0;
  return { outcomes: [verdict], entries: carries ? commitOf(pair, was, saved, []) : [] };
}

async function restoreOwned(adapter: Adapter, owner: Owner, saved: Records, wishes: Wishes): Promise<Finding[]> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const live = await readHolding(adapter, owner);
    const pairs = partsOf(owner).map((part) => ({ part, saved: shareOf(part, saved), live: shareOf(part, live) }));
    // A campaign goes with its table, and only the table shows that once another campaign has begun.
    const withTable = pairs.slice(0, 1).some(wasDeleted);
    const plans = pairs.map((pair) => ({
      about: pair.part.kind,
      ...planFor(pair, withTable || wasDeleted(pair), wishes),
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

async function restoreLone(adapter: Adapter, record: [string, string], { replace }: Wishes): Promise<Finding> {
  const { key, value } = writeOf(record);
  const [live] = await adapter.snapshot([key], []);
  if (live?.value === value) return { about: 'key', id: key, outcome: 'same' };
  if (live && !replace) return { about: 'key', id: key, outcome: 'differs' };
  await adapter.set(key, value);
  return { about: 'key', id: key, outcome: live ? 'replaced' : 'added' };
}

/** Each table with its campaign, and each server, is one commit. */
export async function* restore(
  adapter: Adapter,
  holdings: AsyncIterable<Holding>,
  wishes: Wishes,
): AsyncGenerator<Finding> {
  const wanted = (owner: Owner | undefined): boolean => wishes.only === undefined || wishes.only === owner?.id;
  for await (const { owner, records } of holdings) {
    if (owner) yield* wanted(owner) ? await restoreOwned(adapter, owner, records, wishes) : [];
    else for (const record of records) if (wanted(ownerOf(record[0]))) yield await restoreLone(adapter, record, wishes);
  }
}
