import { bearingOf, type Facing, hexAhead, hexDistance, type MapHex, turned } from '../core/hex.js';
import { isOnMap } from '../map/positions.js';
import type { BattleMap } from '../map/state.js';
import { afterStep, type Conditions, directionOf, type Flight, MOVES, type Move, stepFault } from './steps.js';

/** What the helm does about a hex: a ship there that is under way is chased, and anything else is reached. */
export type Aim = 'reach' | 'chase' | 'evade';

/** 1 is clockwise from the way that the ship is travelling. */
type Side = 1 | -1;

function turnTo(side: Side): Move {
  return side === 1 ? 'R' : 'L';
}

function slipTo(side: Side, { reverse }: Conditions): Move {
  return (side === 1) === reverse ? 'SL' : 'SR';
}

function ifLegal(flight: Flight, move: Move, conditions: Conditions): Move | undefined {
  return stepFault(flight, move, conditions) ? undefined : move;
}

function hexesUntilTurn({ sinceTurn }: Flight, { turnMode }: Conditions): number {
  return Math.max(0, turnMode - sinceTurn);
}

/** Whether every hex of a straight run brings the goal a hex nearer. */
function closesAllTheWay(from: MapHex, direction: Facing, hexes: number, goal: MapHex): boolean {
  return hexDistance(hexAhead(from, direction, hexes), goal) === hexDistance(from, goal) - hexes;
}

/** Straight closes on whatever is less than 60° off the bow as fast as any step, and opens on whatever is as near the stern. */
function bestMove(flight: Flight, conditions: Conditions, aim: Aim, goal: MapHex): Move {
  const { hex } = flight;
  const heading = directionOf(flight.facing, 'straight', conditions);
  const bearing = bearingOf({ hex, facing: heading }, goal) ?? 0;
  const off = Math.min(bearing, 360 - bearing);
  if (aim === 'evade') {
    if (off >= 120) return 'straight';
    const away = bearing <= 180 ? -1 : 1;
    return (
      ifLegal(flight, turnTo(away), conditions) ?? ifLegal(flight, slipTo(away, conditions), conditions) ?? 'straight'
    );
  }
  if (off === 0) return 'straight';
  const side = bearing <= 180 ? 1 : -1;
  const wait = hexesUntilTurn(flight, conditions);
  if (off < 60 || wait > 0) {
    const turnsTooLate = off <= 60 && wait > 0 && !closesAllTheWay(hex, heading, wait, goal);
    return (turnsTooLate && ifLegal(flight, slipTo(side, conditions), conditions)) || 'straight';
  }
  // Turning towards a hex inside the turning circle would only orbit it, so the ship first goes on to make room.
  const { turnMode } = conditions;
  const reachable =
    aim === 'chase' ||
    off === 60 ||
    hexDistance(hex, goal) >= 2 * turnMode ||
    closesAllTheWay(hex, turned(heading, side), turnMode, goal);
  return reachable ? turnTo(side) : 'straight';
}

/** How many of a straight run's hexes are on the map, from a hex that is. */
export function hexesOnMap(map: BattleMap, from: MapHex, direction: Facing, hexes: number): number {
  if (!map.size || isOnMap(map, hexAhead(from, direction, hexes))) return hexes;
  let [on, off] = [0, hexes];
  while (off - on > 1) {
    const middle = Math.floor((on + off) / 2);
    if (isOnMap(map, hexAhead(from, direction, middle))) on = middle;
    else off = middle;
  }
  return on;
}

/** How far the map reaches from a hex in every direction. */
function hexesToEdge({ size }: BattleMap, { column, row }: MapHex): number {
  return size ? Math.min(column - 1, row - 1, size.columns - column, size.rows - row) : Infinity;
}

/** The hexes that a ship stays on the map for by turning one way as tightly as it can: Infinity for a full circle. */
function roomToCircle(map: BattleMap, flight: Flight, conditions: Conditions, side: Side): number {
  if (!isOnMap(map, flight.hex)) return -1;
  let { hex } = flight;
  let direction = directionOf(flight.facing, 'straight', conditions);
  const wait = hexesUntilTurn(flight, conditions);
  const turnsAt = hexAhead(hex, direction, wait);
  const centre = hexAhead(turnsAt, turned(direction, 2 * side), conditions.turnMode);
  if (hexesToEdge(map, centre) >= conditions.turnMode) return Infinity;
  let room = 0;
  for (let leg = 0; leg <= 6; leg++) {
    const hexes = leg === 0 ? wait : conditions.turnMode;
    const corner = hexAhead(hex, direction, hexes);
    if (!isOnMap(map, corner)) return room + hexesOnMap(map, hex, direction, hexes);
    hex = corner;
    direction = turned(direction, side);
    room += hexes;
  }
  return Infinity;
}

function roomAfter(map: BattleMap, flight: Flight, move: Move, conditions: Conditions): number {
  const after = afterStep(flight, move, conditions);
  const right = roomToCircle(map, after, conditions, 1);
  return right === Infinity ? right : Math.max(right, roomToCircle(map, after, conditions, -1));
}

/** The helm's next move, which is always a legal one. It keeps room to circle inside a map's edges, or as much as it can. */
export function steer(map: BattleMap, flight: Flight, conditions: Conditions, aim: Aim, goal: MapHex): Move {
  const best = bestMove(flight, conditions, aim, goal);
  // The wait for a turn and the width of a circle come to three turn modes.
  if (hexesToEdge(map, flight.hex) > 3 * conditions.turnMode + 1) return best;
  let [choice, most] = [best, roomAfter(map, flight, best, conditions)];
  if (most === Infinity) return best;
  for (const move of MOVES) {
    const room = move !== best && ifLegal(flight, move, conditions) ? roomAfter(map, flight, move, conditions) : -1;
    if (room === Infinity) return move;
    if (room > most) [choice, most] = [move, room];
  }
  return choice;
}
