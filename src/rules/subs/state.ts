import { z } from 'zod';

/** What a sub remembers beside its stats. */
export const SUB_SHIP_STATE = {
  /** The piloting result that stands for this turn. */
  test: z.enum(['pass', 'minor']).optional(),
  /** It has made this turn's move. Its `thrust` stat is that of its latest move. */
  moved: z.boolean().optional(),
};
