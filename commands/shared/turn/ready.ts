import type { Game } from '../../../src/rules/core/game.js';
import { playersInPlay, unclaimedInPlay } from '../../../src/rules/core/ready.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import type { Player } from '../../../src/table/permissions.js';

/** Ready counts for a player's own ships, and a GM's for the unclaimed ones too. Anyone else is refused. */
export function withPlayerReady(game: Game, player: Player): Game {
  const playing = playersInPlay(game).includes(player.id);
  const forUnclaimed = player.gm && unclaimedInPlay(game).length > 0;
  if (!playing && !forUnclaimed)
    throw new Refusal(
      'Only the owners of ships in play press Ready.',
      'Add a ship, or press Claim on an unclaimed one.',
    );
  const ready = playing ? [...new Set([...game.ready, player.id])] : game.ready;
  return { ...game, ready, ...(forUnclaimed && { gmReady: true }) };
}
