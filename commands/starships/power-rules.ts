import type { Game } from '../../src/rules/core/game.js';
import type { Refusal } from '../../src/rules/core/refusal.js';
import type { PowerOrders } from '../../src/rules/starships/power-orders.js';
import type { Starship } from '../../src/rules/starships/starship.js';

/** Orders that a button gives, in place of all that the ship has. */
export interface Choice {
  label: string;
  orders: PowerOrders;
}

/** A split in words. */
export interface Shown {
  summary: string;
  detail: string;
}

/** What `/power` needs from a game. */
export interface PowerRules {
  ordersOf(ship: Starship): PowerOrders;
  withOrders(game: Game, ship: Starship, orders: PowerOrders): Starship;
  /** Whether a change has to wait for the next turn. */
  isSet(game: Game, ship: Starship): boolean;
  present(game: Game, ship: Starship): Shown;
  /** The first turn that `orders` can still change. */
  forecast(game: Game, ship: Starship, orders: PowerOrders): Shown;
  /** Why the ship cannot have `orders`, of which `typed` are new, and the nearest that it can have. */
  fault(game: Game, ship: Starship, orders: PowerOrders, typed: PowerOrders): Fault | undefined;
  /** Rows of buttons. */
  choices(game: Game, ship: Starship): Choice[][];
}

export interface Fault {
  refusal: Refusal;
  nearest: Choice[];
}
