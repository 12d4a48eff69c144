import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import { distanceBetween, isWithin, type Point, type Pose } from './open-geometry.js';
import type { Spot } from './open-state.js';
import { SHOT_LIMIT, TRACK_LIMIT } from './state.js';

export const KIND_ON_TABLE = { fighters: 'fighter', subs: 'sub' } as const;

/** Undefined with no open table, and for a ship that has not arrived on it or has left it. A wreck keeps its place. */
export function spotOf({ openTable }: Game, ship: Ship): Spot | undefined {
  if (!openTable || ship.kind !== KIND_ON_TABLE[openTable.game]) return undefined;
  return ship.kind === 'fighter' && (ship.place === 'awaited' || ship.place === 'gone') ? undefined : ship.spot;
}

function liesBetween(point: Point, from: Point, to: Point): boolean {
  return isWithin(distanceBetween(from, point) + distanceBetween(point, to), distanceBetween(from, to));
}

/** A spot after one straight move, or a turn in place, in the turn on the game's clock. */
export function movedOnTable({ clock }: Game, from: Spot, { x, y, heading }: Pose): Spot {
  const [turn, start] = [turnAt(clock.now), { x: from.x, y: from.y }];
  const corners = from.track?.turn === turn ? from.track.corners : [start];
  const straight = liesBetween(start, corners.at(-1) ?? start, { x, y });
  return { x, y, heading, track: { turn, corners: straight ? corners : [...corners, start].slice(-TRACK_LIMIT) } };
}

export function withTableShot(game: Game, from: Point, to: Point, hit: boolean): Game {
  const { openTable, clock } = game;
  if (!openTable) return game;
  const earlier = openTable.shots?.at === clock.now ? openTable.shots.lines : [];
  const line = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, hit };
  return {
    ...game,
    openTable: { ...openTable, shots: { at: clock.now, lines: [...earlier, line].slice(-SHOT_LIMIT) } },
  };
}
