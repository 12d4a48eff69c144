import { z } from 'zod';
import { count } from '../core/count.js';
import { optionalStat, stat } from '../core/game-rules.js';
import { mapHexSchema } from '../core/hex.js';
import type { Fraction } from '../core/numbers.js';
import { idSchema } from '../core/ship.js';
import {
  decimal,
  fractionSchema,
  keyword,
  PERCENT,
  readFraction,
  type ValueType,
  WARP,
  wholeNumber,
  withUnit,
  yesOrNo,
} from '../core/values.js';
import { XON_MOVE_STATE } from './move-state.js';
import { XON_POWER_STATE } from './power-state.js';

/** Kept as written, since the XON tables list 2/4 apart from 1/2. */
const ratio: ValueType<Fraction> = {
  schema: fractionSchema,
  expects: 'a ratio such as 3/1',
  read: readFraction,
  format: ({ over, under }) => `${over}/${under}`,
};

export const USUAL_SHIELD_RATIO = { over: 1, under: 2 };
export const USUAL_MAX_SHIELD = 12;

export const XON_STATS = {
  security: stat(withUnit(count(0, 100), PERCENT), 'security team rating'),
  'crew-rating': stat(withUnit(count(0, 100), PERCENT), 'crew rating'),
  'captain-rating': stat(withUnit(wholeNumber(0, 100), PERCENT), 'captain rating'),
  era: stat(keyword(['tos', 'movie', 'tng']), 'era'),
  'shields-up': stat(yesOrNo, 'has its shields up'),
  weight: stat(withUnit(wholeNumber(1, 99_999_999), /(mt|t|(metric )?ton(ne)?s?)\.?$/), 'weight in tonnes'),
  superstructure: stat(count(1, 999), 'superstructure points'),
  power: stat(count(0, 999), 'total power units'),
  'impulse-power': stat(count(0, 999), 'the part of power that comes from the impulse engines'),
  'shield-generators': stat(count(0, 6), 'working shield generators'),
  'move-ratio': stat(ratio, 'power units to movement points'),
  'tractor-type': stat(
    withUnit(keyword(['A', 'A2', 'E', 'E2', 'R', 'T', 'T2', 'V', 'X', 'Y']), /^type[ -]?/),
    'tractor beam type',
  ),
  'max-warp': stat(withUnit(decimal(0, 99), WARP), 'top warp factor'),
  'shield-ratio': optionalStat(ratio, 'power units to shield points', USUAL_SHIELD_RATIO),
  'max-shield': optionalStat(wholeNumber(0, 999), 'the most shield points on a side', USUAL_MAX_SHIELD),
};

const tally = z.int().min(0).max(99);

const allocationSchema = z.strictObject({
  lifeSupport: z.boolean(),
  backups: z.boolean(),
  move: z.boolean(),
  transporters: tally,
  other: tally,
});

const flightSchema = z.strictObject({
  /** A fraction of c. Without this or `warp`, the ship is at quarter impulse. */
  sublight: z.number().min(0).lt(1).optional(),
  /** On the scale of the ship's era. */
  warp: z.number().min(1).max(99).optional(),
  /** It changed warp speed, and so has left the fight. */
  warpedOut: z.boolean().optional(),
  /** Strafing passes made this turn. A ship that is not a strafer has no count. */
  passes: tally.optional(),
  /** Emergency heading changes made this phase. */
  emergencyTurns: tally.optional(),
});

const transitSchema = z.strictObject({
  through: z.enum(['vortex', 'wormhole']),
  /** Movement points still to pay. */
  owed: z.int().min(1).max(6),
  /** Degrees, on entry. */
  heading: z.int().min(0).max(359).optional(),
  /** Its speed cannot hurt it on the way out: it has had its one plasma hit, or gave a speed for the whole transit. */
  speedSettled: z.boolean(),
});

export type Allocation = z.infer<typeof allocationSchema>;
export type Flight = z.infer<typeof flightSchema>;
export type Transit = z.infer<typeof transitSchema>;

