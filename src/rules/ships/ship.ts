import { z } from 'zod';
import { ACES_SHIP_STATE } from '../aces/state.js';
import { FIGHTER_SHIP_STATE } from '../fighters/state.js';
import { SUB_SHIP_STATE } from '../subs/state.js';
import { XON_SHIP_STATE } from '../xon/state.js';
import { idSchema } from './id.js';
import { type Kind, statsSchema } from './stats.js';

export const COUNTER_LIMIT = 12;
export const MOST_ON_A_COUNTER = 999_999;
export const NOTE_LENGTH = 300;

/** A track of the GM's own. One with a top stays between 0 and it. */
export const counterSchema = z
  .strictObject({
    name: z.string().min(1),
    left: z.int().min(-MOST_ON_A_COUNTER).max(MOST_ON_A_COUNTER),
    full: z.int().max(MOST_ON_A_COUNTER).optional(),
  })
  .refine(({ left, full }) => full === undefined || (left >= 0 && left <= full));

export type Counter = z.infer<typeof counterSchema>;

const common = {
  id: idSchema,
  name: z.string().min(1),
  class: z.string(),
  side: z.string().optional(),
  /** A user's id. A ship without one is unclaimed. */
  owner: z.string().optional(),
  counters: z.array(counterSchema).max(COUNTER_LIMIT).optional(),
  note: z.string().optional(),
};

const starshipSchema = z.strictObject({
  ...common,
  kind: z.literal('starship'),
  stats: statsSchema('starship'),
  ...ACES_SHIP_STATE,
  ...XON_SHIP_STATE,
});

const fighterSchema = z.strictObject({
  ...common,
  kind: z.literal('fighter'),
  stats: statsSchema('fighter'),
  ...FIGHTER_SHIP_STATE,
});

const subSchema = z.strictObject({
  ...common,
  kind: z.literal('sub'),
  stats: statsSchema('sub'),
  ...SUB_SHIP_STATE,
});

export const shipSchema = z.discriminatedUnion('kind', [starshipSchema, fighterSchema, subSchema]);

export type Starship = z.infer<typeof starshipSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Sub = z.infer<typeof subSchema>;
export type Ship = Starship | Fighter | Sub;
export type ShipOf<K extends Kind> = Extract<Ship, { kind: K }>;

export function withStats<S extends Ship>(ship: S, stats: Partial<S['stats']>): S {
  return { ...ship, stats: { ...ship.stats, ...stats } };
}
