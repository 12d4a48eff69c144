import { z } from 'zod';
import { idSchema } from '../ships/id.js';

/** What a fighter remembers beside its stats. */
export const FIGHTER_STATE = {
  /** Shots fired this turn. */
  fired: z.int().min(1).optional(),
  /** The target of its last attack this turn. */
  lastTarget: idSchema.optional(),
};

/** A fighter's hits that may yet be traded for sudden death. */
const volleySchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  target: idSchema,
  hits: z.int().min(1),
  rear: z.boolean(),
  /** The target's blocks before these hits. */
  blocks: z.int().min(0),
  /** Against armour the hits wait for their saves. Otherwise they have landed already. */
  waiting: z.boolean(),
});

export type Volley = z.infer<typeof volleySchema>;

/** The fighters' parts of a game, and what they start as. */
export const FIGHTER_PARTS = { volleys: z.array(volleySchema) };
export const NEW_FIGHTER_PARTS = { volleys: [] };
