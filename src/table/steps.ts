import { z } from 'zod';
import { type BeforeImage, beforeImageSchema } from './before-image.js';
import { type Edits, unlessUnusable } from './edits.js';
import { type History, reaches, withinBudget } from './history.js';
import { type LogEntry, readEntry } from './journal.js';
import { bytesOf } from './limits.js';
import { FORMAT_VERSION, parseStored, type Table, versionSchema } from './record.js';
import { KEYS, type Storage } from './storage.js';

/** More than an undo ever quotes. */
const LINE_KEPT = 1000;

/** All that an undo or a redo needs, since a step can outlast its entry in the log. */
export const stepSchema = z.strictObject({
  version: versionSchema,
  user: z.string(),
  /** The action that it takes back or puts back. */
  origin: z.strictObject({
    revision: z.int().min(1),
    user: z.string(),
    action: z.string(),
    line: z.string(),
    dice: z.enum(['drawn', 'entered']).optional(),
  }),
  before: beforeImageSchema.optional(),
});

export type UndoStep = z.infer<typeof stepSchema>;

export function originOf({ revision, user, action, line, roll, entered }: LogEntry): UndoStep['origin'] {
  return { revision, user, action, line: line.slice(0, LINE_KEPT), dice: roll ? 'drawn' : entered && 'entered' };
}

export function stepOf(user: string, origin: UndoStep['origin'], before: BeforeImage | undefined): UndoStep {
  return { version: FORMAT_VERSION, user, origin, before };
}

/** For a revision in the table's history. */
export async function readStep(storage: Storage, { id, ledger }: Table, revision: number): Promise<UndoStep> {
  if (ledger.log) return parseStored(stepSchema, await storage.get(KEYS.step(id, revision)));
  // Until its next action, a table in format 1 has its before-images in its entries.
  const entry = await readEntry(storage, id, revision);
  const origin = entry?.origin === undefined ? entry : await readEntry(storage, id, entry.origin);
  return parseStored(stepSchema, entry && origin && stepOf(entry.user, originOf(origin), entry.before));
}

async function stepsInEntries(storage: Storage, table: Table): Promise<[number, UndoStep][]> {
  const { undo, redo } = table.ledger.history;
  const steps: [number, UndoStep][] = [];
  for (const revision of [...undo, ...redo]) {
    const step = await unlessUnusable(readStep(storage, table, revision));
    if (step) steps.push([revision, step]);
  }
  return steps;
}

/** Stores an action's `step`, if it took one, and drops those that neither undo nor redo can reach any more. */
export async function storeSteps(
  storage: Storage,
  table: Table,
  after: History,
  step: UndoStep | undefined,
): Promise<Edits & { history: History }> {
  const { id, revision, ledger } = table;
  const added = ledger.log ? [] : await stepsInEntries(storage, table);
  if (step) added.push([revision + 1, step]);
  if (added.length === 0) return { history: after, writes: [], deletes: [] };

  const { undo, redo, large = [] } = ledger.history;
  const sizes = added.map(([each, value]) => ({ revision: each, bytes: bytesOf(value) }));
  const history = withinBudget(after, [...large, ...sizes], revision + 1);
  return {
    history,
    writes: added.flatMap(([each, value]) => (reaches(history, each) ? { key: KEYS.step(id, each), value } : [])),
    deletes: [...undo, ...redo].filter((each) => !reaches(history, each)).map((each) => KEYS.step(id, each)),
  };
}
