import { setImmediate as nextTick } from 'node:timers/promises';
import { z } from 'zod';
import { SEATS } from '../rules/warpwar/seats.js';
import { unlessUnusable } from '../store/errors.js';
import { bytesOf, FORMAT_VERSION, parseStored, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Edits, Store } from '../store/store.js';
import { STORAGE_LIMITS } from '../table/limits.js';

/** What a campaign still holds of its past. */
export const keptSchema = z.strictObject({
  version: versionSchema,
  /** The size of each turn's reports and survey, the oldest first. */
  turns: z.array(z.strictObject({ turn: z.int().min(0), bytes: z.int().min(0) })),
  drawsDropped: z.int().min(0),
});

type ArchiveIndex = z.infer<typeof keptSchema>;

export const EMPTY_ARCHIVE: ArchiveIndex = { version: FORMAT_VERSION, turns: [], drawsDropped: 0 };

export function turnKeys(table: string, turn: number): string[] {
  return [`survey:${turn}`, ...SEATS.map((seat) => `report:${turn}:${seat}`)].map((part) => KEYS.campaign(table, part));
}

/** Undefined if it is missing or cannot be read. */
function storedIndex(store: Store, table: string): Promise<ArchiveIndex | undefined> {
  return unlessUnusable(store.get(KEYS.campaign(table, 'kept')).then((stored) => parseStored(keptSchema, stored)));
}

export async function drawsDropped(store: Store, table: string): Promise<number> {
  return (await storedIndex(store, table))?.drawsDropped ?? 0;
}

/** Measures the reports again if their list is damaged or missing, so that it cannot stop a turn. */
export async function readArchiveIndex(store: Store, table: string): Promise<ArchiveIndex> {
  const kept = await storedIndex(store, table);
  if (kept) return kept;
  const prefix = KEYS.campaign(table, 'survey:');
  const turnReports = (await store.scan(prefix)).map((key) => Number(key.slice(prefix.length)));
  const turns: ArchiveIndex['turns'] = [];
  for (const turn of turnReports.sort((a, b) => a - b)) {
    const parts = await Promise.all(turnKeys(table, turn).map((key) => unlessUnusable(store.get(key))));
    turns.push({ turn, bytes: parts.reduce<number>((total, part) => total + bytesOf(part), 0) });
    // SQLite answers at once, so a long read has to yield to the event loop itself.
    await nextTick();
  }
  return { ...EMPTY_ARCHIVE, turns };
}

/**
 * Makes room for a new turn's reports, among `draws`, the keys of every draw in order. The latest turn always
 * stays, and so does the first draw, which made the galaxy.
 */
export function pruneArchive(
  table: string,
  was: ArchiveIndex,
  turnReports: ArchiveIndex['turns'][number] | undefined,
  draws: string[],
): Edits {
  const turns = turnReports
    ? [...was.turns.filter(({ turn }) => turn < turnReports.turn), turnReports]
    : [...was.turns];
  let total = turns.reduce((sum, { bytes }) => sum + bytes, 0);
  const stale = draws.slice(1, 1 + Math.max(0, draws.length - STORAGE_LIMITS.draws));
  const deletes = [...stale];
  while (turns.length > STORAGE_LIMITS.reportTurns || (total > STORAGE_LIMITS.reportBytes && turns.length > 1)) {
    const { turn = 0, bytes = 0 } = turns.shift() ?? {};
    total -= bytes;
    deletes.push(...turnKeys(table, turn));
  }
  const value: ArchiveIndex = { ...was, turns, drawsDropped: was.drawsDropped + stale.length };
  return { writes: [{ key: KEYS.campaign(table, 'kept'), value }], deletes };
}
