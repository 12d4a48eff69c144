import { type Dice, sum } from '../rules/dice/dice.js';
import { type Die, EnteredDice, WrongFaces } from '../rules/dice/entered.js';
import { checkVictory } from '../rules/fighters/forces.js';
import { closeVolleysOf, volleysOf } from '../rules/fighters/volleys.js';
import type { Game } from '../rules/game.js';
import { Refusal } from '../rules/refusal.js';
import { findShip } from '../rules/ships/names.js';
import type { Ship } from '../rules/ships/ship.js';
import { settleChange } from '../rules/turn/turn.js';
import { DiceStream } from '../table/dice-stream.js';
import { addedLine } from '../wording/ships.js';
import { plain } from '../wording/text.js';
import { turnEventLine } from '../wording/turn.js';
import type { Outcome } from './action.js';
import { addShipsAs, type TableState } from './enlist.js';
import { enteredFaces, type Move, newId, runAction, withNotes } from './move.js';
import { namingsOf } from './named-ships.js';

export interface Play extends Outcome {
  drawn: Die[];
  entered: Die[];
  /** The ids of the ships that the options named. */
  named: string[];
}

function seatsOf({ table, player }: Move): TableState {
  return { game: table.game, gms: table.ledger.gms, player };
}

function involvedShips({ action, values }: Move, game: Game): Ship[] {
  return namingsOf(game, action, values).flatMap(({ ship, rule }) => (ship && rule.use !== 'look' ? [ship] : []));
}

/** Add and roll. The new ships' ratings come from the stream, since entered dice are meant for the roll. */
function addMissing(move: Move, stream: Dice): { seats: TableState; notes: string[] } {
  let seats = seatsOf(move);
  const notes: string[] = [];
  for (const { typed, rule } of move.call.add ? namingsOf(seats.game, move.action, move.values) : []) {
    if (!rule.addAs || findShip(seats.game, typed)) continue;
    const { added, notices, ...after } = addShipsAs(seats, { name: typed, class: rule.addAs }, stream, newId);
    seats = after;
    notes.push(addedLine(added), ...notices);
  }
  return { seats, notes };
}

/** Runs the action after the saves that were waiting on its ships. Saves that rule the action out still stand. */
async function runAfterSaves(move: Move, before: TableState, dice: EnteredDice, saveDice: Dice): Promise<Outcome> {
  const closed = closeVolleysOf(before.game, involvedShips(move, before.game), saveDice);
  // A win that was waiting on these attacks comes before the action, which could otherwise make it a double loss.
  const won = closed.game === before.game ? undefined : checkVictory(closed.game);
  const seats = { ...before, game: won?.game ?? closed.game };
  const saves = [
    ...closed.events.map((event) => `First, the waiting saves. ${turnEventLine(event)}`),
    ...(won?.events ?? []).map(turnEventLine),
  ];
  try {
    const outcome = withChangeSettled(withNotes(await runAction(move, seats, dice), saves, seats), before, dice);
    dice.finish();
    return outcome;
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof WrongFaces || saves.length === 0) throw error;
    const overtaken = { reply: { text: `**That did not go ahead:** ${plain(error.reason)}` } };
    return withChangeSettled(withNotes(overtaken, saves, seats), before, saveDice);
  }
}

function withChangeSettled(outcome: Outcome, seats: TableState, dice: Dice): Outcome {
  if (!outcome.change?.game || outcome.change.travel) return outcome;
  const { game, events } = settleChange(seats.game, outcome.change.game, dice);
  return withNotes({ ...outcome, change: { ...outcome.change, game } }, events.map(turnEventLine), seats);
}

async function attempt(move: Move, saves: 'entered' | 'drawn'): Promise<Play> {
  const stream = new DiceStream(move.table.ledger.secret, move.id);
  const dice = new EnteredDice(enteredFaces(move), stream);
  const { seats, notes } = addMissing(move, stream);
  const outcome = await runAfterSaves(move, seats, dice, saves === 'entered' ? dice : stream);
  return {
    ...withNotes(outcome, notes, seats),
    drawn: stream.drawn,
    entered: dice.used,
    named: namingsOf(seats.game, move.action, move.values).flatMap(({ ship }) => ship?.id ?? []),
  };
}

/** Works out all that a move does, without storing any of it. */
export async function play(move: Move): Promise<Play> {
  const { game } = move.table;
  const volleys = move.call.add ? [] : volleysOf(game, involvedShips(move, game));
  if (volleys.length === 0) return attempt(move, 'drawn');

  // A refusal or a preview must not show how waiting saves would fall, so a dry run finds both without rolling them.
  let rollsDice = false;
  const ones: Dice = {
    roll() {
      rollsDice = true;
      return 1;
    },
  };
  const dryRun = await runAction(move, seatsOf(move), new EnteredDice([], ones));
  if (!dryRun.change) return { ...dryRun, drawn: [], entered: [], named: [] };

  // Entered dice go to the saves only if they also cover the action. Otherwise they were rolled for the action alone.
  const { length } = enteredFaces(move);
  const saves = sum(volleys.map(({ waiting, hits }) => (waiting ? hits : 0)));
  const savesFirst = length > (rollsDice ? saves : 0) ? await attempt(move, 'entered') : undefined;
  const covered = savesFirst?.entered.length === length && !(rollsDice && savesFirst.drawn.length > 0);
  return savesFirst && covered ? savesFirst : attempt(move, 'drawn');
}
