import { type Game, shipById, withShips } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import type { AcesMove } from './moves.js';
import type { LASTING_ORDERS } from './state.js';

// These orders last from turn to turn, so only a note tells a captain which have just been chosen.

export type LastingOrder = (typeof LASTING_ORDERS)[number];

const ORDER_OF: Partial<Record<AcesMove['type'], LastingOrder>> = {
  course: 'course',
  reinforce: 'shields',
  'standing-order': 'fire',
  'hold-fire': 'fire',
};

/** The orders that a ship has been given since the clock last moved. */
export function ordersGiven({ clock }: Game, { given }: Starship): LastingOrder[] {
  return given?.at === clock.now ? given.orders : [];
}

export function withOrderNoted(game: Game, { id }: Starship, { type }: AcesMove): Game {
  const order = ORDER_OF[type];
  if (!order) return game;
  const ship = shipById(game, id, 'starship');
  const orders = [...new Set([...ordersGiven(game, ship), order])];
  return withShips(game, { ...ship, given: { at: game.clock.now, orders } });
}
