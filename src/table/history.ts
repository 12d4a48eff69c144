import { z } from 'zod';
import { STORAGE_LIMITS } from './limits.js';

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

export function reaches({ undo, redo }: History, revision: number): boolean {
  return undo.includes(revision) || redo.includes(revision);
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
