import { randomInt } from 'node:crypto';
import { type Context, type Outcome, RefusalWith } from '../command/action.js';
import type { Button } from '../command/reply.js';
import { addShipsAs, type TableState } from '../command/ships.js';
import type { DiceStream } from '../fairness/dice-stream.js';
import type { Game, TurnEvent } from '../rules/core/game.js';
import { findShip } from '../rules/core/names.js';
import { Objection, Refusal } from '../rules/core/refusal.js';
import { ID_DIGITS, type Ship } from '../rules/core/ship.js';
import {
  diceBeforeAction,
  isPassedOver,
  settleBeforeAction,
  settleChange,
  withChoosersUnready,
} from '../rules/core/turn.js';
import { type Dice, type Die, EnteredDice, WrongFaces } from '../rules/dice/dice.js';
import { GAMES } from '../rules/games.js';
import { mayAct, requireAllowed, requireGm, requireMayClose, requireOutsideScenario } from '../table/permissions.js';
import { addedLine } from '../wording/shared/ships.js';
import { lines, plain } from '../wording/shared/text.js';
import { splitEndings, turnEventLine } from '../wording/shared/turn.js';
import { isBeingSetUp, playComputers, waitsForComputer, withComputersTold } from './computers.js';
import type { ParsedCall } from './parse.js';
import { authorisedInput, repeatButton, type ShipArgument } from './resolve-ships.js';

/** A call at its table, with the ships that it names. */
interface Invocation extends ParsedCall {
  state: TableState;
  ships: ShipArgument[];
  /** The rest of the action's context, which is the same however often it is run. */
  shared: Pick<
    Context,
    | 'tableReader'
    | 'serverReader'
    | 'campaignStore'
    | 'links'
    | 'catalog'
    | 'games'
    | 'cannotPost'
    | 'bots'
    | 'tablesRun'
    | 'beginPicture'
  >;
  /** Its dice, from their start. */
  newStream(): DiceStream;
}

/** An outcome with what the journal needs to know of it. */
interface RunResult extends Outcome {
  drawn: Die[];
  entered: Die[];
  /** The ids of the ships that the options named. */
  named: string[];
}

/** Random, so that neither an undo nor a deleted table can bring an id round again. */
function newId(): string {
  return String(randomInt(10 ** (ID_DIGITS - 1), 10 ** ID_DIGITS));
}

function enteredFaces({ values }: Invocation): number[] {
  return (values.rolled as number[] | undefined) ?? [];
}

function involvedShips({ ships }: Invocation): Ship[] {
  return ships.flatMap(({ ship, rule }) => (ship && rule.use !== 'look' ? [ship] : []));
}

/** Adds what happened around an action to its reply and its journal line. `state` is the table that the action saw. */
function withNotes(outcome: Outcome, notes: readonly string[], { game, gms }: TableState): Outcome {
  if (notes.length === 0) return outcome;
  return {
    ...outcome,
    reply: { ...outcome.reply, text: lines(outcome.reply.text, ...notes) },
    change: { game, gms, ...outcome.change, line: lines(outcome.change?.line, ...notes) },
  };
}

/** The computers draw from `stream`, never from the faces that a player entered. */
function contextOf({ call, state, ships, shared }: Invocation, dice: EnteredDice, stream: Dice): Context {
  return {
    dice,
    newId,
    anyway: false,
    now: Date.now(),
    again: repeatButton.bind(undefined, call, ships),
    playComputers: (game) => playComputers(shared.games, game, stream),
    ...state,
    ...shared,
  };
}

