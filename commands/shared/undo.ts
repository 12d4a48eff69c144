import { isDeepStrictEqual } from 'node:util';
import { action, type Command, type Context, command, type Outcome } from '../../src/command/action.js';
import { integer } from '../../src/command/options.js';
import { hasComputers } from '../../src/rules/core/computer.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { GAMES } from '../../src/rules/games.js';
import { unlessUnusable } from '../../src/store/errors.js';
import { restore } from '../../src/table/before-image.js';
import { mayAct, type Player, requireAllowed, requireGm, usesGmRights } from '../../src/table/permissions.js';
import { type Direction, UNDO_DEPTH, type UndoStep } from '../../src/table/undo.js';
import { shorten } from '../../src/wording/shared/log.js';
import { changesOf } from '../../src/wording/shared/ships.js';
import { counted, lines, mention, nameOf } from '../../src/wording/shared/text.js';
import { historyButton, LABELS } from './buttons.js';

const SHIPS_LISTED = 3;
const CHANGES_LENGTH = 300;
const DONE = { undo: 'Undone', redo: 'Redone' };

const NOTHING_LEFT: Record<Direction, Refusal> = {
  undo: new Refusal('There is nothing to undo.', `/undo reaches back over the last ${UNDO_DEPTH} changes to the game.`),
  redo: new Refusal('There is nothing to redo.', '/redo follows an /undo, until something else changes the game.'),
};

/** What took a GM in formats 1 and 2, whose steps do not say. */
const FORMER_GM_ACTIONS =
  /^(table |fleet import|turn (next|step|impulse)|speed reveal|xon (chase|anomaly|helm)|fighter setup)/;

/** What anyone may do to another's ship. */
const OPEN_ACTIONS = /^(ship damage|turn )/;

/** Someone could otherwise join a side, read its orders and leave. */
const SEAT_ACTIONS = /^play( (start|again|accept|join|give|leave))?$/;

function requireMayUndo(direction: Direction, player: Player, { user, origin }: UndoStep): void {
  if (origin.user !== player.id) requireGm(player, `${direction} someone else's action`);
  if (direction === 'redo' && user !== player.id) requireGm(player, 'redo what someone else undid');
  if (origin.dice && origin.action !== 'ship add') requireGm(player, `${direction} an action that rolled dice`);
  if (origin.tookGm ?? FORMER_GM_ACTIONS.test(origin.action))
    requireGm(player, `${direction} an action that took a GM`);
}

/** A ship may have changed hands since, or by the action itself. */
function requireOwnShips(
  direction: Direction,
  { game, player }: Context,
  { origin, before }: UndoStep,
  after: Game,
): void {
  if (after.clock.now !== game.clock.now) requireAllowed(game, player, 'advance', `${direction} a move of the clock`);
  if (SEAT_ACTIONS.test(origin.action)) requireGm(player, `${direction} a change of game or of players`);
  if (OPEN_ACTIONS.test(origin.action) && !hasComputers(game)) return;
  for (const { id } of before?.ships ?? []) {
    const [now, then] = [game, after].map(({ ships }) => ships.find((ship) => ship.id === id));
    const ship = now ?? then;
    if (!ship || isDeepStrictEqual(now, then)) continue;
    if (player.gm && origin.user !== player.id) usesGmRights(player, ship);
    if (!mayAct(game, player, ship))
      requireGm(player, `${direction} a change to ${ship.name}, which is another player's`);
  }
}

function shipChanges(before: Game, after: Game): string[] {
  const was = new Map(before.ships.map((ship) => [ship.id, ship]));
  const changed = after.ships.flatMap((ship) => {
    const old = was.get(ship.id);
    const changes = old && old !== ship ? changesOf(old, ship) : [];
    return changes.length > 0 ? `- ${nameOf(ship)}: ${shorten(changes.join(', '), CHANGES_LENGTH)}` : [];
  });
  const more = changed.length - SHIPS_LISTED;
  return more > 1 ? [...changed.slice(0, SHIPS_LISTED), `- and ${counted(more, 'other ship')}`] : changed;
}

/** Puts back a before-image. No rule is replayed, and the dice stream is left where it is. */
async function undoOrRedo(direction: Direction, expected: number | undefined, context: Context): Promise<Outcome> {
  const { game: before, tableReader, player } = context;
  const [next, top] = [tableReader.history[direction].at(-2), tableReader.history[direction].at(-1)];
  if (expected !== undefined && expected !== top) {
    throw new Refusal(
      `That is no longer the next thing to ${direction}.`,
      `/log shows what has happened, and /${direction} takes the latest step.`,
    );
  }
  if (top === undefined) throw NOTHING_LEFT[direction];
  const step = await tableReader.step(top);
  const { origin } = step;
  requireMayUndo(direction, player, step);
  const entry = await unlessUnusable(tableReader.entry(origin.revision));

  const game = step.before ? restore(before, step.before) : before;
  requireOwnShips(direction, context, step, game);
  // Whoever pressed Ready last could otherwise read the orders, take that back, and change their own.
  if (GAMES.some(({ sealedOrders }) => sealedOrders?.revealedBetween(game, before)))
    requireGm(player, 'undo an action that revealed sealed orders');
  const what = `${mention(origin.user)}: ${shorten((entry ?? origin).line, 300)}`;
  return {
    reply: {
      text: lines(
        `**${DONE[direction]}**`,
        what,
        ...shipChanges(before, game),
        origin.dice === 'drawn' && '-# Its dice stay on the record, and any new roll gets new ones.',
      ),
      buttons: [
        historyButton(direction === 'undo' ? 'redo' : 'undo', tableReader.nextRevision),
        ...(next === undefined ? [] : [historyButton(direction, next, `${LABELS[direction]} one more`)]),
      ],
    },
    change: {
      game,
      line: `${DONE[direction]}. ${what}`,
      history: { direction, origin },
      ...(entry && { amend: { ...entry, undone: direction === 'undo' || undefined } }),
    },
  };
}

function historyCommand(direction: Direction, description: string): Command {
  return command(
    action({
      name: direction,
      description,
      options: {},
      examples: [`/${direction}`],
      notes: `It goes up to ${UNDO_DEPTH} steps deep, and stays in the log. Players can take back their own actions that rolled no dice, revealed no orders, left the clock alone and took no GM, and their own ships that they added; GMs can take back any. A plain \`/roll\` takes no step, nor do changes to GMs or saved fleets.`,
      run: (_, context) => undoOrRedo(direction, undefined, context),
    }),
    [
      action({
        name: `${direction} step`,
        description,
        options: { entry: integer('Its place in the journal', 1, Number.MAX_SAFE_INTEGER) },
        run: ({ entry }, context) => undoOrRedo(direction, entry, context),
      }),
    ],
  );
}

export const undo = historyCommand('undo', 'Take back the last change to the game');
export const redo = historyCommand('redo', 'Put back what was just undone');
