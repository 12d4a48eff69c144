import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import { groupBy } from '../core/group-by.js';
import { Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Advice, ShipView, Tactics } from '../core/tactics.js';
import type { Dice } from '../dice/dice.js';
import { spotOf } from '../map/spots.js';
import type { Aim } from '../weapons/aim.js';
import { fireTogether, type Volley } from '../weapons/volley.js';
import { bestShot, type Danger, enemiesOf, type RatedMove, ratedMoves } from './captain.js';
import { legalShots, SUB_FIRE_RULES } from './fire.js';
import { notableThrusts } from './legal-moves.js';
import { subsBefore } from './order.js';
import { speedLevel } from './piloting.js';
import type { Sub } from './state.js';
import {
  asPlanned,
  checkTableMove,
  edgeRisk,
  endOfMove,
  moveOnTable,
  type TableMove,
  type TableOrder,
} from './table-move.js';

export type SubChoice = { key: string } & (
  | { type: 'move'; order: TableOrder; danger?: Danger | undefined }
  | { type: 'fire'; target: string }
);

/** The danger where an advised move ends. Advice to fire alone has none. */
export type SubReason = Danger | undefined;

export type SubPlayEvent =
  { type: 'sub-moved'; move: Omit<TableMove, 'game'> } | { type: 'sub-fired'; volley: Volley<Sub, unknown> };

declare module '../core/game.js' {
  interface TurnEvents {
    subPlay: SubPlayEvent;
  }
}

const MOST_SHOTS = 25;

export function moveChoice(order: TableOrder, danger?: Danger): SubChoice {
  const { thrust, manoeuvre, depth, turns, forward } = order;
  const key = [`m${thrust}${manoeuvre?.[0] ?? ''}`, depth, turns.start, turns.mid, turns.end, forward ?? ''].join(':');
  return { key, type: 'move', order, danger };
}

export function fireChoice({ target }: Aim<Sub>): SubChoice {
  return { key: `f${target.id}`, type: 'fire', target: target.id };
}

/** The shot that the captain would take at the end of a move that passes any test. */
export function shotAfter(game: Game, sub: Sub, order: TableOrder): Aim<Sub> | undefined {
  const planned = asPlanned(sub, order, endOfMove(game, sub, order));
  return bestShot(withShips(game, planned), planned);
}

/** Moves of one kind are much alike: the same manoeuvre, or else speed level and prospect of a shot, turning the same way. */
function kindOf(sub: Sub, { order: { manoeuvre, thrust, turns }, bears }: RatedMove): string {
  const side = Math.sign(turns.start + turns.mid + turns.end);
  return `${manoeuvre ?? `${speedLevel(withStats(sub, { thrust }))} ${bears}`} ${side}`;
}

/** Plain moves to a shot, then those with none, then manoeuvres. */
function rank({ order, bears }: RatedMove): number {
  return order.manoeuvre ? 2 : Number(!bears);
}

const RATED = new WeakMap<ShipView<Sub>, RatedMove[]>();

/** A panel's advice and its menu come from one rating. */
function ratedIn(view: ShipView<Sub>): RatedMove[] {
  const rated = RATED.get(view) ?? ratedMoves(view.game, view.ship);
  RATED.set(view, rated);
  return rated;
}

/** Its shots, or the best move of each kind, by rank and then the best first. `apply` takes any other legal move as well. */
function legalMoves(view: ShipView<Sub>): SubChoice[] {
  const { game, ship } = view;
  const kinds = groupBy(ratedIn(view), (move) => kindOf(ship, move));
  return [
    ...legalShots(game, ship).slice(0, MOST_SHOTS).map(fireChoice),
    ...[...kinds.values()]
      .flatMap(([best]) => best ?? [])
      .sort((one, other) => rank(one) - rank(other))
      .map(({ order, danger }) => moveChoice(order, danger)),
  ];
}

function advise(view: ShipView<Sub>): Advice<SubChoice, SubReason> | undefined {
  const { game, ship } = view;
  if (ship.moved) {
    const aim = bestShot(game, ship);
    return aim && { moves: [fireChoice(aim)], reason: undefined };
  }
  const rated = enemiesOf(game, ship).length > 0 ? ratedIn(view) : [];
  // The primary button is pressed on trust, so it stakes no sub on a test at the edge.
  const best = rated.find(({ order }) => !edgeRisk(game, ship, order)) ?? rated[0];
  if (!best) return undefined;
  const aim = shotAfter(game, ship, best.order);
  return { moves: [moveChoice(best.order), ...(aim ? [fireChoice(aim)] : [])], reason: best.danger };
}

function apply(game: Game, sub: Sub, choice: SubChoice, dice: Dice): Played<SubPlayEvent> {
  if (choice.type === 'move') {
    checkTableMove(game, sub, choice.order);
    const { game: after, ...move } = moveOnTable(game, sub, choice.order, 0, dice);
    return { game: after, events: [{ type: 'sub-moved', move }] };
  }
  const aim = legalShots(game, sub).find(({ target }) => target.id === choice.target);
  if (!aim) throw new Refusal(`${sub.name} has no shot at that sub now.`, 'Open the panel for what it can do.');
  const fired = fireTogether(SUB_FIRE_RULES, game, [aim], dice);
  return { game: fired.game, events: fired.volleys.map((volley) => ({ type: 'sub-fired', volley })) };
}

export const SUB_TACTICS: Tactics<Sub, SubChoice, SubReason> = {
  ships: (game) =>
    game.openTable?.game === 'subs' ? shipsOf(game, 'sub').filter((sub) => spotOf(game, sub)) : undefined,
  legalMoves,
  waitsFor: ({ game, ship }) => subsBefore(game, ship),
  mustMove: ({ game, ship }) => notableThrusts(game, ship).length > 0 && enemiesOf(game, ship).length > 0,
  advise,
  apply,
};
