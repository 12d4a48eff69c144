import type { Game } from '../core/game.js';
import { tried } from '../core/refusal.js';
import { depthsOpenTo, FLIGHT_THRUST, isThrustInReach, isVertical, moveOdds } from './move.js';
import { subsBefore } from './order.js';
import {
  halfBoostThrusts,
  INCHES_PER_LEVEL,
  MANOEUVRES,
  type Manoeuvre,
  type PilotResult,
  turnDegrees,
} from './piloting.js';
import type { Sub } from './state.js';
import {
  checkTableMove,
  dragsIn,
  endOfMove,
  type MoveEnd,
  NO_TURNS,
  straightOn,
  type TableOrder,
  type Turns,
} from './table-move.js';

export interface LegalMove {
  order: TableOrder;
  /** Where it ends on a pass. */
  end: MoveEnd;
  odds: Record<PilotResult, number>;
}

export function isLegalMove(game: Game, sub: Sub, order: TableOrder): boolean {
  return tried(() => checkTableMove(game, sub, order)) === undefined;
}

/** Empty when it is not the sub's move. */
export function legalThrusts(game: Game, sub: Sub): number[] {
  if (sub.moved || sub.stats.destroyed || subsBefore(game, sub).length > 0) return [];
  return Array.from({ length: sub.stats['top-speed'] + 1 }, (_, thrust) => thrust).filter(
    (thrust) => isThrustInReach(sub, thrust) && isLegalMove(game, sub, straightOn(sub, thrust)),
  );
}

/** A move with no turns for each depth that this thrust and manoeuvre may end at. */
export function legalDepthChanges(
  game: Game,
  sub: Sub,
  thrust: number,
  manoeuvre: Manoeuvre | undefined,
): TableOrder[] {
  return depthsOpenTo(sub, { thrust, manoeuvre }, game.settings)
    .map((depth) => ({ thrust, manoeuvre, depth, turns: NO_TURNS }))
    .filter((order) => isLegalMove(game, sub, order));
}

/** Each usual turn hard over or not at all. A drag turn has all its turns to one side. */
function fullTurns(sub: Sub, manoeuvre: Manoeuvre | undefined): Turns[] {
  if (sub.test === 'minor') return [NO_TURNS];
  const limit = turnDegrees(sub);
  const usual = [0, -limit, limit];
  if (manoeuvre !== 'drag') return usual.flatMap((mid) => usual.map((end) => ({ start: 0, mid, end })));
  return [-limit, limit].flatMap((full) =>
    [0, full].flatMap((other) => [
      { start: full, mid: other, end: other },
      { start: 0, mid: 2 * full, end: other },
      { start: 0, mid: other, end: 2 * full },
    ]),
  );
}

/** Where a move ends on the table does not depend on its depth, so each course is worked out once. */
function movesAt(game: Game, sub: Sub, thrust: number, manoeuvre: Manoeuvre | undefined): LegalMove[] {
  const levels = legalDepthChanges(game, sub, thrust, manoeuvre).map((order) => ({
    depth: order.depth,
    odds: moveOdds(sub, order, game.settings),
  }));
  const moves: LegalMove[] = [];
  if (levels.length === 0) return moves;
  for (const forward of manoeuvre === 'zoom' ? [undefined, 0] : [undefined])
    for (const turns of fullTurns(sub, manoeuvre)) {
      const end = endOfMove(game, sub, { thrust, manoeuvre, depth: sub.stats.depth, turns, forward });
      for (const { depth, odds } of levels)
        moves.push({ order: { thrust, manoeuvre, depth, turns, forward }, end, odds });
    }
  return moves;
}

/** The thrusts in the spread of `legalMoves`. At each, it can at least go straight on. */
export function notableThrusts(game: Game, sub: Sub): number[] {
  const { from, to } = halfBoostThrusts(sub);
  const notable = [sub.stats.thrust, from, to, sub.stats['top-speed'], sub.stats.wings && FLIGHT_THRUST];
  return legalThrusts(game, sub).filter((thrust) => thrust % INCHES_PER_LEVEL === 0 || notable.includes(thrust));
}

/**
 * A spread of the legal moves, empty when it is not the sub's move: every manoeuvre and depth, with full turns, at its
 * present thrust and at each where the speed level or the levels of depth change. A zoom goes all the way on, or stops.
 */
export function legalMoves(game: Game, sub: Sub): LegalMove[] {
  return notableThrusts(game, sub).flatMap((thrust) =>
    [undefined, ...MANOEUVRES].flatMap((manoeuvre) => movesAt(game, sub, thrust, manoeuvre)),
  );
}

/** The order with these turns, as a drag turn just when they call for one. */
export function withTurns(sub: Sub, order: TableOrder, turns: Turns): TableOrder {
  if (isVertical(order.manoeuvre)) return { ...order, turns };
  return { ...order, turns, manoeuvre: dragsIn(sub, turns) > 0 ? 'drag' : undefined };
}

/**
 * The legal move most like `wish` at its thrust. It gives up a drag turn first, then the depth, and then going vertical.
 * Where the thrust is not legal, it is straight on.
 */
export function nearestLegalMove(game: Game, sub: Sub, wish: TableOrder): TableOrder {
  const limit = turnDegrees(sub);
  const eased = (degrees: number): number => Math.max(-limit, Math.min(limit, degrees));
  const turnings = [wish.turns, { start: 0, mid: eased(wish.turns.mid), end: eased(wish.turns.end) }];
  const offBy = ({ depth }: TableOrder): number => Math.abs(depth - wish.depth);
  const found = (isVertical(wish.manoeuvre) ? [wish.manoeuvre, undefined] : [undefined])
    .flatMap((each) => legalDepthChanges(game, sub, wish.thrust, each).sort((one, other) => offBy(one) - offBy(other)))
    .map((order) => ({ ...order, forward: order.manoeuvre === 'zoom' ? wish.forward : undefined }))
    .flatMap((order) => turnings.map((turns) => withTurns(sub, order, turns)))
    .find((order) => isLegalMove(game, sub, order));
  return found ?? straightOn(sub, wish.thrust);
}
