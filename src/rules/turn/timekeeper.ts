import type { Dice } from '../dice/dice.js';
import type { Game, Played } from '../game.js';
import type { Ship } from '../ships/ship.js';

/** One rule's part in the game's clock. A pending item names the ships that it concerns as `ship` or `ships`. */
export interface Timekeeper<Due, Event> {
  /** What is pending. */
  due?(game: Game): Due[];
  /** Plays from the game's clock up to the moment `to`, which is never past the end of the turn. Leaves the clock. */
  advance?(game: Game, to: number, dice: Dice): Played<Event>;
  /** Drops every reference to a ship that was removed or destroyed. */
  shipGone?(game: Game, gone: Ship, before: Game, dice: Dice): Played<Event>;
  /** Looks at the game after every change, for what must be announced at once. */
  afterChange?(game: Game): Played<Event>;
}