/** Checks who may do what, then runs the action. When a game rule objects, a GM can have it run anyway. */
async function runAction(invocation: Invocation, dice: EnteredDice, stream: Dice): Promise<Outcome> {
  const { call, action, state, ships } = invocation;
  const { game, player } = state;
  const input = authorisedInput(game, player, invocation, ships);
  if (enteredFaces(invocation).length > 0) requireAllowed(game, player, 'entered-dice', 'enter dice');
  const override = action.overrides?.find((name) => invocation.values[name] !== undefined);
  if (override && !invocation.values.preview) requireOutsideScenario(game, player, `use the ${override} option`);
  const context = contextOf(invocation, dice, stream);
  const { again } = context;
  try {
    return await action.run(input, context);
  } catch (error) {
    if (!(error instanceof Objection || (error instanceof RefusalWith && error.overrulable))) throw error;
    if (!call.anyway) {
      const others = error instanceof RefusalWith ? error.buttons : [];
      const overrule: Button = { ...again('Do it anyway', {}), anyway: true, style: 'danger' };
      throw player.gm ? new RefusalWith(error, [...others, overrule]) : error;
    }
    requireGm(player, 'overrule a game rule');
    const outcome = await action.run(input, { ...context, anyway: true });
    // The reason could give a private order away in the log.
    const note =
      outcome.audience === 'private' ? 'A GM overruled a rule.' : `A GM overruled this: ${plain(error.reason)}`;
    return withNotes(outcome, [note], state);
  }
}

/** Add and roll. The new ships' ratings come from the stream, since entered dice are meant for the roll. */
async function addMissingShips(
  invocation: Invocation,
  stream: Dice,
): Promise<{ invocation: Invocation; notes: string[] }> {
  if (!invocation.call.add) return { invocation, notes: [] };
  const charts = await invocation.shared.serverReader.charts();
  let { state } = invocation;
  const notes: string[] = [];
  const ships = invocation.ships.map((argument) => {
    const { typed, rule } = argument;
    if (argument.ship) return argument;
    if (rule.addAs && !findShip(state.game, typed)) {
      const { added, notices, ...after } = addShipsAs(state, { name: typed, class: rule.addAs }, stream, newId, charts);
      state = after;
      notes.push(addedLine(added), ...notices);
    }
    return { ...argument, ship: findShip(state.game, typed) };
  });
  return { invocation: { ...invocation, state, ships }, notes };
}

/** As `withNotes`, but the end of a game leads the reply. */
function withEvents(
  { shared: { games } }: Invocation,
  outcome: Outcome,
  events: readonly TurnEvent[],
  state: TableState,
): Outcome {
  if (events.length === 0) return outcome;
  const line = (event: TurnEvent): string => turnEventLine(games, event);
  const { endings, rest } = splitEndings(games, events);
  const text = lines(...endings.map(line), outcome.reply.text, ...rest.map(line));
  return { ...withNotes(outcome, events.map(line), state), reply: { ...outcome.reply, text } };
}

/** Adds what follows from the action's change, such as a victory. */
function withConsequences(invocation: Invocation, outcome: Outcome, dice: Dice): Outcome {
  if (!outcome.change?.game || outcome.change.history) return outcome;
  const before = invocation.state.game;
  const after = outcome.keepsReady ? outcome.change.game : withChoosersUnready(before, outcome.change.game);
  const { game, events } = settleChange(before, after, dice);
  return withEvents(invocation, { ...outcome, change: { ...outcome.change, game } }, events, invocation.state);
}

function withGame(invocation: Invocation, game: Game): Invocation {
  if (game === invocation.state.game) return invocation;
  const ships = invocation.ships.map((each) => ({ ...each, ship: game.ships.find(({ id }) => id === each.ship?.id) }));
  return { ...invocation, state: { ...invocation.state, game }, ships };
}

function overtaken({ reason }: Refusal): Outcome {
  return { reply: { text: `**That did not go ahead:** ${plain(reason)}` } };
}

/** Runs the action after whatever was pending on its ships. That stands even if it rules the action out. */
async function runAfterPending(
  before: Invocation,
  dice: EnteredDice,
  pendingDice: Dice,
  stream: Dice,
): Promise<Outcome> {
  const involved = involvedShips(before);
  for (const { beforeAction } of GAMES)
    for (const choice of beforeAction?.choices(before.state.game, involved) ?? [])
      if (!isPassedOver(before.state.game, choice)) requireMayClose(before.state.player, choice);
  const { game, events } = settleBeforeAction(before.state.game, involved, pendingDice);

  const { state, ships } = withGame(before, game);
  try {
    const outcome = withConsequences(
      before,
      withEvents(before, await runAction({ ...before, state, ships }, dice, stream), events, state),
      dice,
    );
    dice.finish();
    return outcome;
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof WrongFaces || events.length === 0) throw error;
    return withConsequences(before, withEvents(before, overtaken(error), events, state), pendingDice);
  }
}

