import type { Dice } from '../dice/dice.js';
import type { Game, Played } from './game.js';
import type { Ship } from './ship.js';

/** One thing that a player can do with a ship. */
export interface Move {
  /** Tells it from the ship's other moves, and is all that a button holds of it. At most 30 characters, with no comma. */
  key: string;
}

/** A ship as one of its players sees it: `game` holds no other player's secrets. */
export interface ShipView<S extends Ship = Ship> {
  game: Game;
  ship: S;
  /** Its owner, or the owner of its captor. */
  user: string | undefined;
}

/** What a good captain would do now. The moves are made in order, and a later one is dropped if the dice rule it out. */
export interface Advice<M extends Move = Move, Reason = unknown> {
  moves: M[];
  reason: Reason;
}

/** How a game is played on its map. The panel and the computer captains know it by this alone. */
export interface Tactics<S extends Ship = Ship, M extends Move = Move, Reason = unknown> {
  /** The ships that have a part in it, or undefined if the table's map is not this game's. */
  ships(game: Game): S[] | undefined;
  legalMoves(view: ShipView<S>): M[];
  /** The ships that must act before this one can be done with this step of the clock. */
  waitsFor(view: ShipView<S>): Ship[];
  /** The clock has paused with nothing for this ship to choose, so a scenario does not wait for its player. */
  hasNoChoice?(view: ShipView<S>): boolean;
  /** True only if `advise` has something, where that is much cheaper to tell than what it is. */
  mustMove?(view: ShipView<S>): boolean;
  /** It draws no dice. Undefined once there is nothing worth doing, as there must be after a few pieces of advice. */
  advise(view: ShipView<S>): Advice<M, Reason> | undefined;
  /** Given the whole game. It refuses before it draws a die, and its events are for everyone to see. */
  apply(game: Game, ship: S, move: M, dice: Dice, user: string | undefined): Played;
}
