import { type Game, shipById, shipsOf, withShips } from '../core/game.js';
import { isShipReady } from '../core/ready.js';
import { Objection, type Refusal } from '../core/refusal.js';
import type { Starship } from '../starships/starship.js';
import { movementPoints } from './allocation.js';
import { captorOf } from './boarding.js';
import { movesOf, pointsLeft, spendPoints } from './movement.js';
import { xonPosition } from './on-map.js';

/** The user who moves the ship. */
export function commanderOf(game: Game, ship: Starship): string | undefined {
  return (captorOf(game, ship) ?? ship).owner;
}

/** Works a list out once for each game, since a view asks for it once for each ship. */
export function onceForEachGame(list: (game: Game) => readonly Starship[]): (game: Game) => readonly Starship[] {
  const lists = new WeakMap<Game, readonly Starship[]>();
  return (game) => {
    const ships = lists.get(game) ?? list(game);
    lists.set(game, ships);
    return ships;
  };
}

/** Fewer points for the turn first, then the lower captain's rating, then the order in which they were added. */
export const movingOrder = onceForEachGame((game) =>
  shipsOf(game, 'starship')
    .filter((ship) => !ship.stats.destroyed && xonPosition(game, ship))
    .map((ship) => ({ ship, points: movementPoints(game, ship), rating: ship.stats['captain-rating'] }))
    .sort((one, other) => one.points - other.points || one.rating - other.rating)
    .map(({ ship }) => ship),
);

function isReady(game: Game, ship: Starship): boolean {
  return isShipReady(game, captorOf(game, ship) ?? ship);
}

function hasMoved(game: Game, ship: Starship): boolean {
  return movesOf(game, ship).place !== undefined;
}

function hasMoveToMake(game: Game, ship: Starship): boolean {
  const stuck = ship.transit || ship.flight?.passes !== undefined || game.beams.some(({ held }) => held === ship.id);
  return !stuck && !hasMoved(game, ship) && pointsLeft(game, ship) > 0;
}

const awaitedShips = onceForEachGame((game) =>
  movingOrder(game).filter((ship) => !isReady(game, ship) && hasMoveToMake(game, ship)),
);

/** Rivals that let this ship move first by being ready have passed, even if they stop being ready. */
export function withSkippedPassed(game: Game, ship: Starship): Game {
  const order = movingOrder(game);
  const index = order.findIndex(({ id }) => id === ship.id);
  const skipped = order
    .slice(0, Math.max(0, index))
    .filter((other) => commanderOf(game, other) !== commanderOf(game, ship))
    .filter((other) => isReady(game, other) && hasMoveToMake(game, other));
  return withShips(game, ...skipped.map((other) => spendPoints(game, other, 0, { passed: true })));
}

/** The ships that have yet to move in this phase, in order. */
export const stillToMove = onceForEachGame(
  (game) => game.announcedOrder?.toMove.map((id) => shipById(game, id, 'starship')) ?? awaitedShips(game),
);

/** Why it is not this ship's turn to move. One player's ships move in any order among themselves. */
export function orderFault(game: Game, ship: Starship): Refusal | undefined {
  if (game.announcedOrder) return game.announcedOrder.faults.get(ship.id);
  const order = movingOrder(game);
  const index = order.findIndex(({ id }) => id === ship.id);
  const isRival = (other: Starship): boolean => commanderOf(game, other) !== commanderOf(game, ship);
  const { place, passed } = movesOf(game, ship);
  if (place === undefined) {
    const first = awaitedShips(game).find(isRival);
    if (first && order.slice(0, index).includes(first))
      return new Objection(
        `${ship.name} waits for ${first.name}, which moves before it.`,
        'Its player can move it, pass with /move path:stay, or press Ready.',
      );
  }
  const follower =
    place === undefined
      ? (passed || isReady(game, ship)) &&
        order.slice(index + 1).find((other) => isRival(other) && hasMoved(game, other))
      : order.find((other) => isRival(other) && (movesOf(game, other).place ?? -1) > place);
  if (!follower) return undefined;
  return new Objection(
    `The move of ${ship.name} is over, as ${follower.name} has moved after it.`,
    'It moves again in the next phase.',
  );
}

/** The place in the phase's moves that the ship has, or would take by moving now. */
export function placeOf(game: Game, ship: Starship): number {
  return movesOf(game, ship).place ?? shipsOf(game, 'starship').filter((each) => hasMoved(game, each)).length;
}

/** What the turn's report and `/move` tell anyone of the order of moving, which rests on every ship's secret power. */
export interface AnnouncedOrder {
  toMove: string[];
  faults: Map<string, Refusal | undefined>;
}

/** `stillToMove` and `orderFault` then answer for the view as they did for the whole game when the view was made. */
export function withAnnouncedOrder(seen: Game, whole: Game): Game {
  if (whole.map?.game !== 'xon') return seen;
  const toMove = stillToMove(whole).map(({ id }) => id);
  const faults = new Map(movingOrder(whole).map((ship) => [ship.id, orderFault(whole, ship)]));
  return { ...seen, announcedOrder: { toMove, faults } };
}
