import { playersOf } from '../core/crew.js';
import { type Game, shipsOf, withShips } from '../core/game.js';
import { isShipReady } from '../core/ready.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { ahead, isOnOpenTable, lastPointOnTable, turnedBy } from '../map/open-geometry.js';
import type { OpenTable, Spot } from '../map/open-state.js';
import { movedOnTable, spotOf } from '../map/spots.js';
import { afterEdge, type EdgeFate, edgeAhead, edgeFate } from './edge.js';
import { legalShots } from './fire.js';
import { checkMove, isVertical, type MoveOrder, moveOdds, moveSub, type SubMove } from './move.js';
import { checkSubsTurn, withPasses } from './order.js';
import { type Manoeuvre, turnDegrees } from './piloting.js';
import type { Sub } from './state.js';

/** Degrees to starboard, or to port if negative: before moving, at the midpoint and at the end. */
export interface Turns {
  start: number;
  mid: number;
  end: number;
}

export const NO_TURNS: Turns = { start: 0, mid: 0, end: 0 };

export interface TableOrder extends MoveOrder {
  turns: Turns;
  /** How far a zoom goes on from its midpoint. Left out, it is the other half of the thrust. */
  forward?: number | undefined;
}

export interface MoveEnd {
  /** With the move added to its track. */
  spot: Spot;
  edge?: EdgeFate | undefined;
}

export interface TableMove extends SubMove {
  order: TableOrder;
  end: MoveEnd;
  game: Game;
}

/** Turns that are more than the move allows. */
export class WrongTurns extends Objection {}

export function placeOf(game: Game, sub: Sub): { table: OpenTable; spot: Spot } {
  const spot = spotOf(game, sub);
  if (!game.openTable || !spot) throw new Refusal(`${sub.name} is not on the map.`, 'Put it there with /map place.');
  return { table: game.openTable, spot };
}

/** How many of the turns only a drag turn allows. */
export function dragsIn(sub: Sub, { start, mid, end }: Turns): number {
  return [start !== 0, Math.abs(mid) > turnDegrees(sub), Math.abs(end) > turnDegrees(sub)].filter(Boolean).length;
}

function checkTurns(sub: Sub, turns: Turns, manoeuvre: Manoeuvre | undefined): void {
  const [limit, drags] = [turnDegrees(sub), dragsIn(sub, turns)];
  if (drags === 0) return;
  const usual = `${sub.name} turns up to ${limit}° at the midpoint and at the end`;
  const tooWide = Math.abs(turns.start) > limit || Math.max(Math.abs(turns.mid), Math.abs(turns.end)) > 2 * limit;
  if (isVertical(manoeuvre))
    throw new WrongTurns(`${usual}, and cannot add a drag turn while it goes vertical.`, 'Keep to those two turns.');
  if (drags > 1 || tooWide)
    throw new WrongTurns(
      `${usual}. A drag turn adds one of ${limit}° at the start, or else widens one to ${2 * limit}°.`,
      'Make the turns smaller.',
    );
  if (!manoeuvre)
    throw new WrongTurns(
      `${usual}. Any more is a drag turn, which takes boost and a piloting test.`,
      'Add maneuver:drag, or keep to those two turns.',
    );
}

function checkForward({ thrust, manoeuvre, forward }: TableOrder): void {
  if (forward === undefined) return;
  if (manoeuvre !== 'zoom')
    throw new Refusal('Only a zoom chooses how far forward it goes.', 'Leave forward out, or add maneuver:zoom.');
  if (forward > thrust / 2)
    throw new Refusal(
      `At thrust ${thrust}, a zoom has ${thrust / 2}″ left at its midpoint.`,
      `Give a forward from 0 to ${thrust / 2}.`,
    );
}