/** What a starship remembers under XON, beside its stats. */
export const XON_SHIP_STATE = {
  ...XON_POWER_STATE,
  ...XON_MOVE_STATE,
  /** Its boarders were taken prisoner, so it has none to send until it is repaired. */
  boardersCaptured: z.boolean().optional(),
  /** It has been captured for good. */
  prize: z.boolean().optional(),
  /** It is on batteries, and this is what they run. */
  aux: allocationSchema.optional(),
  /** Charge spent, in twelfths of a power unit, so that each hour's recharge is whole. */
  batteryDrain: z.int().min(1).max(99_999).optional(),
  flight: flightSchema.optional(),
  transit: transitSchema.optional(),
};

const boardingSchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  defender: idSchema,
  /** `repelled` waits on beaming out; `held` is the captured turn, and then the crew's choice to retaliate. */
  stage: z.enum(['beamed', 'fighting', 'repelled', 'held', 'retaliation']),
  rounds: z.int().min(0),
  /** When the `beamed` or `held` stage has run its time. */
  until: z.int().min(0).optional(),
  /** The clock fights a round each phase. */
  timed: z.boolean(),
});

export type Boarding = z.infer<typeof boardingSchema>;

const beamSchema = z.strictObject({
  id: idSchema,
  holder: idSchema,
  held: idSchema,
  mode: z.enum(['tow', 'grab']),
  stationary: z.boolean(),
  /** The held ship is pulling away. `mayGrab` is the holder's chance to turn a tow into a grab. */
  escape: z.strictObject({ phases: tally, done: tally, mayGrab: z.boolean() }).optional(),
});

const wormholeSchema = z.strictObject({
  /** The ships firing at its mouth, and the turns for which there have been enough of them. */
  firing: z.array(idSchema),
  turnsUnderFire: z.int().min(0).max(1),
  collapsedAt: z.int().min(0).optional(),
});

const paceSchema = z.strictObject({ factor: z.number().min(1).max(99), scale: z.enum(['tos', 'tng']) });
const roleSchema = z.enum(['attacker', 'defender']);
const fateSchema = z.enum(['destroyed', 'captured', 'disabled', 'dropped', 'ahead', 'left']);

const chaseSchema = z.strictObject({
  /** The warp factor, which is the GM's secret while the ships are `mustering`. */
  pace: paceSchema.optional(),
  stage: z.enum(['mustering', 'first-turn', 'running']),
  /** `stays` marks the defender chosen to remain if all could pull ahead. */
  runners: z.array(z.strictObject({ ship: idSchema, role: roleSchema, stays: z.boolean().optional() })),
  /** Those who are out. They have no ids, since a wreck may be removed before the chase is decided. */
  out: z.array(z.strictObject({ role: roleSchema, fate: fateSchema })),
  sheets: tally,
  /** On a map: the row at which the defenders began their present sheet, and the columns between its sides. */
  field: z.strictObject({ row: mapHexSchema.shape.row, columns: z.int().min(1).max(999).optional() }).optional(),
  verdict: z
    .enum([
      'pursuers-destroyed',
      'pursuers-disabled',
      'pursuers-gone',
      'distance',
      'quarry-destroyed',
      'quarry-disabled',
      'quarry-gone',
      'rearguard-beaten',
      'draw',
    ])
    .optional(),
});

export type Beam = z.infer<typeof beamSchema>;
export type WarpFactor = z.infer<typeof paceSchema>;
export type ChaseRole = z.infer<typeof roleSchema>;
export type Fate = z.infer<typeof fateSchema>;
export type Chase = z.infer<typeof chaseSchema>;

export const OPEN_WORMHOLE = { firing: [], turnsUnderFire: 0 };

export const XON_TABLE_STATE = {
  boardings: z.array(boardingSchema),
  beams: z.array(beamSchema),
  wormhole: wormholeSchema,
  chase: chaseSchema.nullable(),
};
