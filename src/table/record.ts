import { z } from 'zod';
import { newSecret } from '../fairness/dice-stream.js';
import type { Game } from '../rules/core/game.js';
import { gameFields, gameSchema, NEW_GAME } from '../rules/core/schema.js';
import { parseStored, revisionSchema, versionSchema } from '../store/format.js';
import { personSchema } from './people.js';
import { MARK_FIELDS } from './repeats.js';
import { savedRollSchema } from './saved-rolls.js';
import { historySchema } from './undo.js';

export const secretSchema = z.string().regex(/^[0-9a-f]{64}$/);

/** What a table keeps besides the game. It is never undone or exported. */
const metadataFields = z.strictObject({
  server: z.string().optional(),
  /** The channel that a thread is in. */
  parent: z.string().optional(),
  /** The table that this channel plays on in place of its own, and its linker if they had Manage Channels there. */
  link: z.strictObject({ table: z.string(), manager: z.string().optional() }).optional(),
  /** The channels that may play on this table. */
  linked: z.array(z.string()).optional(),
  /** The revision that this game began at. Buttons offered before it belong to a deleted game. */
  since: z.int().min(0),
  secret: secretSchema,
  /** How many actions have drawn on this secret. */
  rolls: z.int().min(0),
  /** The last secret to be revealed, which served the revisions above `after`, up to `until`. */
  retired: z.strictObject({ secret: secretSchema, rolls: z.int().min(0), after: z.int(), until: z.int() }).optional(),
  savedRolls: z.array(savedRollSchema),
  history: historySchema,
  /** The log holds the revisions above `after`. Those above `unweighed` too come to `bytes`. Format 1 has none. */
  log: z.strictObject({ after: z.int().min(0), unweighed: z.int().min(0), bytes: z.int().min(0) }).optional(),
  /** User ids, and role ids with `&` before them. */
  gms: z.array(z.string()),
  /** The member who became its GM by playing first. They play, so they own the ships that they add. */
  firstPlayer: z.string().optional(),
  /** A GM has changed its game, so nobody becomes one by playing first. */
  setUp: z.boolean().optional(),
  /** The member whose share of the server's tables it counts against. */
  creator: z.string().optional(),
  people: z.array(personSchema).optional(),
  /** The journal entries of moves made on a panel that the channel has yet to be told. */
  untold: z.array(z.int().min(1)).optional(),
  ...MARK_FIELDS,
});

export const metadataSchema = z.compile(metadataFields);

const shiplessGameSchema = gameFields.omit({ ships: true }) as z.ZodType as z.ZodType<Omit<Game, 'ships'>>;

const RECORD_FIELDS = {
  version: versionSchema,
  // Its name in every released format.
  ledger: metadataSchema,
};

export const recordSchema = z.strictObject({
  ...RECORD_FIELDS,
  /** Random, and new at each commit. A revision can come round again, as when a store loses its latest writes. */
  stamp: z.string(),
  game: shiplessGameSchema,
});

/** A record from before ships had keys of their own. */
export const wholeRecordSchema = z.strictObject({ ...RECORD_FIELDS, game: gameSchema });

type TableRecord = z.infer<typeof recordSchema> | (z.infer<typeof wholeRecordSchema> & { stamp?: undefined });

export function parseRecord(stored: unknown): TableRecord {
  return parseStored<TableRecord>('stamp' in Object(stored) ? recordSchema : wholeRecordSchema, stored);
}

export type TableMetadata = z.infer<typeof metadataSchema>;

/** One channel's game, as it was read. */
export interface Table {
  id: string;
  /** Commits so far. It outlives the table's deletion. */
  revision: number;
  /** False until its first commit, and again once it is deleted. */
  stored: boolean;
  /** It stands in for a record that cannot be read, and may only be deleted. */
  damaged?: true;
  /** Its record's. A table without one has no ships under keys of their own. */
  stamp?: string | undefined;
  /** The keys of ships that an earlier release left behind when it restored or deleted the table. */
  leftoverKeys?: string[];
  game: Game;
  metadata: TableMetadata;
}

function newMetadata(since = 0): TableMetadata {
  return { since, secret: newSecret(), rolls: 0, savedRolls: [], history: { undo: [], redo: [] }, gms: [] };
}

export function tableOf(
  id: string,
  storedRevision: unknown,
  record: (TableRecord & { game: Game }) | undefined,
): Table {
  const revision = parseStored(revisionSchema, storedRevision ?? 0);
  if (!record) return { id, revision, stored: false, game: NEW_GAME, metadata: newMetadata(revision) };
  return { id, revision, stored: true, stamp: record.stamp, game: record.game, metadata: record.ledger };
}
