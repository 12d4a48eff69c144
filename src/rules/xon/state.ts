import { z } from 'zod';
import { idSchema } from '../ships/id.js';

/** What a starship remembers under XON, beside its stats. */
export const XON_STATE = {
  /** Its boarders were taken prisoner, so it has none to send until it is repaired. */
  boardersCaptured: z.boolean().optional(),
  /** It has been captured for good. */
  prize: z.boolean().optional(),
};

const boardingSchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  defender: idSchema,
  /** `repelled` waits on beaming out; `held` is the captured turn, and then the crew's choice to retaliate. */
  stage: z.enum(['beamed', 'fighting', 'repelled', 'held', 'retaliation']),
  rounds: z.int().min(0),
  /** When the `beamed` or `held` stage has run its time. */
  until: z.int().min(0).optional(),
  /** The clock fights a round each phase. */
  timed: z.boolean(),
});

export type Boarding = z.infer<typeof boardingSchema>;

/** XON's parts of a game, and what they start as. */
export const XON_PARTS = { boardings: z.array(boardingSchema) };
export const NEW_XON_PARTS = { boardings: [] };
