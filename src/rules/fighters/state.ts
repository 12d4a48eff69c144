import { z } from 'zod';
import { count } from '../core/count.js';
import { stat } from '../core/game-rules.js';
import { idSchema, type ShipWith } from '../core/ship.js';
import { keyword, yesOrNo } from '../core/values.js';
import { EDGES, OPEN_TABLE_SHIP_STATE, TERRAINS } from '../map/open-state.js';

export const ROLES = ['intruder', 'interceptor'] as const;
export type DogfightRole = (typeof ROLES)[number];

export const LEVELS = ['green', 'amber', 'red'] as const;

export const REACT_RANGES = ['close', 'normal', 'long', 'never'] as const;

export type Terrain = (typeof TERRAINS)[number];

export const FIGHTER_STATS = {
  blocks: stat(count(1, 7), 'energy blocks'),
  energy: stat(keyword(LEVELS), 'energy level'),
  'extra-guns': stat(yesOrNo, 'has extra guns'),
  armour: stat(yesOrNo, 'has armour'),
  'extra-engines': stat(yesOrNo, 'has extra engines'),
  changer: stat(yesOrNo, 'has a superior energy changer'),
};

export type Fighter = ShipWith<'fighter', typeof FIGHTER_STATS, typeof FIGHTER_SHIP_STATE>;

/** What a fighter remembers beside its stats. */
export const FIGHTER_SHIP_STATE = {
  ...OPEN_TABLE_SHIP_STATE,
  /** The range at which it fires on an enemy that is moving. Absent for the table's default. */
  react: z.enum(REACT_RANGES).optional(),
  /** The enemies at whose moves it has fired this turn. */
  reactedTo: z.array(idSchema).optional(),
  /** Its move this turn is over. */
  moveOver: z.boolean().optional(),
  /** Shots fired this turn. */
  fired: z.int().min(1).optional(),
  /** The target of its last attack this turn. */
  lastTarget: idSchema.optional(),
  /** Increments spent this turn. */
  moved: z.int().min(1).optional(),
  /** It has made a Flip or a Side Sweep this turn. */
  manoeuvred: z.boolean().optional(),
  triedEnergy: z.boolean().optional(),
  /** Absent while it is in play. It is `arriving` for the turn that it enters on. */
  place: z.enum(['awaited', 'arriving', 'gone']).optional(),
  /** Its part in the dogfight, with its points as they were at the set-up. */
  enlisted: z.strictObject({ role: z.enum(ROLES), points: z.int().min(1).max(9999) }).optional(),
};

/** A fighter's hits that may yet be traded for sudden death. */
const volleySchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  target: idSchema,
  hits: z.int().min(1),
  rear: z.boolean(),
  /** The target's blocks before these hits. */
  blocks: z.int().min(0),
  /** Against armour the hits wait for their saves. Otherwise they have landed already. */
  waiting: z.boolean(),
});

export type Volley = z.infer<typeof volleySchema>;

const roleSchema = z.strictObject({
  side: z.string(),
  initiative: z.int().min(-1).max(1),
  start: z.int().min(1),
  /** Where it enters the open table. */
  edge: z.enum(EDGES).optional(),
  /** Its own players chose that edge. */
  picked: z.boolean().optional(),
});

const dogfightSchema = z.strictObject({
  intruder: roleSchema,
  interceptor: roleSchema,
  terrain: z.record(z.enum(TERRAINS), z.int().min(0).max(99)),
  /** The direction, in the players' own words. */
  drift: z.string().optional(),
  /** Who moves first this turn. */
  first: z.enum(ROLES).optional(),
  /** Set once it is over. */
  losers: z.array(z.enum(ROLES)).min(1).max(ROLES.length).optional(),
});

export type Dogfight = z.infer<typeof dogfightSchema>;

export const FIGHTER_TABLE_STATE = { volleys: z.array(volleySchema), dogfight: dogfightSchema.nullable() };
