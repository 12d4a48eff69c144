import { groupState, recordState } from './condition.js';
import { type Comparison, isNeverRestored, type RawRecords } from './holding.js';
import { isSameGame, stillHolds } from './lineage.js';

/** What the host asked for. */
export interface RestoreOptions {
  replace: boolean;
  newSecrets: boolean;
  /** The id of the one table or server to restore. */
  only: string | undefined;
}

export type RestoreDecision =
  'empty' | 'same' | 'added' | 'replaced' | 'repaired' | 'mended' | 'differs' | 'deleted' | 'newer' | 'unusable';

/** The saved copies of the lesser records, such as log entries and reports, that are damaged in the store. */
export function repairsFor(comparison: Comparison): RawRecords {
  const { group, saved, live } = comparison;
  const mends = ([key, text]: [string, string]): boolean =>
    key !== group.counter &&
    text !== live.get(key) &&
    recordState(key, live) === 'damaged' &&
    recordState(key, saved) === 'sound' &&
    stillHolds(comparison, key);
  return new Map(isSameGame(comparison) ? [...saved].filter(mends) : []);
}

function isSame({ group, saved, live }: Comparison): boolean {
  const agrees = (key: string): boolean =>
    key === group.counter || isNeverRestored(key) || saved.get(key) === live.get(key);
  return [...saved.keys(), ...live.keys()].every(agrees);
}

/** What to do with one part. Nothing that can be played is written over, unless the host asked. */
export function decide(comparison: Comparison, deleted: boolean, { replace, only }: RestoreOptions): RestoreDecision {
  const { group, saved, live } = comparison;
  const [was, now] = [groupState(group, saved), groupState(group, live)];
  if (was === 'missing') return 'empty';
  if (deleted && !(replace && only)) return 'deleted';
  if (now === 'missing') return 'added';
  const miscounts = now === 'sound' && recordState(group.counter, live) !== 'sound';
  if (isSame(comparison)) return miscounts ? 'mended' : was === 'damaged' ? 'unusable' : 'same';
  if (was === 'damaged') return 'unusable';
  if (replace) return 'replaced';
  if (now === 'newer') return 'newer';
  if (now === 'damaged') return 'repaired';
  return miscounts || repairsFor(comparison).size > 0 ? 'mended' : 'differs';
}
