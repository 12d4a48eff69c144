import type { Dice } from '../rules/dice/dice.js';
import type { Game } from '../rules/game.js';
import { type Added, addShips, type Order } from '../rules/ships/roster.js';
import type { Player } from '../table/permissions.js';
import { mention } from '../wording/text.js';

/** The part of a table that adding a ship can change. */
export interface Seats {
  game: Game;
  gms: readonly string[];
  player: Player;
}

export interface Enlisted extends Seats {
  added: Added[];
  /** Says so when the player has become the GM. */
  notices: string[];
}

/** Adds ships for a player. The first ship on a table with no named GM makes them one; a GM's ships start unclaimed. */
export function enlist(seats: Seats, order: Order, dice: Dice, newId: () => string): Enlisted {
  const crowned = seats.gms.length === 0 && seats.game.ships.length === 0;
  const player = { ...seats.player, gm: seats.player.gm || crowned };
  const owner = order.owner ?? (player.gm ? undefined : player.id);
  return {
    ...addShips(seats.game, { ...order, owner }, dice, newId),
    gms: crowned ? [player.id] : seats.gms,
    player,
    notices: crowned ? [`${mention(player.id)} is now this table's GM.`] : [],
  };
}
