import { z } from 'zod';
import { FACINGS, mapHexSchema } from '../core/hex.js';
import { idSchema } from '../core/ship.js';

export const TURNS_AND_SLIPS = ['L', 'R', 'SL', 'SR'] as const;
export const HETS = FACINGS.map((facing) => `HET ${facing}` as const);

export const MOST_STEPS = 200;
export const LONGEST_RUN = 99_999;
/** Above every turn mode, so counting need go no further. */
export const MOST_HEXES_COUNTED = 9999;

/** A number is that many hexes straight. */
const courseStepSchema = z.union([z.int().min(1).max(LONGEST_RUN), z.enum([...TURNS_AND_SLIPS, ...HETS])]);

const helmSchema = z.union([
  z.strictObject({ order: z.enum(['pursue', 'evade']), target: idSchema }),
  z.strictObject({ order: z.literal('to'), hex: mapHexSchema }),
]);

const courseSchema = z.strictObject({
  /** Those still to be flown. */
  steps: z.array(courseStepSchema).max(MOST_STEPS),
  /** It steers once the steps are done. */
  helm: helmSchema.optional(),
  /** A GM has allowed these steps, so none of them waits. */
  overruled: z.boolean().optional(),
});

export type CourseStep = z.infer<typeof courseStepSchema>;
export type Helm = z.infer<typeof helmSchema>;
export type Course = z.infer<typeof courseSchema>;

const hexCount = z.int().min(0).max(MOST_HEXES_COUNTED);

export const ACES_COURSE_STATE = {
  /** Private to its player. */
  course: courseSchema.optional(),
  /** Hexes entered since its last turn and sideslip. They count only while its position has a track. */
  hexesSince: z.strictObject({ turn: hexCount, slip: hexCount }).optional(),
  /** The impulse of its last high energy turn, as a moment. */
  hetAt: z.int().min(0).optional(),
};

/** A course with nothing left in it is no course. */
export function courseOf({ steps, helm, overruled }: Course): Course | undefined {
  if (steps.length > 0) return { steps, ...(helm && { helm }), ...(overruled && { overruled }) };
  return helm && { steps, helm };
}