/** Refuses an illegal move. With `anyway`, only one that could not be made at all. */
export function checkTableMove(game: Game, sub: Sub, order: TableOrder, anyway = false): void {
  placeOf(game, sub);
  checkForward(order);
  if (sub.test === 'minor' && Object.values(order.turns).some(Boolean))
    throw new Refusal(`${sub.name} is fighting for control, and cannot turn until next turn.`, 'Leave the turns out.');
  checkMove(sub, order, game.settings, anyway);
  if (anyway) return;
  checkSubsTurn(game, sub);
  checkTurns(sub, order.turns, order.manoeuvre);
}

/** Where a move ends if it passes any test. A sub that meets the edge goes no further, but still makes its turns. */
export function endOfMove(game: Game, sub: Sub, { thrust, manoeuvre, turns, forward }: TableOrder): MoveEnd {
  const [half, reversed] = [thrust / 2, manoeuvre === 'immelmann'];
  const legs = [
    { degrees: turns.start, inches: half },
    { degrees: turns.mid, inches: reversed ? 0 : (forward ?? half) },
    { degrees: turns.end + (reversed ? 180 : 0), inches: 0 },
  ];
  let { table, spot } = placeOf(game, sub);
  let atEdge = false;
  for (const { degrees, inches } of legs) {
    const to = ahead(turnedBy(spot, degrees), atEdge ? 0 : inches);
    atEdge ||= !isOnOpenTable(table, to);
    const { x, y } = lastPointOnTable(table, spot, to);
    spot = movedOnTable(game, spot, { x, y, heading: to.heading });
  }
  return { spot, edge: atEdge ? edgeFate(game) : undefined };
}

/** When a move loses the sub over the edge: as it is ordered, or else only if it fails its piloting test. */
export function edgeRisk(game: Game, sub: Sub, order: TableOrder): 'as-ordered' | 'on-failure' | undefined {
  if (endOfMove(game, sub, order).edge === 'lost') return 'as-ordered';
  const mayFail = moveOdds(sub, order, game.settings).minor > 0;
  return mayFail && edgeAhead(game, sub, order.thrust) === 'lost' ? 'on-failure' : undefined;
}

/** The sub as a move would leave it, if it passes any test. */
export function asPlanned(sub: Sub, { thrust, depth }: TableOrder, { spot, edge }: MoveEnd): Sub {
  return afterEdge(withStats<Sub>({ ...sub, spot, moved: true }, { thrust, depth }), edge);
}

/** What a minor failure makes of a move. */
export function straightOn({ stats }: Sub, thrust: number): TableOrder {
  return { thrust, manoeuvre: undefined, depth: stats.depth, turns: NO_TURNS };
}

/** A player who has been given a shot at the sub that moved is no longer ready, or the turn could end before they fire. */
function withGunnersUnready(game: Game, moved: Sub): Game {
  const gunners = shipsOf(game, 'sub')
    .filter((sub) => sub.moved && sub.owner !== undefined && isShipReady(game, sub))
    .filter((sub) => legalShots(game, sub).some(({ target }) => target.id === moved.id))
    .flatMap(playersOf);
  if (gunners.length === 0) return game;
  return { ...withPasses(game), ready: game.ready.filter((user) => !gunners.includes(user)) };
}

/** Carries out a move that `checkTableMove` has passed. A sub that tumbles is wrecked where it began. */
export function moveOnTable(game: Game, sub: Sub, order: TableOrder, modifier: number, dice: Dice): TableMove {
  const { table, spot } = placeOf(game, sub);
  const moved = moveSub(sub, order, modifier, game.settings, dice);
  const end: MoveEnd =
    moved.result === 'major'
      ? { spot }
      : endOfMove(game, sub, moved.result === 'minor' ? straightOn(sub, order.thrust) : order);
  const after = afterEdge({ ...moved.after, spot: end.spot }, end.edge);
  const played = withShips({ ...game, openTable: { ...table, underWay: true } }, after);
  return { ...moved, order, after, end, game: withGunnersUnready(played, after) };
}
