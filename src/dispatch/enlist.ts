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

/** The seats as they are once the player adds ships. The first on a table with no named GM makes them one. */
export function seated({ game, gms, player }: Seats): Omit<Enlisted, 'game' | 'added'> {
  if (gms.length > 0 || game.ships.length > 0) return { gms, player, notices: [] };
  return {
    gms: [player.id],
    player: { ...player, gm: true },
    notices: [`${mention(player.id)} is now this table's GM.`],
  };
}

/** Adds ships for a player. A GM's ships start unclaimed. */
export function enlist(seats: Seats, order: Order, dice: Dice, newId: () => string): Enlisted {
  const after = seated(seats);
  const owner = order.owner ?? (after.player.gm ? undefined : after.player.id);
  return { ...addShips(seats.game, { ...order, owner }, dice, newId), ...after };
}