function actingShips({ ships, values }: Invocation): Ship[] {
  return values.preview ? [] : ships.flatMap(({ ship, rule }) => (ship && rule.use === 'act' ? ship : []));
}

/** Whether the computers have to play before the action, as when they have the first move of a game that a GM set up. */
function followsComputers(invocation: Invocation): boolean {
  const {
    action,
    state: { game, player },
    shared,
  } = invocation;
  if (action.movesClock) return player.gm && isBeingSetUp(game);
  return actingShips(invocation).some(
    (ship) => mayAct(game, player, ship) && waitsForComputer(shared.games, game, ship.owner),
  );
}

/** Runs the action with the computers' play before and after it. What they did first stands even if it is refused. */
async function runAmongComputers(
  invocation: Invocation,
  stream: Dice,
  act: (invocation: Invocation) => Promise<Outcome>,
): Promise<Outcome> {
  const { games } = invocation.shared;
  const { game: start } = invocation.state;
  const first = followsComputers(invocation) ? await playComputers(games, start, stream) : { game: start, events: [] };
  const outcome = await act(withGame(invocation, first.game)).catch((error: unknown): Outcome => {
    if (first.game === start || !(error instanceof Refusal) || error instanceof WrongFaces) throw error;
    return { ...overtaken(error), audience: 'private' };
  });
  const { game: acted = first.game, history } = outcome.change ?? {};
  if (acted === start || history) return outcome;
  const plays = !isBeingSetUp(acted) || actingShips(invocation).length > 0;
  const { game, events } = plays ? await playComputers(games, acted, stream) : { game: acted, events: [] };
  if (first.game === start && game === acted) return outcome;
  const told = withGame(invocation, first.game === start ? acted : start);
  return withComputersTold(contextOf(told, new EnteredDice([], stream), stream), outcome, {
    game,
    events: [...first.events, ...events],
  });
}

async function attempt(asked: Invocation, pending: 'entered' | 'drawn'): Promise<RunResult> {
  const stream = asked.newStream();
  const dice = new EnteredDice(enteredFaces(asked), stream);
  const { invocation, notes } = await addMissingShips(asked, stream);
  const outcome = await runAmongComputers(invocation, stream, (current) =>
    runAfterPending(current, dice, pending === 'entered' ? dice : stream, stream),
  );
  // The log can be searched by ship, so it must not hold the target of a private order.
  const hidden = (outcome.audience ?? invocation.action.audience) === 'private';
  const named = invocation.ships.flatMap(({ ship, rule }) => (ship && (!hidden || rule.use === 'act') ? ship.id : []));
  return { drawn: stream.drawn, entered: dice.used, named, ...withNotes(outcome, notes, invocation.state) };
}

/** Works out all that a call does, without storing any of it. */
export async function run(invocation: Invocation): Promise<RunResult> {
  const pending = invocation.call.add ? undefined : diceBeforeAction(invocation.state.game, involvedShips(invocation));
  if (pending === undefined) return attempt(invocation, 'drawn');

  // A refusal or a preview must not show how the pending dice would fall, so a dry run finds both without them.
  let rollsDice = false;
  const ones: Dice = {
    roll() {
      rollsDice = true;
      return 1;
    },
  };
  const dryRun = await runAction(invocation, new EnteredDice([], ones), ones);
  if (!dryRun.change) return { ...dryRun, drawn: [], entered: [], named: [] };

  // Entered dice go to what is pending only if they also cover the action. Otherwise they are the action's alone.
  const { length } = enteredFaces(invocation);
  const both = length > (rollsDice ? pending : 0) ? await attempt(invocation, 'entered') : undefined;
  const covered = both?.entered.length === length && !(rollsDice && both.drawn.length > 0);
  return both && covered ? both : attempt(invocation, 'drawn');
}
