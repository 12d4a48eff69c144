import type { Dice } from '../rules/dice/dice.js';
import type { Game } from '../rules/game.js';
import { type Added, addShips, type NewShips } from '../rules/ships/roster.js';
import type { Player } from '../table/permissions.js';
import { mention } from '../wording/text.js';

/** The part of a table that adding a ship can change. */
export interface TableState {
  game: Game;
  gms: readonly string[];
  player: Player;
}

export interface ShipsAdded extends TableState {
  added: Added[];
  /** Says so when the player has become the GM. */
  notices: string[];
}

/** The seats as they are once the player adds ships. The first on a table with no named GM makes them one. */
export function withFirstGm({ game, gms, player }: TableState): Omit<ShipsAdded, 'game' | 'added'> {
  if (gms.length > 0 || game.ships.length > 0) return { gms, player, notices: [] };
  return {
    gms: [player.id],
    player: { ...player, gm: true },
    notices: [`${mention(player.id)} is now this table's GM.`],
  };
}

/** Adds ships for a player. A GM's ships start unclaimed. */
export function addShipsAs(seats: TableState, order: NewShips, dice: Dice, newId: () => string): ShipsAdded {
  const after = withFirstGm(seats);
  const owner = order.owner ?? (after.player.gm ? undefined : after.player.id);
  return { ...addShips(seats.game, { ...order, owner }, dice, newId), ...after };
}
