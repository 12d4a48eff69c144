import type { Context, Outcome } from '../../src/command/action.js';
import { isSealed } from '../../src/rules/aces/settings.js';
import type { Game } from '../../src/rules/core/game.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { mayAct, type Player } from '../../src/table/permissions.js';
import { mention, nameOf } from '../../src/wording/shared/text.js';

/** Whether the player may give the ship orders without being a GM. */
export function isCaptain(game: Game, player: Player, ship: Starship): boolean {
  return mayAct(game, { ...player, gm: false }, ship);
}

/** For a reply that shows a ship's order. Under sealed orders it is private, and a GM who looks at another's is named. */
export function ordersAudience({ game, player }: Context, ship: Starship): Pick<Outcome, 'audience' | 'notices'> {
  if (!isSealed(game)) return { audience: 'public' };
  const text = `${mention(player.id)} looked at the orders of ${nameOf(ship)}, as a GM.`;
  return { audience: 'private', notices: isCaptain(game, player, ship) ? [] : [{ text }] };
}
