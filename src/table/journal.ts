import { z } from 'zod';
import { shipSchema } from '../rules/core/schema.js';
import { WEAPON_TABLE_STATE } from '../rules/weapons/chart.js';
import { type UnusableRecord, unlessUnusable } from '../store/errors.js';
import { bytesOf, parseStored, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { type Edits, Json, type Store } from '../store/store.js';
import { beforeImageSchema } from './before-image.js';
import { STORAGE_LIMITS } from './limits.js';
import type { Table, TableMetadata } from './record.js';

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
  displaced: z
    .strictObject({ name: z.string(), savedBy: z.string(), ships: z.array(shipSchema), ...WEAPON_TABLE_STATE })
    .optional(),
});

export type Entry = z.infer<typeof entrySchema>;
/** An entry with its place in the journal. */
export type LogEntry = Entry & { revision: number };
/** The place of an entry that is damaged, or from a newer release. */
export type Unreadable = { revision: number; unreadable: UnusableRecord };
export type Roll = z.infer<typeof rollSchema>;

export async function readEntry(store: Store, table: string, revision: number): Promise<LogEntry | undefined> {
  const stored = await store.get(KEYS.entry(table, revision));
  return stored === undefined ? undefined : { ...parseStored(entrySchema, stored), revision };
}

/** How many old entries an action weighs, and how many it drops beyond making room for its own. */
const CATCH_UP = 20;
/** No entry is smaller. */
const FEWEST_BYTES = 90;

type Extent = NonNullable<TableMetadata['log']>;

/** What the log holds. A table in format 1 starts with all of it unweighed. */
export function extentOf({ metadata, revision }: Table): Extent {
  return metadata.log ?? { after: metadata.since, unweighed: revision, bytes: 0 };
}

/** Format 1 kept before-images in the journal. */
function hasImage(entry: unknown): entry is { before: unknown } {
  const { version, before } = Object(entry);
  return version === 1 && before !== undefined;
}

/**
 * Stores an action's entries, and drops the oldest to make room. A log within its limits costs no read, and a full one
 * costs a read for each entry that goes. A damaged entry weighs nothing, so that it cannot stop play.
 */
export async function appendToLog(
  store: Store,
  table: Table,
  entries: readonly LogEntry[],
): Promise<Edits & { log: Extent }> {
  const latest = table.revision + 1;
  const key = (revision: number): string => KEYS.entry(table.id, revision);
  const written = new Map<number, object>();
  const held = async (revision: number): Promise<unknown> =>
    written.get(revision) ?? unlessUnusable(store.get(key(revision)));
  const was = extentOf(table);
  let { after, unweighed, bytes } = was;

  for (const { revision, ...entry } of entries) {
    const json = new Json(entry);
    if (revision > unweighed) bytes += bytesOf(json) - (revision < latest ? bytesOf(await held(revision)) : 0);
    written.set(revision, json);
  }
  const mostDropped = CATCH_UP + Math.max(0, bytes - was.bytes) / FEWEST_BYTES;

  for (; unweighed > Math.max(after, was.unweighed - CATCH_UP); unweighed--) {
    const entry = await held(unweighed);
    if (hasImage(entry)) written.set(unweighed, { ...entry, before: undefined });
    bytes += bytesOf(written.get(unweighed) ?? entry);
  }

  const deletes: string[] = [];
  const over = (): boolean => latest - after > STORAGE_LIMITS.logEntries || bytes > STORAGE_LIMITS.logBytes;
  while (over() && after + 1 < latest && deletes.length < mostDropped) {
    after++;
    if (after > unweighed) bytes = Math.max(0, bytes - bytesOf(await held(after)));
    written.delete(after);
    deletes.push(key(after));
  }
  return {
    log: { after, unweighed, bytes },
    writes: [...written].map(([revision, value]) => ({ key: key(revision), value })),
    deletes,
  };
}
