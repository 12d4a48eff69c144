import { z } from 'zod';
import type { ShipKinds } from './game.js';
import { Refusal } from './refusal.js';
import type { ValueOf } from './values.js';

/** Ids are digits, and a name cannot be a bare number, so an id can stand wherever a name can. */
export const ID_DIGITS = 12;
export const ID_PATTERN = new RegExp(`^\\d{${ID_DIGITS}}$`);
export const idSchema = z.string().regex(ID_PATTERN);

export const CREW_LIMIT = 8;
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

export const COMMON_SHIP_FIELDS = {
  id: idSchema,
  name: z.string().min(1),
  class: z.string(),
  side: z.string().optional(),
  /** A user's id. A ship without one is unclaimed. */
  owner: z.string().optional(),
  /** The other users who act with it as its owner does. */
  crew: z.array(z.string()).max(CREW_LIMIT).optional(),
  counters: z.array(counterSchema).max(COUNTER_LIMIT).optional(),
  note: z.string().optional(),
};

export type Inferred<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape, z.core.$strict>>;

/** A kind of ship, from the declarations of its stats and of the state that its rules keep. */
export type ShipWith<K, Stats, State extends z.ZodRawShape> = Inferred<typeof COMMON_SHIP_FIELDS & State> & {
  kind: K;
  stats: { [Name in keyof Stats]: ValueOf<Stats[Name]> } & { destroyed: boolean };
};

export type Kind = keyof ShipKinds;
export type Ship = ShipKinds[Kind];

/** Stats that stay as they were keep their identity, so that a commit need not compare them. */
export function withStats<S extends Ship>(ship: S, stats: Partial<S['stats']>): S {
  const [was, given]: [StatValues, StatValues] = [ship.stats, stats];
  const changes = Object.keys(given).some((name) => given[name] !== was[name]);
  return { ...ship, stats: changes ? { ...was, ...given } : was };
}

export const SHIELD_COUNT = 6;

export type StatValues = Record<string, unknown>;

export function refuseShield(shield: number | undefined, reason: string): void {
  if (shield !== undefined) throw new Refusal(reason, 'Leave shield out, and give only the points that get through.');
}
