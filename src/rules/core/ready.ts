import { isComputer } from './computer.js';
import { isPlayedBy, playersOfAll } from './crew.js';
import type { Game } from './game.js';
import type { Ship } from './ship.js';

function hasLeftMap({ openTable }: Game, ship: Ship): boolean {
  if (ship.kind === 'starship') return ship.position?.left === true;
  return ship.kind === 'fighter' && ship.place === 'gone' && openTable?.game === 'fighters';
}

/** The ships that are still in play. */
export function shipsAwaited(game: Game): Ship[] {
  return game.ships.filter((ship) => !ship.stats.destroyed && !hasLeftMap(game, ship));
}

export function ownersInPlay(game: Game): string[] {
  const owners = [...new Set(shipsAwaited(game).flatMap(({ owner }) => owner || []))];
  // The computer plays only on a map, and elsewhere must hold nobody up.
  return game.map || game.openTable ? owners : owners.filter((owner) => !isComputer(owner));
}

/** Owners with their crews. */
export function playersInPlay(game: Game): string[] {
  return [...new Set([...ownersInPlay(game), ...shipsAwaited(game).flatMap(({ crew = [] }) => crew)])];
}

/** Ready from its owner or any of its crew counts for a ship, and a GM's for one that is unclaimed. */
export function isShipReady({ ready, gmReady }: Game, ship: Ship): boolean {
  return ship.owner === undefined ? Boolean(gmReady) : ready.some((user) => isPlayedBy(ship, user));
}

/** Everyone who plays a ship in play that is not ready. */
export function playersAwaited(game: Game): string[] {
  const unready = playersOfAll(shipsAwaited(game).filter((ship) => !isShipReady(game, ship)));
  return playersInPlay(game).filter((user) => unready.includes(user));
}

/** Those that a GM answers for, if any player has a ship in play to wait with. */
export function unclaimedInPlay(game: Game): Ship[] {
  return ownersInPlay(game).length > 0 ? shipsAwaited(game).filter(({ owner }) => !owner) : [];
}

export function isGmAwaited(game: Game): boolean {
  return !game.gmReady && unclaimedInPlay(game).length > 0;
}

export function withNobodyReady({ gmReady, stopAsked, ...game }: Game): Game {
  return { ...game, ready: [] };
}

/** For a stop of the clock that only a computer needs: it moves on again as soon as the computer has acted. */
export function withPeopleReady(game: Game): Game {
  const ready = ownersInPlay(game).filter((owner) => !isComputer(owner));
  return { ...game, ready, ...(unclaimedInPlay(game).length > 0 && { gmReady: true }) };
}
