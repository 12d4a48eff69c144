import { impulseAt, TICKS } from '../core/clock.js';
import { type Facing, hexAhead, type Placement, turned } from '../core/hex.js';
import type { Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { HETS, MOST_HEXES_COUNTED, TURNS_AND_SLIPS } from './course-state.js';
import { orderedSpeed } from './engines.js';
import { turnModeAt } from './motion.js';

export type Het = (typeof HETS)[number];
/** A step that enters a hex. */
export type Move = 'straight' | (typeof TURNS_AND_SLIPS)[number];
export type Step = Move | Het;

export const MOVES: readonly Move[] = ['straight', ...TURNS_AND_SLIPS];
export const IMPULSES_BETWEEN_HETS = 8;

/** Where a ship is, with all that its earlier steps mean for its next. */
export interface Flight extends Placement {
  sinceTurn: number;
  sinceSlip: number;
  hetAt: number | undefined;
}

/** What a ship's speed and the clock mean for a step. */
export interface Conditions {
  turnMode: number;
  reverse: boolean;
  transwarp: boolean;
  /** The end of the impulse that the step is made on. */
  moment: number;
}

export type StepFault = 'turn-mode' | 'sideslip' | 'same-facing' | 'transwarp' | 'recent-het' | 'impulse-1';

/** A ship that has not moved since it was placed may turn or sideslip at once. */
export function flightOf({ hexesSince, hetAt }: Starship, { hex, facing, track }: Position): Flight {
  const since = track && hexesSince;
  return {
    hex,
    facing,
    sinceTurn: since?.turn ?? MOST_HEXES_COUNTED,
    sinceSlip: since?.slip ?? MOST_HEXES_COUNTED,
    hetAt,
  };
}

export function conditionsOf(ship: Starship, speed: number, moment: number): Conditions {
  return {
    turnMode: turnModeAt(ship.stats['turn-mode'], speed).mode,
    reverse: orderedSpeed(ship) < 0,
    transwarp: ship.transwarp === true,
    moment,
  };
}

export function isHet(step: Step | number | undefined): step is Het {
  return typeof step === 'string' && step.startsWith('HET');
}

export function facingAfter(het: Het): Facing {
  return het.slice(-1) as Facing;
}

/** Why a step is not legal, if it is not. */
export function stepFault(flight: Flight, step: Step, conditions: Conditions): StepFault | undefined {
  if (step === 'straight') return undefined;
  if (step === 'L' || step === 'R') return flight.sinceTurn < conditions.turnMode ? 'turn-mode' : undefined;
  if (step === 'SL' || step === 'SR') return flight.sinceSlip < 1 ? 'sideslip' : undefined;
  if (facingAfter(step) === flight.facing) return 'same-facing';
  if (conditions.transwarp) return 'transwarp';
  const since = conditions.moment - (flight.hetAt ?? -Infinity);
  if (since < IMPULSES_BETWEEN_HETS * TICKS.impulse) return 'recent-het';
  return impulseAt(conditions.moment) === 1 ? 'impulse-1' : undefined;
}

export function legalSteps(flight: Flight, conditions: Conditions): Step[] {
  return [...MOVES, ...HETS].filter((step) => !stepFault(flight, step, conditions));
}

/** The way that a move takes a ship. In reverse, `SL` is still towards its own left. */
export function directionOf(facing: Facing, move: Move, { reverse }: Conditions): Facing {
  if (move === 'straight') return reverse ? turned(facing, 3) : facing;
  const side = move === 'R' || move === 'SR' ? 1 : -1;
  if (!reverse) return turned(facing, side);
  return turned(facing, move === 'L' || move === 'R' ? side + 3 : 2 * side);
}

function countedOn(count: number, hexes: number): number {
  return Math.min(count + hexes, MOST_HEXES_COUNTED);
}

/** Any number of straight steps at the cost of one. */
export function flownStraight(flight: Flight, hexes: number, direction: Facing): Flight {
  return {
    hex: hexAhead(flight.hex, direction, hexes),
    facing: flight.facing,
    sinceTurn: countedOn(flight.sinceTurn, hexes),
    sinceSlip: countedOn(flight.sinceSlip, hexes),
    hetAt: flight.hetAt,
  };
}

/** Makes a step, whether or not it is legal. A high energy turn's roll and energy are the caller's to settle. */
export function afterStep(flight: Flight, step: Step, conditions: Conditions): Flight {
  if (isHet(step))
    return { hex: flight.hex, facing: facingAfter(step), sinceTurn: 0, sinceSlip: 0, hetAt: conditions.moment };
  const turns = step === 'L' || step === 'R';
  return {
    hex: hexAhead(flight.hex, directionOf(flight.facing, step, conditions)),
    facing: turns ? turned(flight.facing, step === 'R' ? 1 : -1) : flight.facing,
    sinceTurn: turns ? 1 : countedOn(flight.sinceTurn, 1),
    sinceSlip: step === 'SL' || step === 'SR' ? 0 : countedOn(flight.sinceSlip, 1),
    hetAt: flight.hetAt,
  };
}
