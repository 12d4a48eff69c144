import { randomInt } from 'node:crypto';
import type { EnteredDice } from '../rules/dice/entered.js';
import { Objection } from '../rules/refusal.js';
import { ID_DIGITS } from '../rules/ships/id.js';
import type { TableReader } from '../table/books.js';
import type { CampaignStore } from '../table/campaign/cabinet.js';
import { type Player, requireAllowed, requireGm } from '../table/permissions.js';
import type { Table } from '../table/record.js';
import type { ServerReader } from '../table/shelf.js';
import { lines, plain } from '../wording/text.js';
import { type Action, type Outcome, RefusalWith } from './action.js';
import type { Catalog } from './catalog.js';
import type { TableState } from './enlist.js';
import type { Values } from './input.js';
import { namingsOf, repeatButton, withNamedShips } from './named-ships.js';
import type { Call } from './reply.js';

/** A checked call, at its table. */
export interface Move {
  table: Table;
  player: Player;
  /** The id that its dice are drawn under. */
  id: string;
  call: Call;
  action: Action;
  values: Values;
  tableReader: TableReader;
  serverReader: ServerReader;
  campaignStore: CampaignStore;
  catalog: Catalog;
}

/** Random, so that neither an undo nor a deleted table can bring an id round again. */
export function newId(): string {
  return String(randomInt(10 ** (ID_DIGITS - 1), 10 ** ID_DIGITS));
}

export function enteredFaces({ values }: Move): number[] {
  return (values.rolled as number[] | undefined) ?? [];
}

/** Adds what happened around an action to its reply and its journal line. `seats` is the table that the action saw. */
export function withNotes(outcome: Outcome, notes: readonly string[], seats: TableState): Outcome {
  if (notes.length === 0) return outcome;
  return {
    ...outcome,
    reply: { ...outcome.reply, text: lines(outcome.reply.text, ...notes) },
    change: { game: seats.game, gms: seats.gms, ...outcome.change, line: lines(outcome.change?.line, ...notes) },
  };
}

/** Checks who may do what, then runs the action. When a game rule objects, a GM can have it run anyway. */
export async function runAction(move: Move, seats: TableState, dice: EnteredDice): Promise<Outcome> {
  const { call, action, tableReader, serverReader, campaignStore, catalog } = move;
  const { game, player } = seats;
  const namings = namingsOf(game, action, move.values);
  const input = withNamedShips(game, player, call, namings, move.values);
  if (enteredFaces(move).length > 0) requireAllowed(game, player, 'entered-dice', 'enter dice');
  const again = repeatButton.bind(undefined, call, namings);
  const context = { ...seats, dice, tableReader, serverReader, campaignStore, catalog, newId, again, now: Date.now() };
  try {
    return await action.run(input, { ...context, anyway: false });
  } catch (error) {
    if (!(error instanceof Objection || (error instanceof RefusalWith && error.overrulable))) throw error;
    if (!call.anyway) {
      const others = error instanceof RefusalWith ? error.buttons : [];
      throw player.gm
        ? new RefusalWith(error, [...others, { ...again('Do it anyway', {}), anyway: true, style: 'danger' }])
        : error;
    }
    requireGm(player, 'overrule a game rule');
    const outcome = await action.run(input, { ...context, anyway: true });
    // The reason could give a private order away in the log.
    return withNotes(
      outcome,
      [outcome.audience === 'private' ? 'A GM overruled a rule.' : `A GM overruled this: ${plain(error.reason)}`],
      seats,
    );
  }
}
