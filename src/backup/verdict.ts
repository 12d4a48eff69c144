import { z } from 'zod';
import { conditionOf, conditionOfPart, countOf } from './condition.js';
import { isOfToday, jsonOf, type Part, type Records } from './holding.js';

/** What the host asked for. */
export interface Wishes {
  replace: boolean;
  newSecrets: boolean;
  /** The id of the one table or server to restore. */
  only: string | undefined;
}

/** A part as the backup has it, and as the store has. */
export interface Pair {
  part: Part;
  saved: Records;
  live: Records;
}

export type Verdict =
  'empty' | 'same' | 'added' | 'replaced' | 'repaired' | 'mended' | 'differs' | 'deleted' | 'newer' | 'unusable';

const lineageSchema = z.object({
  id: z.string().optional(),
  ledger: z
    .object({ since: z.int(), secret: z.string(), retired: z.object({ secret: z.string() }).optional() })
    .optional(),
});

function lineageOf({ head }: Part, records: Records): z.infer<typeof lineageSchema> {
  return lineageSchema.safeParse(jsonOf(records.get(head))).data ?? {};
}

/** Whether the store's game is the saved one, played on. A fleet's key has a random id, so it needs no such check. */
function isSameGame({ part, saved, live }: Pair): boolean {
  const [was, now] = [lineageOf(part, saved), lineageOf(part, live)];
  return (
    was.id === now.id && (!was.ledger || [now.ledger?.secret, now.ledger?.retired?.secret].includes(was.ledger.secret))
  );
}

/** The saved copies of the lesser records, such as log entries and reports, that are damaged in the store. */
export function mendsOf(pair: Pair): Records {
  const { part, saved, live } = pair;
  const mends = ([key, text]: [string, string]): boolean =>
    key !== part.counter &&
    text !== live.get(key) &&
    conditionOf(key, live) === 'damaged' &&
    conditionOf(key, saved) === 'sound';
  return new Map(isSameGame(pair) ? [...saved].filter(mends) : []);
}

/** Deleting leaves the counter, moved on, and a table that is started afterwards notes where it began. */
function wasDeleted({ part, saved, live }: Pair): boolean {
  const count = countOf(part, saved);
  if (conditionOfPart(part, live) !== 'missing') return (lineageOf(part, live).ledger?.since ?? 0) > count;
  return part.kind !== 'server' && countOf(part, live) > count;
}

function isSame({ part, saved, live }: Pair): boolean {
  const agrees = (key: string): boolean => key === part.counter || isOfToday(key) || saved.get(key) === live.get(key);
  return [...saved.keys(), ...live.keys()].every(agrees);
}

/** What to do with one part. Nothing that can be played is written over, unless the host asked. */
export function verdictOn(pair: Pair, { replace, only }: Wishes): Verdict {
  const { part, saved, live } = pair;
  const [was, now] = [conditionOfPart(part, saved), conditionOfPart(part, live)];
  if (was === 'missing') return 'empty';
  if (wasDeleted(pair) && !(replace && only)) return 'deleted';
  if (now === 'missing') return 'added';
  const miscounts = now === 'sound' && conditionOf(part.counter, live) !== 'sound';
  if (isSame(pair)) return miscounts ? 'mended' : was === 'damaged' ? 'unusable' : 'same';
  if (was === 'damaged') return 'unusable';
  if (replace) return 'replaced';
  if (now === 'newer') return 'newer';
  if (now === 'damaged') return 'repaired';
  return miscounts || mendsOf(pair).size > 0 ? 'mended' : 'differs';
}
