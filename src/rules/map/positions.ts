import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { bearingOf, hexDistance, hexsidesFacing, type MapHex, type Placement, sameHex } from '../core/hex.js';
import type { Ship } from '../core/ship.js';
import { type BattleMap, type Position, SHOT_LIMIT, TRACK_LIMIT } from './state.js';

/** Undefined with no map, and for a ship that has left it. A wreck keeps its place. */
export function positionOf({ map }: Game, ship: Ship): Position | undefined {
  return map && ship.kind === 'starship' && !ship.position?.left ? ship.position : undefined;
}

export function isOnMap({ size }: BattleMap, { column, row }: MapHex): boolean {
  return !size || (column >= 1 && column <= size.columns && row >= 1 && row <= size.rows);
}

function isStraight(from: MapHex, through: MapHex, to: MapHex): boolean {
  const bearing = bearingOf({ hex: from, facing: 'A' }, through) ?? 0;
  return sameHex(from, through) || (bearing % 60 === 0 && bearing === bearingOf({ hex: through, facing: 'A' }, to));
}

/** A position after one straight move in the turn on the game's clock. Crossing an edge leaves the battle. */
export function movedTo({ map, clock }: Game, from: Position, { hex, facing }: Placement): Position {
  const turn = turnAt(clock.now);
  const corners = from.track?.turn === turn ? from.track.corners : [from.hex];
  const straight = sameHex(from.hex, hex) || isStraight(corners.at(-1) ?? from.hex, from.hex, hex);
  const track = { turn, corners: straight ? corners : [...corners, from.hex].slice(-TRACK_LIMIT) };
  return { hex, facing, track, ...(map && !isOnMap(map, hex) && { left: true }) };
}

/** Notes a move or a shot, after which the turn's power stands. */
export function engaged(game: Game): Game {
  return { ...game, engagedAt: game.clock.now };
}

export function withShot(game: Game, from: MapHex, to: MapHex, hit: boolean): Game {
  const { map, clock } = game;
  if (!map) return game;
  const earlier = map.shots?.at === clock.now ? map.shots.lines : [];
  return {
    ...game,
    map: { ...map, shots: { at: clock.now, lines: [...earlier, { from, to, hit }].slice(-SHOT_LIMIT) } },
  };
}

/** How one ship sees another. */
export interface Sighting {
  range: number;
  /** For `inArc`. */
  bearing: number | undefined;
  /** The target's shield that faces the ship, or the two that it lies between, the lower first. */
  shields: number[];
}

/** ACES numbers the shields from 1 at the bow, and XON from 1 at the port bow. */
const FORWARD_SHIELD = { aces: 1, xon: 2 };

/** Undefined unless both are on a map. */
export function sightingOf(game: Game, ship: Ship, target: Ship): Sighting | undefined {
  const [from, to] = [positionOf(game, ship), positionOf(game, target)];
  if (!game.map || !from || !to) return undefined;
  const forward = FORWARD_SHIELD[game.map.game];
  const shields = hexsidesFacing(to, from.hex).map((side) => ((side + forward - 1) % 6) + 1);
  return { range: hexDistance(from.hex, to.hex), bearing: bearingOf(from, to.hex), shields: shields.sort() };
}

/** The reason and the fix, for an action that involves a ship that has left the map. */
export function leftTheBattle({ name }: Ship): [string, string] {
  return [`${name} has left the battle.`, 'A GM can bring it back with /map place.'];
}
