import { z } from 'zod';
import { hexSchema } from '../hex.js';
import { allianceSchema, sideSchema } from '../seats.js';
import { ratingsSchema, shipNumberSchema, shipSchema } from '../ship.js';

export const TACTICS = ['attack', 'dodge', 'retreat', 'diplomacy'] as const;
export type Tactic = (typeof TACTICS)[number];

const count = z.int().min(0);

/** How a battle names a ship or fighter, such as `blue-2`. Each side counts them as they come into sight. */
const tagSchema = z.string();
export type Tag = z.infer<typeof tagSchema>;

/**
 * One ship's or fighter's orders for a round. A fighter's attack is its one or two `missiles`, at one target, and it
 * flies at their drives. Its `drive` counts only when it holds its fire.
 */
export const roundOrderSchema = z.strictObject({
  tag: tagSchema,
  tactic: z.enum(TACTICS),
  drive: count,
  screen: count,
  /** `beam` is a place in the ship's list of beams. */
  beams: z.array(z.strictObject({ beam: count, power: count, target: tagSchema })),
  missiles: z.array(z.strictObject({ drive: count, target: tagSchema })),
  load: shipNumberSchema.optional(),
  unload: shipNumberSchema.optional(),
  /** Fighters. */
  launch: count.optional(),
  recover: count.optional(),
});

export type RoundOrder = z.infer<typeof roundOrderSchema>;

/** How many hits a ship's owner has put on each system, and on each of its beams. */
const placingSchema = ratingsSchema.partial();
export type Placing = z.infer<typeof placingSchema>;

/** A player's part in a live battle. The captains act for whichever ships have no order when it is sealed. */
export const sealedSchema = z.strictObject({
  hex: hexSchema,
  round: z.int().min(1),
  orders: z.array(roundOrderSchema),
  /** For the hits of the round before. The captains place the rest. */
  placings: z.record(tagSchema, placingSchema).optional(),
  /** `round` seals this round, and `battle` hands every round to the captains. */
  done: z.enum(['no', 'round', 'battle']),
});

export type Sealed = z.infer<typeof sealedSchema>;

const shotSchema = z.strictObject({
  from: tagSchema,
  target: tagSchema,
  weapon: z.enum(['beam', 'missile', 'fighter']),
  /** The shot's drive less its target's. */
  difference: z.int(),
  result: z.enum(['miss', 'hit', 'escapes']),
  bonus: count,
  damage: count,
});

export type Shot = z.infer<typeof shotSchema>;

const roundSchema = z.strictObject({
  orders: z.array(roundOrderSchema),
  shots: z.array(shotSchema),
  /** `left` is what the ship had afterwards, and only its owner sees it. */
  hits: z.array(z.strictObject({ tag: tagSchema, screened: count, taken: count, left: ratingsSchema.optional() })),
  changes: z.array(
    z.strictObject({
      tag: tagSchema,
      change: z.enum(['destroyed', 'escaped', 'withdrew', 'loaded', 'unloaded', 'launched', 'recovered', 'stranded']),
    }),
  ),
});

export type Round = z.infer<typeof roundSchema>;
export type StatusChange = Round['changes'][number]['change'];

const combatantSchema = z.strictObject({
  /** A systemship that has stayed in its rack has none. */
  tag: tagSchema.optional(),
  ship: shipSchema,
  /** Cargo stays `carried` when its carrier leaves the hex. */
  status: z.enum(['fighting', 'carried', 'destroyed', 'escaped', 'withdrew']),
  /** Its latest hits, with the ratings and the occupied racks that it had before them, so that they can be placed again. */
  struck: z.strictObject({ round: count, hits: count, had: ratingsSchema, occupied: count }).optional(),
});

export type Combatant = z.infer<typeof combatantSchema>;

/** A launched fighter. */
const fighterSchema = z.strictObject({
  tag: tagSchema,
  owner: sideSchema,
  status: z.enum(['fighting', 'carried', 'destroyed']),
  /** Rounds since the last friendly launch tube left. */
  stranded: count,
});

export type BattleFighter = z.infer<typeof fighterSchema>;

export const battleSchema = z.strictObject({
  hex: hexSchema,
  /** Systemships are left only at stars. */
  atStar: z.boolean(),
  /** The sides in the order that they came to the hex. */
  arrivals: z.array(sideSchema),
  alliances: z.array(allianceSchema),
  combatants: z.array(combatantSchema),
  fighters: z.array(fighterSchema),
  rounds: z.array(roundSchema),
  /** `decided` leaves no enemies in the hex, and a `standoff` leaves some that can neither hurt each other nor leave. */
  ended: z.enum(['decided', 'truce', 'standoff']).optional(),
});

export type Battle = z.infer<typeof battleSchema>;
