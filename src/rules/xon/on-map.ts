import type { Game } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import { engaged, leftTheBattle, positionOf, sightingOf } from '../map/positions.js';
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
  if (gone) throw new Refusal(...leftTheBattle(gone));
  return sightingOf(game, ship, other)?.range;
}

/** The set-up of any map is over. */
export function withBattleBegun(game: Game): Game {
  return game.map ? { ...game, map: { ...game.map, underWay: true } } : game;
}

/** On a map, a transporter or a tractor counts as a move or a shot does. */
export function engagedOnMap(game: Game): Game {
  return game.map ? engaged(withBattleBegun(game)) : game;
}
