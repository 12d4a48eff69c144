import { conditionOf, conditionOfPart } from './condition.js';
import { isOfToday, type Pair, type Records } from './holding.js';
import { isSameGame, stillHolds } from './lineage.js';

/** What the host asked for. */
export interface Wishes {
  replace: boolean;
  newSecrets: boolean;
  /** The id of the one table or server to restore. */
  only: string | undefined;
}

export type Verdict =
  'empty' | 'same' | 'added' | 'replaced' | 'repaired' | 'mended' | 'differs' | 'deleted' | 'newer' | 'unusable';

/** The saved copies of the lesser records, such as log entries and reports, that are damaged in the store. */
export function mendsOf(pair: Pair): Records {
  const { part, saved, live } = pair;
  const mends = ([key, text]: [string, string]): boolean =>
    key !== part.counter &&
    text !== live.get(key) &&
    conditionOf(key, live) === 'damaged' &&
    conditionOf(key, saved) === 'sound' &&
    stillHolds(pair, key);
  return new Map(isSameGame(pair) ? [...saved].filter(mends) : []);
}

function isSame({ part, saved, live }: Pair): boolean {
  const agrees = (key: string): boolean => key === part.counter || isOfToday(key) || saved.get(key) === live.get(key);
  return [...saved.keys(), ...live.keys()].every(agrees);
}

/** What to do with one part. Nothing that can be played is written over, unless the host asked. */
export function verdictOn(pair: Pair, deleted: boolean, { replace, only }: Wishes): Verdict {
  const { part, saved, live } = pair;
  const [was, now] = [conditionOfPart(part, saved), conditionOfPart(part, live)];
  if (was === 'missing') return 'empty';
  if (deleted && !(replace && only)) return 'deleted';
  if (now === 'missing') return 'added';
  const miscounts = now === 'sound' && conditionOf(part.counter, live) !== 'sound';
  if (isSame(pair)) return miscounts ? 'mended' : was === 'damaged' ? 'unusable' : 'same';
  if (was === 'damaged') return 'unusable';
  if (replace) return 'replaced';
  if (now === 'newer') return 'newer';
  if (now === 'damaged') return 'repaired';
  return miscounts || mendsOf(pair).size > 0 ? 'mended' : 'differs';
}
