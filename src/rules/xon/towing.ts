import { type Game, type Played, shipById, withShips } from '../core/game.js';
import {
  FARTHEST_HEX,
  hexAhead,
  hexsidesFacing,
  type MapHex,
  movedAlong,
  type Placement,
  turned,
} from '../core/hex.js';
import { isOnMap, movedTo, positionOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import type { BeamEvent } from './escape.js';
import { hasLeftMap } from './on-map.js';
import { activeTractor, type BeamUse, withoutBeam } from './tractor.js';

function isTooFar({ column, row }: MapHex): boolean {
  return Math.max(Math.abs(column), Math.abs(row)) > FARTHEST_HEX;
}

/** Over the map's edge, or a side of a chase. */
export function isPastEdge({ map, chase }: Game, hex: MapHex): boolean {
  const columns = chase?.field?.columns;
  const pastSide = columns !== undefined && (hex.column < 1 || hex.column > columns);
  return pastSide || isTooFar(hex) || (map !== undefined && !isOnMap(map, hex));
}

/** The ships that it tows or grabs, and those that they do. */
export function shipsInTow(game: Game, ship: Starship): Starship[] {
  const ids = new Set([ship.id]);
  for (const id of ids) for (const { holder, held } of game.beams) if (holder === id) ids.add(held);
  return [...ids].slice(1).map((id) => shipById(game, id, 'starship'));
}

/** One straight move. The ships in tow keep their offsets and their facings. */
export function movedWithTow(game: Game, ship: Starship, to: Placement): Game {
  const start = positionOf(game, ship);
  if (!start) return game;
  const moved = [ship, ...shipsInTow(game, ship)].flatMap((each) => {
    const from = positionOf(game, each);
    if (!from) return [];
    const hex = movedAlong(from.hex, start.hex, to.hex);
    const position = isTooFar(hex) ? from : movedTo(game, from, { hex, facing: (each === ship ? to : from).facing });
    return { ...each, position: isPastEdge(game, hex) ? { ...position, left: true } : position };
  });
  return withShips(game, ...moved);
}

/** A repel moves its target straight away from the beam's ship, and a push moves that ship away from its target. */
export function repelled(game: Game, { holder, held, mode, hexes = 0 }: BeamUse): Game {
  const [ship, source] = (mode === 'push' ? [holder, held] : [held, holder]).map(({ id }) =>
    shipById(game, id, 'starship'),
  ) as [Starship, Starship];
  const [from, origin] = [positionOf(game, ship), positionOf(game, source)];
  if (!from || !origin || hexes === 0) return game;
  const away = turned(origin.facing, hexsidesFacing(origin, from.hex)[0] ?? 0);
  return movedWithTow(game, ship, { hex: hexAhead(from.hex, away, hexes), facing: from.facing });
}

/** A beam ends when the ship at either end leaves the map. */
export function endBeamsOffMap(game: Game): Played<BeamEvent> {
  const ended = game.beams.filter(({ holder, held }) =>
    [holder, held].some((id) => hasLeftMap(game, shipById(game, id, 'starship'))),
  );
  return {
    game: ended.reduce(withoutBeam, game),
    events: ended.map((beam) => ({ type: 'beam-cut', tractor: activeTractor(game, beam) })),
  };
}
