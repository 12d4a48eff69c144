import { z } from 'zod';
import { idSchema } from '../core/ship.js';
import { CHART_LIMITS, WEAPON_SYSTEMS } from './chart.js';

const momentSchema = z.int().min(0);

/** Weapons by name, each with how many of it, or with no count for as many as can fire. */
const selectionSchema = z
  .array(z.strictObject({ weapon: z.string().min(1), count: z.int().min(1).optional() }))
  .min(1)
  .max(CHART_LIMITS.charts);

export type Selection = z.infer<typeof selectionSchema>;

const standingOrderSchema = z.strictObject({
  target: idSchema,
  within: z.int().min(0).max(CHART_LIMITS.range),
  weapons: selectionSchema.optional(),
});

export type StandingOrder = z.infer<typeof standingOrderSchema>;

export const FIRE_SHIP_STATE = {
  /** The moment that each mount last fired. */
  firedAt: z.array(momentSchema.nullable()).optional(),
  /** The moment that it was last fired on. */
  firedOnAt: momentSchema.optional(),
  /** The boxes that it had left before the first shot at `firedOnAt`. */
  boxesWhenHit: z.record(z.enum(WEAPON_SYSTEMS), z.int().min(0)).optional(),
  /** Private. */
  standingOrder: standingOrderSchema.optional(),
};
