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

/** Whole steps from now until `moment`, counting a part as one. */
export function stepsUntil(clock: Clock, moment: number, step: ClockStep): number {
  return Math.max(0, Math.ceil((moment - clock.now) / TICKS[step]));
}

/** The first boundary between steps that comes after `moment`. */
export function nextBoundary(moment: number, step: ClockStep): number {
  return (Math.floor(moment / TICKS[step]) + 1) * TICKS[step];
}
