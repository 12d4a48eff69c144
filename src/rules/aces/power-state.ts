import { z } from 'zod';
import { bySideSchema, powerOrdersSchema } from '../starships/power-orders.js';

const amount = z.number().min(0).max(1e9);

/** The turns of arming that a weapon has had, and the energy in it. */
const chargeSchema = z.strictObject({ turns: z.int().min(0).max(99), energy: amount });

/** Where one turn's energy went. */
const splitSchema = z.strictObject({
  turn: z.int().min(1),
  /** From its boxes as the turn began. */
  output: amount,
  /** The extra from doubled engines. */
  doubling: amount,
  movement: amount,
  upkeep: amount,
  /** Paid towards what last turn's energy did not cover. */
  owed: amount,
  weapons: amount,
  hets: amount,
  reinforcement: bySideSchema,
  /** The damage that reinforcement has stopped. */
  absorbed: bySideSchema,
  /** By mount. */
  charges: z.array(chargeSchema).max(9999),
});

export type Charge = z.infer<typeof chargeSchema>;
export type EnergySplit = z.infer<typeof splitSchema>;

export const ACES_POWER_STATE = {
  /** Private. A ship without it is fully armed, and has given no orders. `split` is for this turn or the last. */
  energy: z.strictObject({ orders: powerOrdersSchema.optional(), split: splitSchema.optional() }).optional(),
};
