import { setImmediate as nextTick } from 'node:timers/promises';
import { z } from 'zod';
import { SEATS } from '../../rules/warpwar/seats.js';
import { type Edits, unlessUnusable } from '../edits.js';
import { bytesOf, KEPT } from '../limits.js';
import { FORMAT_VERSION, parseStored, versionSchema } from '../record.js';
import { KEYS, type Storage } from '../storage.js';

/** What a campaign still holds of its past. */
export const keptSchema = z.strictObject({
  version: versionSchema,
  /** The weight of each turn's reports and survey, the oldest first. */
  turns: z.array(z.strictObject({ turn: z.int().min(0), bytes: z.int().min(0) })),
  drawsDropped: z.int().min(0),
});

type Kept = z.infer<typeof keptSchema>;

export const NOTHING_KEPT: Kept = { version: FORMAT_VERSION, turns: [], drawsDropped: 0 };

export function turnKeys(table: string, turn: number): string[] {
  return [`survey:${turn}`, ...SEATS.map((seat) => `report:${turn}:${seat}`)].map((part) => KEYS.campaign(table, part));
}

/** Undefined if it is missing or cannot be read. */
function storedKept(storage: Storage, table: string): Promise<Kept | undefined> {
  return unlessUnusable(storage.get(KEYS.campaign(table, 'kept')).then((stored) => parseStored(keptSchema, stored)));
}

export async function drawsDropped(storage: Storage, table: string): Promise<number> {
  return (await storedKept(storage, table))?.drawsDropped ?? 0;
}

/** Weighs the reports again if their list is damaged or missing, so that it cannot stop a turn. */
export async function readKept(storage: Storage, table: string): Promise<Kept> {
  const kept = await storedKept(storage, table);
  if (kept) return kept;
  const prefix = KEYS.campaign(table, 'survey:');
  const filed = (await storage.scan(prefix)).map((key) => Number(key.slice(prefix.length)));
  const turns: Kept['turns'] = [];
  for (const turn of filed.sort((a, b) => a - b)) {
    const parts = await Promise.all(turnKeys(table, turn).map((key) => unlessUnusable(storage.get(key))));
    turns.push({ turn, bytes: parts.reduce<number>((total, part) => total + bytesOf(part), 0) });
    // SQLite answers at once, so a long read has to stand aside for other tables itself.
    await nextTick();
  }
  return { ...NOTHING_KEPT, turns };
}

/**
 * Makes room for a turn that is being `filed`, among `draws`, the keys of every draw in order. The latest turn always
 * stays, and so does the first draw, which made the galaxy.
 */
export function keepArchive(
  table: string,
  was: Kept,
  filed: Kept['turns'][number] | undefined,
  draws: string[],
): Edits {
  const turns = filed ? [...was.turns.filter(({ turn }) => turn < filed.turn), filed] : [...was.turns];
  let total = turns.reduce((sum, { bytes }) => sum + bytes, 0);
  const stale = draws.slice(1, 1 + Math.max(0, draws.length - KEPT.draws));
  const deletes = [...stale];
  while (turns.length > KEPT.reportTurns || (total > KEPT.reportBytes && turns.length > 1)) {
    const { turn = 0, bytes = 0 } = turns.shift() ?? {};
    total -= bytes;
    deletes.push(...turnKeys(table, turn));
  }
  const value: Kept = { ...was, turns, drawsDropped: was.drawsDropped + stale.length };
  return { writes: [{ key: KEYS.campaign(table, 'kept'), value }], deletes };
}
