import { z } from 'zod';

export const ACES_STOP_STATE = {
  /** Its player wants the clock to stop at the next impulse. */
  stopAsked: z.boolean().optional(),
};
