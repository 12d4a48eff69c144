import type { Game } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import { positionOf, sightingOf } from '../map/positions.js';
import type { Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';

/** Undefined unless the ship is on an XON map. An ACES map gives these rules only its ranges. */
export function xonPosition(game: Game, ship: Starship): Position | undefined {
  return game.map?.game === 'xon' ? positionOf(game, ship) : undefined;
}

export function takenOffMap(game: Game, ship: Starship): Starship {
  const position = xonPosition(game, ship);
  return position ? { ...ship, position: { ...position, left: true } } : ship;
}

export function hasLeftMap({ map }: Game, ship: Starship): boolean {
  return map !== undefined && ship.position?.left === true;
}

/** The range that was `typed`, or else the map's, if there is one. */
export function rangeToUse(game: Game, ship: Starship, other: Starship, typed: number | undefined): number | undefined {
  if (typed !== undefined) return typed;
  const gone = [ship, other].find((each) => hasLeftMap(game, each));
  if (gone) throw new Refusal(`${gone.name} has left the battle.`, 'A GM can bring it back with /map place.');
  return sightingOf(game, ship, other)?.range;
}
