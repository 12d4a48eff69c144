import { type Audit, auditOf } from '../fairness/audit.js';
import { commitmentOf } from '../fairness/dice-stream.js';
import { extentOf, type LogEntry, type Unreadable } from './journal.js';
import type { Person } from './people.js';
import type { Table, TableMetadata } from './record.js';
import type { SavedRoll } from './saved-rolls.js';
import type { Tables } from './tables.js';
import { type History, readStep, type UndoStep } from './undo.js';

/** What a command may read of its table, beyond the game. The live secret is not in it. */
export interface TableReader {
  /** False for a table that has had no action yet. Its commitment holds only once one is stored. */
  stored: boolean;
  /** Nothing else here is true of a damaged table. */
  damaged: boolean;
  /** Where this action will stand in the journal. */
  nextRevision: number;
  commitment(): string;
  /** Rolls made under that commitment. */
  rolls: number;
  hasRetired: boolean;
  savedRolls: readonly SavedRoll[];
  people: readonly Person[];
  untold: readonly number[];
  history: History;
  /** For a revision in the history. */
  step(revision: number): Promise<UndoStep>;
  /** The log's oldest entries have gone, to keep it within its limits. */
  trimmed: boolean;
  entry(revision: number): Promise<LogEntry | undefined>;
  /** Oldest first, from just above the revision `after`, without those that cannot be read. */
  journal(after?: number): AsyncIterable<LogEntry>;
  /** Latest first, from the revision `from`. */
  latest(from?: number): AsyncIterable<LogEntry | Unreadable>;
  /** The `current` audit gives the secret away: use it only with a change that retires the secret. */
  audit(which: 'current' | 'retired'): Promise<Audit>;
}

/** The present secret with the revisions that it has served. */
export function secretInUse({
  metadata,
  revision,
}: Pick<Table, 'metadata' | 'revision'>): NonNullable<TableMetadata['retired']> {
  return {
    secret: metadata.secret,
    rolls: metadata.rolls,
    after: metadata.retired?.until ?? metadata.since,
    until: revision,
  };
}

export function tableReaderOf(tables: Tables, table: Table): TableReader {
  const { metadata } = table;
  const { after } = extentOf(table);
  return {
    stored: table.stored,
    damaged: table.damaged === true,
    nextRevision: table.revision + 1,
    commitment: () => commitmentOf(metadata.secret),
    rolls: metadata.rolls,
    hasRetired: metadata.retired !== undefined,
    savedRolls: metadata.savedRolls,
    people: metadata.people ?? [],
    untold: metadata.untold ?? [],
    history: metadata.history,
    step: (revision) => readStep(tables.store, table, revision),
    trimmed: after > metadata.since,
    entry: (revision) => tables.entry(table, revision),
    journal: (after) => tables.journal(table, after),
    latest: (from) => tables.latest(table, from),
    audit(which): Promise<Audit> {
      const span = which === 'current' ? secretInUse(table) : metadata.retired;
      if (!span) throw new Error('no secret has been retired');
      return auditOf(span, tables.between(table, span.after, span.until), after > span.after);
    },
  };
}
