import { z } from 'zod';

/** Players go by colour, in the order that they join. */
export const SEATS = ['red', 'blue', 'green', 'gold', 'violet', 'teal', 'orange', 'pink'] as const;
export const FEWEST_PLAYERS = 2;

export const seatSchema = z.enum(SEATS);
export type Seat = z.infer<typeof seatSchema>;

/** The owner of the ships that guard unowned worlds. */
export const DEFENCE = 'defence';

export const sideSchema = z.enum([...SEATS, DEFENCE]);
export type Side = z.infer<typeof sideSchema>;

/** Two allies, in the order of `SEATS`. */
export const allianceSchema = z.tuple([seatSchema, seatSchema]);
export type Alliance = z.infer<typeof allianceSchema>;

/** Whether two sides are the same, or allied. */
export function friendly(alliances: readonly Alliance[], one: Side, other: Side): boolean {
  return one === other || alliances.some(([a, b]) => (a === one && b === other) || (a === other && b === one));
}
