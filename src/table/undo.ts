import { z } from 'zod';
import { unlessUnusable } from '../store/errors.js';
import { bytesOf, FORMAT_VERSION, parseStored, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { type Edits, Json, type Store } from '../store/store.js';
import { type BeforeImage, beforeImageSchema } from './before-image.js';
import { type LogEntry, readEntry } from './journal.js';
import { STORAGE_LIMITS } from './limits.js';
import type { Table } from './record.js';

export const UNDO_DEPTH = 100;

export type Direction = 'undo' | 'redo';

/** Two stacks of revisions, the latest last. Each is a stored step, whose before-image takes the game that way. */
export const historySchema = z.strictObject({
  undo: z.array(z.int().min(1)),
  redo: z.array(z.int().min(1)),
  /** The steps that count against the budget for large ones. */
  large: z.array(z.strictObject({ revision: z.int().min(1), bytes: z.int().min(0) })).optional(),
});

export type History = z.infer<typeof historySchema>;

/** An undo is itself a step with a before-image, which is what a redo puts back, and the other way about. */
export function historyAfter({ undo, redo }: History, revision: number, step: Direction | 'action'): History {
  if (step === 'undo') return { undo: undo.slice(0, -1), redo: [...redo, revision] };
  return { undo: [...undo, revision].slice(-UNDO_DEPTH), redo: step === 'redo' ? redo.slice(0, -1) : [] };
}

function reaches({ undo, redo }: History, revision: number): boolean {
  return undo.includes(revision) || redo.includes(revision);
}

/** A stack loses steps only at its ends, and never one of its own to the other stack. */
function missingFrom(stack: readonly number[], was: readonly number[]): number[] {
  const kept = (revision: number): boolean => stack.includes(revision);
  const first = was.findIndex(kept);
  return first === -1 ? [...was] : [...was.slice(0, first), ...was.slice(was.findLastIndex(kept) + 1)];
}

/** Gives up the farthest steps until those of `sizes` that are left fit their budget. The `newest` always stays. */
export function withinBudget({ undo, redo }: History, sizes: NonNullable<History['large']>, newest: number): History {
  const large = sizes.filter(
    ({ revision, bytes }) => bytes > STORAGE_LIMITS.smallStepBytes && reaches({ undo, redo }, revision),
  );
  if (large.length === 0) return { undo, redo };
  const farthest = [...undo, ...redo].find(
    (each) => each !== newest && large.some(({ revision }) => revision === each),
  );
  if (farthest === undefined || large.reduce((total, { bytes }) => total + bytes, 0) <= STORAGE_LIMITS.largeStepsBytes)
    return { undo, redo, large };
  const nearer = (stack: number[]): number[] => stack.slice(stack.indexOf(farthest) + 1);
  return withinBudget({ undo: nearer(undo), redo: nearer(redo) }, large, newest);
}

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
    /** Whether it took a GM. Formats 1 and 2 did not say. */
    tookGm: z.boolean().optional(),
  }),
  before: beforeImageSchema.optional(),
});

export type UndoStep = z.infer<typeof stepSchema>;

export function originOf(
  { revision, user, action, line, roll, entered }: LogEntry,
  tookGm?: boolean,
): UndoStep['origin'] {
  return {
    revision,
    user,
    action,
    line: line.slice(0, LINE_KEPT),
    dice: roll ? 'drawn' : entered && 'entered',
    tookGm,
  };
}

export function stepOf(user: string, origin: UndoStep['origin'], before: BeforeImage | undefined): UndoStep {
  return { version: FORMAT_VERSION, user, origin, before };
}

/** For a revision in the table's history. */
export async function readStep(store: Store, { id, metadata }: Table, revision: number): Promise<UndoStep> {
  if (metadata.log) return parseStored(stepSchema, await store.get(KEYS.step(id, revision)));
  // Until its next action, a table in format 1 has its before-images in its entries.
  const entry = await readEntry(store, id, revision);
  const origin = entry?.origin === undefined ? entry : await readEntry(store, id, entry.origin);
  return parseStored(stepSchema, entry && origin && stepOf(entry.user, originOf(origin), entry.before));
}

async function stepsInEntries(store: Store, table: Table): Promise<[number, UndoStep][]> {
  const { undo, redo } = table.metadata.history;
  const steps: [number, UndoStep][] = [];
  for (const revision of [...undo, ...redo]) {
    const step = await unlessUnusable(readStep(store, table, revision));
    if (step) steps.push([revision, step]);
  }
  return steps;
}

/** Stores an action's `step`, if it took one, and drops those that neither undo nor redo can reach any more. */
export async function storeSteps(
  store: Store,
  table: Table,
  after: History,
  step: UndoStep | undefined,
): Promise<Edits & { history: History }> {
  const { id, revision, metadata } = table;
  const added = metadata.log ? [] : await stepsInEntries(store, table);
  if (step) added.push([revision + 1, step]);
  if (added.length === 0 && after === metadata.history) return { history: after, writes: [], deletes: [] };

  const { undo, redo, large = [] } = metadata.history;
  const texts = added.map(([each, value]) => [each, new Json(value)] as const);
  const sizes = texts.map(([each, json]) => ({ revision: each, bytes: bytesOf(json) }));
  const history = withinBudget(after, [...large, ...sizes], revision + 1);
  const dropped = [...missingFrom(history.undo, undo), ...missingFrom(history.redo, redo)];
  return {
    history,
    writes: texts
      .filter(([each]) => reaches(history, each))
      .map(([each, value]) => ({ key: KEYS.step(id, each), value })),
    deletes: dropped.map((each) => KEYS.step(id, each)),
  };
}
