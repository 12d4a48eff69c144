import { z } from 'zod';

/** Counted from 0 as the game begins. What is stored for another phase no longer applies. */
const phase = z.int().min(0);

const movesSchema = z.strictObject({
  phase,
  spent: z.int().min(0),
  /** Spent in the turn's earlier phases. */
  earlier: z.int().min(0).optional(),
  /** How many ships had moved in the phase before it first did. */
  place: z.int().min(0).optional(),
  /** It has given up the rest of its points. */
  passed: z.boolean().optional(),
  /** Turned since it last entered a hex. */
  hexsides: z.int().min(0),
  /** It entered that hex astern. */
  astern: z.boolean(),
});

export type Moves = z.infer<typeof movesSchema>;

export const XON_MOVE_STATE = {
  moves: movesSchema.optional(),
  /** The latest phase in which it evaded. */
  evadedIn: phase.optional(),
  /** The latest acceleration bonus that it earned on a map. */
  acceleration: z.strictObject({ phase, points: z.int().min(1).max(99) }).optional(),
};
