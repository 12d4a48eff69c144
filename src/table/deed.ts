import type { Game } from '../rules/game.js';
import { Refusal } from '../rules/refusal.js';
import type { Commit } from '../store/store.js';
import { listingOf } from './channels.js';
import type { LogEntry } from './journal.js';
import { bytesOf, STORAGE_LIMITS } from './limits.js';
import { appendToLog } from './log-limit.js';
import type { Table, TableMetadata } from './record.js';
import type { RecordCache } from './records.js';
import type { ServerChange } from './server.js';
import { storeSteps, type UndoStep } from './steps.js';
import { KEYS, type Storage } from './storage.js';

/** An action's whole effect on the store. */
export interface Deed {
  game: Game;
  ledger: TableMetadata;
  /** The action's own journal entry, and any that it amends. */
  entries: readonly LogEntry[];
  /** How to take it back, if it can be. */
  step?: UndoStep | undefined;
  server?: ServerChange | undefined;
}

function pendingBytes(game: Game): number {
  return bytesOf({ ...game, ships: [] });
}

/** Every pair of ships could have something open between them, so the limit on ships is not enough. */
function requireRoom(before: Game, after: Game): void {
  if (
    after === before ||
    pendingBytes(after) <= STORAGE_LIMITS.pendingBytes ||
    pendingBytes(after) <= pendingBytes(before)
  )
    return;
  throw new Refusal(
    'This table has as many boardings, tractor beams and open attacks as it can hold.',
    'Finish some of them, or remove ships that are out of play with /ship remove.',
  );
}

/** The table's own commit for a deed, with all the pruning that keeps it within its limits. */
export async function commitOf(
  storage: Storage,
  records: RecordCache,
  table: Table,
  { game, ledger, entries, step }: Deed,
): Promise<Commit> {
  const { id, revision, ledger: was } = table;
  requireRoom(table.game, game);
  const { history, ...steps } = await storeSteps(storage, table, ledger.history, step);
  const { log, ...journal } = await appendToLog(storage, table, entries);
  const listed = was.log !== undefined && was.parent === ledger.parent;
  return {
    revision: { key: KEYS.revision(id), seen: revision },
    writes: [
      { key: KEYS.record(id), value: records.format(id, table.game, game, { ...ledger, history, log }) },
      ...journal.writes,
      ...steps.writes,
      ...(listed ? [] : [listingOf(id, ledger.server, { parent: ledger.parent })]),
    ],
    deletes: [...journal.deletes, ...steps.deletes],
  };
}
