import { z } from 'zod';
import { shipSchema } from '../rules/ships/ship.js';
import { beforeImageSchema } from './before-image.js';
import { parseStored, type UnusableRecord, versionSchema } from './record.js';
import { KEYS, type Storage } from './storage.js';

const diceSchema = z.array(z.strictObject({ sides: z.int().min(1), face: z.int() }));

export const rollSchema = z.strictObject({
  /** Gapless under one secret. */
  number: z.int().min(1),
  /** The id that the dice were drawn under. */
  id: z.string(),
  dice: diceSchema,
});

/** One action. Rule events are not kept, or each would become a stored format. */
export const entrySchema = z.strictObject({
  version: versionSchema,
  at: z.iso.datetime(),
  user: z.string(),
  action: z.string(),
  /** What happened, as a line of Discord markdown. */
  line: z.string(),
  /** The ids of the ships involved. */
  ships: z.array(z.string()),
  roll: rollSchema.optional(),
  entered: diceSchema.optional(),
  /** What Roll again rolls. */
  again: z.strictObject({ expression: z.string(), repeat: z.int().min(1) }).optional(),
  /** A secret roll's reply and line, until it is revealed. Nothing may show these, or its id or dice, before then. */
  sealed: z.strictObject({ text: z.string(), footnote: z.string().optional(), line: z.string() }).optional(),
  /** Only in entries from before undo steps had keys of their own. */
  before: beforeImageSchema.optional(),
  /** For an undo or a redo, the revision of the action that it is of. */
  origin: z.int().min(1).optional(),
  undone: z.boolean().optional(),
  /** A saved fleet that the action replaced or removed. */
  displaced: z.strictObject({ name: z.string(), savedBy: z.string(), ships: z.array(shipSchema) }).optional(),
});

export type Entry = z.infer<typeof entrySchema>;
/** An entry with its place in the journal. */
export type LogEntry = Entry & { revision: number };
/** The place of an entry that is damaged, or from a newer release. */
export type Unreadable = { revision: number; unreadable: UnusableRecord };
export type Roll = z.infer<typeof rollSchema>;

export async function readEntry(storage: Storage, table: string, revision: number): Promise<LogEntry | undefined> {
  const stored = await storage.get(KEYS.entry(table, revision));
  return stored === undefined ? undefined : { ...parseStored(entrySchema, stored), revision };
}
