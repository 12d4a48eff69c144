import { type BeforeImage, beforeImage } from '../table/before-image.js';
import { secretInUse } from '../table/books.js';
import type { Deed } from '../table/deed.js';
import { historyAfter } from '../table/history.js';
import type { LogEntry } from '../table/journal.js';
import { FORMAT_VERSION, type Table, type TableMetadata } from '../table/record.js';
import { remember } from '../table/repeats.js';
import { originOf, stepOf } from '../table/steps.js';
import { enteredNote, rollNote } from '../wording/dice.js';
import { lines } from '../wording/text.js';
import type { Change } from './action.js';
import type { Move } from './move.js';
import type { Play } from './play.js';
import type { Origin } from './request.js';

/** What a play leaves in the table's books, and the small print that tells the channel so. */
export interface Booking extends Deed {
  footnote: string | undefined;
}

function entryOf(
  { table, id, player, action }: Move,
  play: Play,
  change: Change,
  before: BeforeImage | undefined,
): LogEntry {
  return {
    version: FORMAT_VERSION,
    revision: table.revision + 1,
    at: new Date().toISOString(),
    user: player.id,
    action: action.name,
    line: change.line,
    ships: [...new Set([...play.named, ...(before?.ships ?? []).map((ship) => ship.id)])],
    roll: play.drawn.length > 0 ? { number: table.ledger.rolls + 1, id, dice: play.drawn } : undefined,
    entered: play.entered.length > 0 ? play.entered : undefined,
    again: change.again,
    displaced: change.displaced,
    origin: change.travel?.origin.revision,
  };
}

function ledgerAfter(table: Table, change: Change, entry: LogEntry): TableMetadata {
  const { ledger } = table;
  return {
    ...ledger,
    rolls: entry.roll?.number ?? ledger.rolls,
    gms: [...(change.gms ?? ledger.gms)],
    savedRolls: change.savedRolls ?? ledger.savedRolls,
    history: change.game
      ? historyAfter(ledger.history, entry.revision, change.travel?.direction ?? 'action')
      : ledger.history,
    ...(change.newSecret && { secret: change.newSecret, rolls: 0, retired: secretInUse(table) }),
  };
}

function footnoteOf({ entered, roll }: LogEntry, commitment: string, withId: boolean): string | undefined {
  const drawn = roll && rollNote(roll.number, withId ? roll.id : 'hidden until revealed', commitment);
  return lines(entered && enteredNote(entered), drawn) || undefined;
}

export function bookingOf(
  move: Move,
  play: Play,
  change: Change,
  marks: readonly string[],
  { server = move.table.ledger.server, parent = move.table.ledger.parent }: Origin,
): Booking {
  const { table, tableReader, values } = move;
  const before = change.game && beforeImage(table.game, change.game);
  const open = entryOf(move, play, change, before);
  const sealed = values.secret
    ? { text: play.reply.text, footnote: footnoteOf(open, tableReader.commitment, true), line: open.line }
    : undefined;
  const entry = sealed ? { ...open, line: 'Made a secret roll.', sealed } : open;
  return {
    game: change.game ?? table.game,
    server: change.server,
    ledger: { ...ledgerAfter(table, change, entry), server, parent, recent: remember(table.ledger.recent, marks) },
    entries: change.amend ? [entry, change.amend] : [entry],
    step: change.game && stepOf(entry.user, change.travel?.origin ?? originOf(entry), before),
    footnote: footnoteOf(entry, tableReader.commitment, !sealed),
  };
}
