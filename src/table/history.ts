import { z } from 'zod';

export const UNDO_DEPTH = 100;

export type Direction = 'undo' | 'redo';

/** Two stacks of revisions, the latest last. Each is an entry whose before-image takes one step that way. */
export const historySchema = z.strictObject({ undo: z.array(z.int().min(1)), redo: z.array(z.int().min(1)) });

export type History = z.infer<typeof historySchema>;

/** An undo is itself an entry with a before-image, which is what a redo puts back, and the other way about. */
export function historyAfter({ undo, redo }: History, revision: number, step: Direction | 'action'): History {
  if (step === 'undo') return { undo: undo.slice(0, -1), redo: [...redo, revision] };
  return { undo: [...undo, revision].slice(-UNDO_DEPTH), redo: step === 'redo' ? redo.slice(0, -1) : [] };
}
