import type { Game } from './game.js';
import type { Ship } from './ship.js';

export function ownersInPlay({ ships }: Game): string[] {
  return [...new Set(ships.flatMap(({ owner, stats }) => (owner && !stats.destroyed ? [owner] : [])))];
}

/** The owners of ships still in play who have not pressed Ready. */
export function ownersAwaited(game: Game): string[] {
  return ownersInPlay(game).filter((owner) => !game.ready.includes(owner));
}

/** Those that a GM answers for, if any player has a ship in play to wait with. */
export function unclaimedInPlay(game: Game): Ship[] {
  return ownersInPlay(game).length > 0 ? game.ships.filter(({ owner, stats }) => !owner && !stats.destroyed) : [];
}

export function isGmAwaited(game: Game): boolean {
  return !game.gmReady && unclaimedInPlay(game).length > 0;
}

export function withNobodyReady({ gmReady, stopAsked, ...game }: Game): Game {
  return { ...game, ready: [] };
}
