import type { Game } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import { movementPoints } from './allocation.js';
import type { Moves } from './move-state.js';
import { xonPosition } from './on-map.js';
import { phaseCount, powerUsed } from './power-used.js';

const PHASES = 3;

/** A turn's points by phase. One left over goes to phase 2, and two to phases 1 and 3. */
export function splitOverPhases(points: number): number[] {
  const [each, over] = [Math.floor(points / PHASES), points % PHASES];
  const outer = each + (over === 2 ? 1 : 0);
  return [outer, each + (over === 1 ? 1 : 0), outer];
}

function isThisTurn(game: Game, phase: number): boolean {
  return Math.floor(phase / PHASES) === Math.floor(phaseCount(game) / PHASES);
}

export function pointsThisPhase(game: Game, ship: Starship): number {
  const phase = phaseCount(game);
  const bonus = ship.acceleration?.phase === phase ? ship.acceleration.points : 0;
  return (splitOverPhases(movementPoints(game, ship))[phase % PHASES] ?? 0) + bonus;
}

/** What the ship has done in this phase. */
export function movesOf(game: Game, { moves }: Starship): Moves {
  const phase = phaseCount(game);
  if (moves?.phase === phase) return moves;
  const earlier = moves && isThisTurn(game, moves.phase) ? moves.spent + (moves.earlier ?? 0) : 0;
  return { phase, spent: 0, hexsides: 0, astern: false, ...(earlier > 0 && { earlier }) };
}

/** The points spent in this turn, less its acceleration bonus. */
export function pointsMoved(game: Game, ship: Starship): number {
  const { spent, earlier = 0 } = movesOf(game, ship);
  const { acceleration } = ship;
  return spent + earlier - (acceleration && isThisTurn(game, acceleration.phase) ? acceleration.points : 0);
}

/** The movement points that the ship can still spend in this phase. They tell its power, so are for its owner alone. */
export function pointsLeft(game: Game, ship: Starship): number {
  const { spent, passed } = movesOf(game, ship);
  // A tractor can cut the turn's points after some of them have been moved.
  const inTurn = powerUsed(game, ship) ? movementPoints(game, ship) - pointsMoved(game, ship) : Infinity;
  return passed ? 0 : Math.max(0, Math.min(inTurn, pointsThisPhase(game, ship) - spent));
}

/** The points that were `typed`, or else those left on a map. */
export function movementToUse(game: Game, ship: Starship, typed: number | undefined): number | undefined {
  return typed ?? (xonPosition(game, ship) && pointsLeft(game, ship));
}

export function spendPoints(game: Game, ship: Starship, points: number, changes: Partial<Moves> = {}): Starship {
  const moves = movesOf(game, ship);
  return { ...ship, moves: { ...moves, ...changes, spent: moves.spent + points } };
}

/** Adds a bonus to this phase's points. It comes once a turn, or a ship could slow down just to earn it again. */
export function accelerated(game: Game, ship: Starship, points: number): Starship {
  const phase = phaseCount(game);
  const earned = ship.acceleration && isThisTurn(game, ship.acceleration.phase);
  return points > 0 && !earned && xonPosition(game, ship) ? { ...ship, acceleration: { phase, points } } : ship;
}
