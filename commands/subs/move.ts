import { action, type Command, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import {
  choice,
  type Input,
  integer,
  modifier,
  number,
  type Option,
  optional,
  ownShip,
  rolled,
} from '../../src/command/options.js';
import { callWith } from '../../src/command/reply.js';
import { turnAt } from '../../src/rules/core/clock.js';
import { playersOfAll } from '../../src/rules/core/crew.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { Refusal, tried } from '../../src/rules/core/refusal.js';
import { isLegalMove } from '../../src/rules/subs/legal-moves.js';
import { checkMove, moveOdds, moveSub, type SubMove, WrongDepth } from '../../src/rules/subs/move.js';
import { subSides, subsToMove } from '../../src/rules/subs/order.js';
import { MANOEUVRES } from '../../src/rules/subs/piloting.js';
import type { Sub } from '../../src/rules/subs/state.js';
import {
  checkTableMove,
  moveOnTable,
  type TableMove,
  type TableOrder,
  WrongTurns,
} from '../../src/rules/subs/table-move.js';
import { moveChoice } from '../../src/rules/subs/tactics.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { poseText } from '../../src/wording/map/spots.js';
import { percent } from '../../src/wording/shared/dice.js';
import { lines } from '../../src/wording/shared/text.js';
import { moveOutcome, moveText } from '../../src/wording/subs/move.js';
import { toMoveLine } from '../../src/wording/subs/order.js';
import { SUB_PANEL } from '../../src/wording/subs/panel.js';
import { edgeWarning, tableMoveText } from '../../src/wording/subs/table-move.js';
import { moveOnPanel } from '../play/panel.js';
import { mapClockButtons } from '../shared/turn/report.js';
import { duelButtons } from './duel-buttons.js';
import { goButton, helmActions, helmButton, helmButtons, ownHelmButtons } from './helm.js';

function refusalWithFixes(refusal: Refusal, sub: Sub, order: TableOrder, { game, again }: Context): Refusal {
  if (refusal instanceof WrongDepth)
    return new RefusalWith(
      refusal,
      refusal.open.map((depth) => again(`End at depth ${depth}`, { depth: `${depth}` })),
    );
  if (!(refusal instanceof WrongTurns)) return refusal;
  const drag: TableOrder = { ...order, manoeuvre: 'drag' };
  const offer = !order.manoeuvre && isLegalMove(game, sub, drag);
  const label = `Make a drag turn (${percent(moveOdds(sub, drag, game.settings).pass)} to pass)`;
  return new RefusalWith(refusal, [...(offer ? [again(label, { maneuver: 'drag' })] : []), helmButton(sub)]);
}

function journalLine(moved: SubMove, place = ''): string {
  const ending = moved.result === 'major' ? '' : `, and ends at ${place}depth ${moved.after.stats.depth}`;
  return `${moveOutcome(moved)}${ending}.`;
}

function byHand(moved: SubMove, game: Game): Outcome {
  return {
    reply: { text: moveText(moved, game.settings), buttons: [{ label: 'Board', action: 'ship list', options: {} }] },
    change: { game: withShips(game, moved.after), line: journalLine(moved) },
  };
}

/** Pings the players whom the move has just come round to. */
function onMap(moved: TableMove, { game: before, player }: Context): Outcome {
  const { game, end } = moved;
  const told = [player.id, ...playersOfAll(subsToMove(before))];
  return {
    reply: {
      text: lines(tableMoveText(moved), toMoveLine(game)),
      picture: mapPicture(game),
      pings: playersOfAll(subsToMove(game)).filter((user) => !told.includes(user)),
      buttons: subSides(before).length > 1 ? duelButtons(game) : [...helmButtons(game), ...mapClockButtons(game)],
    },
    change: {
      game,
      line:
        end.edge === 'lost'
          ? `${moveOutcome(moved)}, and is lost over the edge.`
          : journalLine(moved, `${poseText(end.spot)}, `),
    },
  };
}

function turn(when: string): Option<number | undefined> {
  return optional(number(`On a map: degrees to turn ${when}, negative to port`, -180, 180));
}

const options = {
  thrust: integer('Inches to move: up to 4 at normal speed, and more on boost', 0, 20),
  ship: ownShip('The sub; by default your only one', { use: 'act', kind: 'sub' }),
  maneuver: optional(choice('A manoeuvre, which takes a piloting test', MANOEUVRES)),
  depth: optional(integer('The depth that it ends at; by default where it is', 0, 10)),
  rolled,
  modifier,
  'turn-start': turn('before moving, in a drag turn'),
  'turn-mid': turn('at the midpoint'),
  'turn-end': turn('at the end'),
  forward: optional(number('On a map: inches that a zoom goes on past its midpoint; by default all it can', 0, 10)),
};

/** A move that could lose the sub over the edge has to be `planned`, which is how its player comes to be warned. */
function runMove(input: Input<typeof options>, context: Context, planned: boolean): Outcome | Promise<Outcome> {
  const { thrust, ship, maneuver, depth = ship.stats.depth, modifier, forward, ...given } = input;
  const { game, dice, anyway } = context;
  const { 'turn-start': start, 'turn-mid': mid, 'turn-end': end } = given;
  const turns = { start: start ?? 0, mid: mid ?? 0, end: end ?? 0 };
  const order = { thrust, manoeuvre: maneuver, depth, turns, forward };
  const mapped = game.openTable?.game === 'subs';
  if (!mapped && (start ?? mid ?? end ?? forward) !== undefined)
    throw new Refusal(
      'The turns and forward are for a sub on a map, and this table has none for subs.',
      'Leave them out and turn the model by hand, or begin with /map start.',
    );
  const refusal = tried(() =>
    mapped ? checkTableMove(game, ship, order, anyway) : checkMove(ship, order, game.settings, anyway),
  );
  if (refusal) throw refusalWithFixes(refusal, ship, order, context);
  const warning = mapped && !planned && edgeWarning(game, ship, order);
  if (warning) {
    const go = goButton(game, ship, order);
    const roll = callWith(go.action, { rolled: given.rolled?.join(), modifier }).options;
    throw new RefusalWith(new Refusal(warning, 'Make it all the same, or plan another.'), [
      { ...go, options: { ...go.options, ...roll } },
      { ...helmButton(ship), label: 'Plan another move' },
    ]);
  }
  if (planned && mapped && game.scenario && !anyway && !modifier)
    return moveOnPanel(context, SUB_PANEL, { game, ship, user: ship.owner }, moveChoice(order));
  const onTable = mapped ? moveOnTable(game, ship, order, modifier ?? 0, dice) : undefined;
  const moved = onTable ?? moveSub(ship, order, modifier ?? 0, game.settings, dice);
  if (modifier && !moved.tested)
    throw new Refusal('This move rolls no piloting test, so there is nothing to modify.', 'Leave modifier out.');
  return onTable ? onMap(onTable, context) : byHand(moved, game);
}

const move = action({
  name: 'sub move',
  description: 'Move a sub on the map, or say what to do with its model, and roll any piloting test',
  options,
  examples: [
    '/sub move thrust:4 ship:Orca depth:2',
    '/sub move thrust:10 ship:Orca maneuver:drag',
    '/sub move thrust:8 ship:Orca maneuver:zoom depth:5 rolled:4,4',
  ],
  notes:
    'A sub moves once a turn, and changes by one speed level at most. A roll from `/pilot` this turn stands for the test, judged at this thrust. On a map, its Move button plans the same move with no typing.',
  overrides: ['modifier'],
  run: (input, context) => runMove(input, context, false),
});

/** The planner's Move button, which holds only for the turn that it was planned in. */
const plannedMove = action({
  name: 'sub go',
  description: 'Make a planned move',
  options: { turn: integer('The turn that it was planned in', 1, Number.MAX_SAFE_INTEGER), ...options },
  overrides: ['modifier'],
  run({ turn: planned, ...input }, context) {
    if (planned === turnAt(context.game.clock.now)) return runMove(input, context, true);
    const refusal = new Refusal(`That move was planned for turn ${planned}.`, 'Plan one for this turn.');
    throw new RefusalWith(refusal, ownHelmButtons(context.game, input.ship));
  },
});

export const sub: Command = {
  name: 'sub',
  description: 'Move a supercavitating sub',
  actions: [move],
  buttons: [...helmActions, plannedMove],
};
