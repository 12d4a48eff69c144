import { z } from 'zod';
import { countSchema } from '../core/count.js';
import { SHIELD_COUNT } from '../core/ship.js';
import { bySideSchema, powerOrdersSchema } from '../starships/power-orders.js';

const boxes = countSchema(0, 999);
const sides = z.array(z.int().min(1).max(SHIELD_COUNT)).max(SHIELD_COUNT);

/** What a turn's split rests on, kept once damage or new orders would otherwise change it. */
const basisSchema = z.strictObject({
  turn: z.int().min(1),
  orders: powerOrdersSchema,
  stats: z.strictObject({ power: boxes, phaser: boxes, torp: boxes, drone: boxes }),
  sidesDown: sides,
});

export type SplitBasis = z.infer<typeof basisSchema>;

/** Power that has been spent in a turn, which a tractor cannot have. */
const usedSchema = z.strictObject({
  turn: z.int().min(1),
  /** By mount: the energy that it fired with. */
  fired: z.array(z.number().min(0).nullable()),
  /** The movement points that power paid for. */
  moved: z.int().min(0),
  power: z.number().min(0),
});

export type PowerUsed = z.infer<typeof usedSchema>;

export const XON_POWER_STATE = {
  /** Private. */
  powerSplit: z
    .strictObject({
      orders: powerOrdersSchema.optional(),
      basis: basisSchema.optional(),
      used: usedSchema.optional(),
      /** The damage that its shields stopped in a phase, counted from the game's first. */
      absorbed: z.strictObject({ phase: z.int().min(0), points: bySideSchema }).optional(),
    })
    .optional(),
  /** The power that its repels, pushes and misses took in a phase on a map. */
  tractorShots: z.strictObject({ phase: z.int().min(0), power: z.int().min(0) }).optional(),
  /** The sides whose generators are known to be lost. The `shield-generators` stat says how many are. */
  generatorsLost: sides.optional(),
  /** The sides that fire has got through in a phase, which everyone then knows to be down. */
  breached: z.strictObject({ phase: z.int().min(0), sides }).optional(),
  /** The phase of its last sensor hit, counted from the game's first. */
  sensorHitIn: z.int().min(0).optional(),
};
