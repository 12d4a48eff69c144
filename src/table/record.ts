import { z } from 'zod';
import { type Game, gameSchema, NEW_GAME } from '../rules/game.js';
import { newSecret } from './dice-stream.js';
import { historySchema } from './history.js';
import { savedRollSchema } from './saved-rolls.js';

/**
 * The version that every record is written with. Raise it with any change to what is stored, even a new optional field,
 * or an earlier release would take the record for a damaged one.
 */
export const FORMAT_VERSION = 2;

export const versionSchema = z.int().min(1).max(FORMAT_VERSION);

export const secretSchema = z.string().regex(/^[0-9a-f]{64}$/);

/** What a table keeps besides the game. It is never undone or exported. */
const metadataSchema = z.strictObject({
  server: z.string().optional(),
  /** The channel that a thread is in. */
  parent: z.string().optional(),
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
  /** The latest interactions and one-time buttons, so that none counts twice. */
  recent: z.array(z.string()),
});

export const recordSchema = z.strictObject({
  version: versionSchema,
  game: gameSchema,
  ledger: z.compile(metadataSchema),
});

export const revisionSchema = z.int().min(0);

export type TableRecord = z.infer<typeof recordSchema>;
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
  game: Game;
  ledger: TableMetadata;
}

/** Stored data that this release cannot use. It is left as it is. The message holds paths only, never values. */
export class UnusableRecord extends Error {
  readonly problem: 'damaged' | 'newer';

  constructor(problem: 'damaged' | 'newer', detail: string) {
    super(detail);
    this.problem = problem;
  }
}

function faultyPaths({ issues }: z.ZodError): string {
  return issues
    .slice(0, 5)
    .map(({ path, code }) => `${path.join('.')}: ${code}`)
    .join('; ');
}

/** It reads the version alone. */
export function requireNotNewer(stored: unknown): void {
  const version = z.object({ version: z.int() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) throw new UnusableRecord('newer', `format version ${version}`);
}

export function parseStored<Value>(schema: z.ZodType<Value>, stored: unknown): Value {
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  requireNotNewer(stored);
  throw new UnusableRecord('damaged', faultyPaths(result.error));
}

/** Stored, a rule's bad figure would lock the table for good. */
export function readBack<Value>(schema: z.ZodType<Value>, game: unknown): Value {
  const { data, error } = schema.safeParse(game);
  if (error) throw new Error(`an action made a game that could not be read back (${faultyPaths(error)})`);
  return data;
}

export function newMetadata(since = 0): TableMetadata {
  return { since, secret: newSecret(), rolls: 0, savedRolls: [], history: { undo: [], redo: [] }, gms: [], recent: [] };
}

export function tableOf(id: string, storedRevision: unknown, record: TableRecord | undefined): Table {
  const revision = parseStored(revisionSchema, storedRevision ?? 0);
  if (!record) return { id, revision, stored: false, game: NEW_GAME, ledger: newMetadata(revision) };
  return { id, revision, stored: true, game: record.game, ledger: record.ledger };
}

/** The game comes last, so that its ships can end the text. */
export function formatRecord(game: Game, ledger: TableMetadata): TableRecord {
  return { version: FORMAT_VERSION, ledger, game };
}
