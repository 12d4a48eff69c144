import { IMPULSES, impulseAt, isLastImpulse, TICKS, ticksIntoTurn } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { FACINGS, type Facing } from '../core/hex.js';
import type { Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import type { CourseStep } from './course-state.js';
import { plotOf, totalSpeed } from './motion.js';
import { asOrdered } from './orders.js';
import { speedOn } from './plot.js';
import {
  afterStep,
  conditionsOf,
  directionOf,
  type Flight,
  facingAfter,
  flightOf,
  flownStraight,
  type Het,
  isHet,
  type Step,
  type StepFault,
  stepFault,
} from './steps.js';

export interface CourseFault {
  fault: StepFault;
  step: Step;
  /** The ship as it comes to that step. */
  flight: Flight;
  speed: number;
  turnMode: number;
  /** The course with each early step put off, and ordinary turns for a high energy one that cannot be made. */
  nearest: CourseStep[];
}

/** Adds a step, joining two straight runs into one. */
export function withStep(steps: readonly CourseStep[], step: CourseStep): CourseStep[] {
  const last = steps.at(-1);
  return typeof last === 'number' && typeof step === 'number' ? steps.with(-1, last + step) : [...steps, step];
}

function turnsBetween(from: Facing, to: Facing): ('L' | 'R')[] {
  const clockwise = (FACINGS.indexOf(to) - FACINGS.indexOf(from) + 6) % 6;
  return clockwise <= 3 ? Array(clockwise).fill('R') : Array(6 - clockwise).fill('L');
}

/** The first rule that these steps break, if the ship keeps the speed that it has on its next impulse. */
export function courseFault(
  game: Game,
  present: Starship,
  position: Position,
  steps: readonly CourseStep[],
): CourseFault | undefined {
  const { now } = game.clock;
  const ship = asOrdered(game, present);
  const turnStart = now - ticksIntoTurn(now);
  const speed = isLastImpulse(now) ? totalSpeed(ship) : speedOn(plotOf(ship), impulseAt(now) + 1);
  const conditions = conditionsOf(ship, speed, now);
  let flight = flightOf(ship, position);
  let nearest: CourseStep[] = [];
  let first: Pick<CourseFault, 'fault' | 'step' | 'flight'> | undefined;
  // Both count from the start of this turn, and on through the next.
  let moves = Math.floor((speed * impulseAt(now)) / IMPULSES);
  let impulse = impulseAt(now);
  const impulseOfMove = (move: number): number => Math.ceil((move * IMPULSES) / speed);

  function note(step: CourseStep): void {
    nearest = withStep(nearest, step);
    moves += typeof step === 'number' ? step : 1;
    if (speed > 0) impulse = impulseOfMove(moves);
  }

  function goStraight(hexes: number): void {
    flight = flownStraight(flight, hexes, directionOf(flight.facing, 'straight', conditions));
    note(hexes);
  }

  function move(step: Exclude<CourseStep, number | Het>): void {
    for (let fault = stepFault(flight, step, conditions); fault; fault = stepFault(flight, step, conditions)) {
      first ??= { fault, step, flight };
      goStraight(1);
    }
    flight = afterStep(flight, step, conditions);
    note(step);
  }

  /** It may wait for a later impulse, as long as that comes no later than the ship's next hex. */
  function makeHet(step: Het): void {
    for (let on = impulse + 1; ; on++) {
      const then = { ...conditions, moment: turnStart + on * TICKS.impulse };
      const fault = stepFault(flight, step, then);
      if (fault === 'transwarp' || fault === 'same-facing') {
        first ??= { fault, step, flight };
        turnsBetween(flight.facing, facingAfter(step)).forEach(move);
        return;
      }
      while (speed > 0 && impulseOfMove(moves + 1) < on + (fault ? 1 : 0)) {
        if (fault) first ??= { fault, step, flight };
        goStraight(1);
      }
      if (fault) continue;
      flight = afterStep(flight, step, then);
      nearest = [...nearest, step];
      impulse = on;
      return;
    }
  }

  for (const step of steps) {
    if (typeof step === 'number') goStraight(step);
    else if (isHet(step)) makeHet(step);
    else move(step);
  }
  return first && { ...first, speed, turnMode: conditions.turnMode, nearest };
}
