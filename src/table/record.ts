import { z } from 'zod';
import { type Game, gameSchema, NEW_GAME } from '../rules/game.js';
import { newSecret } from './dice-stream.js';

/** The version of every stored record. Raise it, and migrate in `parseStored`, when an old one would no longer parse. */
export const FORMAT_VERSION = 1;

/** What a table keeps besides the game. It is never undone or exported. */
const ledgerSchema = z.strictObject({
  server: z.string().optional(),
  /** The dice secret, in hex. */
  secret: z.string().regex(/^[0-9a-f]{64}$/),
  /** How many actions have drawn from the dice stream. */
  rolls: z.int().min(0),
  /** User ids, and role ids with `&` before them. */
  gms: z.array(z.string()),
  /** The latest interactions and one-time buttons, so that none counts twice. */
  recent: z.array(z.string()),
});

const recordSchema = z.strictObject({ version: z.literal(FORMAT_VERSION), game: gameSchema, ledger: ledgerSchema });

export type Ledger = z.infer<typeof ledgerSchema>;

/** One channel's game, as it was read. */
export interface Table {
  id: string;
  /** Commits so far. It outlives the table's deletion. */
  revision: number;
  /** False until its first commit, and again once it is deleted. */
  stored: boolean;
  game: Game;
  ledger: Ledger;
}

/** Stored data that this release cannot use. It is left as it is. The message holds paths only, never values. */
export class UnusableRecord extends Error {
  readonly problem: 'damaged' | 'newer';

  constructor(problem: 'damaged' | 'newer', detail: string) {
    super(detail);
    this.problem = problem;
  }
}

export function parseStored<Value>(schema: z.ZodType<Value>, stored: unknown): Value {
  const result = schema.safeParse(stored);
  if (result.success) return result.data;
  const version = z.object({ version: z.int() }).safeParse(stored).data?.version ?? 0;
  if (version > FORMAT_VERSION) throw new UnusableRecord('newer', `format version ${version}`);
  const paths = result.error.issues.slice(0, 5).map(({ path, code }) => `${path.join('.')}: ${code}`);
  throw new UnusableRecord('damaged', paths.join('; '));
}

export function newLedger(): Ledger {
  return { secret: newSecret(), rolls: 0, gms: [], recent: [] };
}

export function parseTable(id: string, storedRevision: unknown, stored: unknown): Table {
  const revision = parseStored(z.int().min(0), storedRevision ?? 0);
  if (stored === undefined) return { id, revision, stored: false, game: NEW_GAME, ledger: newLedger() };
  const { game, ledger } = parseStored(recordSchema, stored);
  return { id, revision, stored: true, game, ledger };
}

export function formatRecord(game: Game, ledger: Ledger): z.infer<typeof recordSchema> {
  return { version: FORMAT_VERSION, game, ledger };
}
