import { turnAt } from '../core/clock.js';
import { type Game, type Played, shipById, withShips } from '../core/game.js';
import { Objection, Refusal, tried } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { applySpeedOrder, type CostedSpeed, checkOrder, costedSpeedOf } from './orders.js';
import type { SpeedOrder } from './state.js';

export interface SealedOrders {
  type: 'sealed';
  ships: Starship[];
}

export interface Revealed {
  type: 'revealed';
  ship: Starship;
  order: SpeedOrder;
  /** What the ship does, or why damage since the order was sealed has ruled it out. */
  result: CostedSpeed | Refusal;
}

export function sealOrder(game: Game, sealed: Game['sealed'][number]): Game {
  if (game.revealedOn === turnAt(game.clock.now) && !sealed.anyway) {
    throw new Objection(
      "This turn's orders have been revealed, so it is too late to give or change one.",
      'Give it after /turn next has started a new turn.',
    );
  }
  return { ...game, sealed: [...game.sealed.filter(({ ship }) => ship !== sealed.ship), sealed] };
}

export function sealedDue(game: Game): SealedOrders[] {
  const ships = game.ships.flatMap(({ id }) =>
    game.sealed.some(({ ship }) => ship === id) ? shipById(game, id, 'starship') : [],
  );
  return ships.length > 0 ? [{ type: 'sealed', ships }] : [];
}

function attempt(game: Game, ship: Starship, order: SpeedOrder, anyway: boolean): Revealed['result'] {
  return tried(() => {
    checkOrder(game, ship, order, anyway);
    return costedSpeedOf(applySpeedOrder(ship, order, game.settings), game.settings);
  });
}

/** Carries out every sealed order at once. They are reported in the table's order, so as not to show who decided first. */
export function revealOrders(game: Game): Played<Revealed> {
  if (game.sealed.length === 0) return { game, events: [] };
  const events = game.ships.flatMap(({ id }): Revealed[] => {
    const sealed = game.sealed.find(({ ship }) => ship === id);
    if (!sealed) return [];
    const ship = shipById(game, id, 'starship');
    return [{ type: 'revealed', ship, order: sealed.order, result: attempt(game, ship, sealed.order, sealed.anyway) }];
  });
  const moved = events.flatMap(({ result }) => (result instanceof Refusal ? [] : result.ship));
  return { game: withShips({ ...game, sealed: [], revealedOn: turnAt(game.clock.now) }, ...moved), events };
}

export function forgetOrder(game: Game, gone: Ship): Played<never> {
  return { game: { ...game, sealed: game.sealed.filter(({ ship }) => ship !== gone.id) }, events: [] };
}
