import { z } from 'zod';

export const STEPS = ['turn', 'phase', 'impulse'] as const;
export type ClockStep = (typeof STEPS)[number];

export const IMPULSES = 32;

/** Time is counted in ticks, since 96 is the least number that both 3 phases and 32 impulses divide. */
export const TICKS: Record<ClockStep, number> = { turn: 96, phase: 32, impulse: 3 };

export const clockSchema = z.strictObject({
  /** Ticks since the game began. */
  now: z.int().min(0),
  /** How this turn is being stepped; `turn` until its first phase or impulse. */
  step: z.enum(STEPS),
});

export type Clock = z.infer<typeof clockSchema>;

export function turnAt(moment: number): number {
  return Math.floor(moment / TICKS.turn) + 1;
}

export function ticksIntoTurn(moment: number): number {
  return moment % TICKS.turn;
}

/** After the moves of impulse 32 the clock waits one tick short of the turn's end, so that ships can fire. */
export function isLastImpulse(moment: number): boolean {
  return ticksIntoTurn(moment + 1) === 0;
}

/** A moment as impulses are counted, by which impulse 32 is over as soon as it is called. */
export function impulseMoment(moment: number): number {
  return isLastImpulse(moment) ? moment + 1 : moment;
}

/** The impulse last called, or 0 as a turn opens. */
export function impulseAt(moment: number): number {
  return Math.ceil(ticksIntoTurn(moment) / TICKS.impulse);
}

/** The moment from which steps of this kind are counted. */
export function countedFrom(moment: number, step: ClockStep): number {
  return step === 'impulse' ? impulseMoment(moment) : moment;
}

/** Whole steps from now until `moment`, counting a part as one. */
export function stepsUntil(clock: Clock, moment: number, step: ClockStep): number {
  return Math.max(0, Math.ceil((moment - countedFrom(clock.now, step)) / TICKS[step]));
}

/** The first boundary between steps that comes after `moment`. */
export function nextBoundary(moment: number, step: ClockStep): number {
  return (Math.floor(moment / TICKS[step]) + 1) * TICKS[step];
}

/** Where one step takes the clock. */
export function nextStop(moment: number, step: ClockStep): number {
  const boundary = nextBoundary(moment, step);
  return step === 'impulse' && ticksIntoTurn(boundary) === 0 && !isLastImpulse(moment) ? boundary - 1 : boundary;
}
