import { z } from 'zod';
import { beforeImageSchema } from './before-image.js';
import { FORMAT_VERSION } from './record.js';

const diceSchema = z.array(z.strictObject({ sides: z.int().min(1), face: z.int() }));

const rollSchema = z.strictObject({
  /** Gapless on a table. */
  number: z.int().min(1),
  /** The id that the dice were drawn under. */
  id: z.string(),
  dice: diceSchema,
});

/** One action. Rule events are not kept, or each would become a stored format. */
export const entrySchema = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  at: z.iso.datetime(),
  user: z.string(),
  action: z.string(),
  /** What happened, as a line of Discord markdown. */
  line: z.string(),
  /** The ids of the ships involved. */
  ships: z.array(z.string()),
  roll: rollSchema.optional(),
  entered: diceSchema.optional(),
  before: beforeImageSchema.optional(),
});

export type Entry = z.infer<typeof entrySchema>;
export type Roll = z.infer<typeof rollSchema>;
