import { action, type Command, type Context, RefusalWith } from '../../src/command/action.js';
import { choice, integer, modifier, optional, ownShip, rolled } from '../../src/command/options.js';
import { withShips } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { checkMove, type MoveOrder, moveSub, WrongDepth } from '../../src/rules/subs/move.js';
import { MANOEUVRES } from '../../src/rules/subs/piloting.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { moveOutcome, moveText } from '../../src/wording/subs/move.js';

function check(sub: Sub, order: MoveOrder, { game, anyway, again }: Context): void {
  try {
    checkMove(sub, order, game.settings, anyway);
  } catch (error) {
    if (!(error instanceof WrongDepth)) throw error;
    throw new RefusalWith(
      error,
      error.open.map((depth) => again(`End at depth ${depth}`, { depth: `${depth}` })),
    );
  }
}

const move = action({
  name: 'sub move',
  description: "Check a sub's move, roll any piloting test, and say what to do with the model",
  options: {
    thrust: integer('Inches to move: up to 4 at normal speed, and more on boost', 0, 20),
    ship: ownShip('The sub; by default your only one', { use: 'act', kind: 'sub' }),
    maneuver: optional(choice('A manoeuvre, which takes a piloting test', MANOEUVRES)),
    depth: optional(integer('The depth that it ends at; by default where it is', 0, 10)),
    rolled,
    modifier,
  },
  examples: [
    '/sub move thrust:4 ship:Orca depth:2',
    '/sub move thrust:10 ship:Orca maneuver:drag',
    '/sub move thrust:8 ship:Orca maneuver:zoom depth:5 rolled:4,4',
  ],
  notes:
    'A sub moves once a turn, and changes by one speed level at most. A roll from `/pilot` this turn stands for the test, judged at this thrust.',
  run({ thrust, ship, maneuver, depth = ship.stats.depth, modifier }, context) {
    const { game, dice } = context;
    const order = { thrust, manoeuvre: maneuver, depth };
    check(ship, order, context);
    const moved = moveSub(ship, order, modifier ?? 0, game.settings, dice);
    if (modifier && !moved.tested)
      throw new Refusal('This move rolls no piloting test, so there is nothing to modify.', 'Leave modifier out.');
    return {
      reply: { text: moveText(moved, game.settings), buttons: [{ label: 'Board', action: 'ship list', options: {} }] },
      change: {
        game: withShips(game, moved.after),
        line: `${moveOutcome(moved)}${moved.result === 'major' ? '' : `, and ends at depth ${moved.after.stats.depth}`}.`,
      },
    };
  },
});

export const sub: Command = { name: 'sub', description: 'Move a supercavitating sub', actions: [move] };
