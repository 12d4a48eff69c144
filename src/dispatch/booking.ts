import { beforeImage } from '../table/before-image.js';
import { commitmentOf } from '../table/dice-stream.js';
import type { Entry } from '../table/journal.js';
import { FORMAT_VERSION, type Ledger } from '../table/record.js';
import { remember } from '../table/repeats.js';
import { enteredNote, rollNote } from '../wording/dice.js';
import { lines } from '../wording/text.js';
import type { Change } from './action.js';
import type { Move } from './move.js';
import type { Play } from './play.js';

/** What a play leaves in the table's books, and the small print that tells the channel so. */
export interface Booking {
  ledger: Ledger;
  entry: Entry;
  footnote: string | undefined;
}

export function bookingOf(
  move: Move,
  play: Play,
  change: Change,
  marks: readonly string[],
  server: string | undefined,
): Booking {
  const { table, id } = move;
  const roll = play.drawn.length > 0 ? { number: table.ledger.rolls + 1, id, dice: play.drawn } : undefined;
  const entered = play.entered.length > 0 ? play.entered : undefined;
  const before = beforeImage(table.game, change.game ?? table.game);
  return {
    ledger: {
      ...table.ledger,
      server,
      rolls: roll?.number ?? table.ledger.rolls,
      gms: [...(change.gms ?? table.ledger.gms)],
      recent: remember(table, marks),
    },
    entry: {
      version: FORMAT_VERSION,
      at: new Date().toISOString(),
      user: move.player.id,
      action: move.action.name,
      line: change.line,
      ships: [...new Set([...play.named, ...(before?.ships ?? []).map((ship) => ship.id)])],
      roll,
      entered,
      before,
    },
    footnote:
      lines(entered && enteredNote(entered), roll && rollNote(roll.number, id, commitmentOf(table.ledger.secret))) ||
      undefined,
  };
}
