import { z } from 'zod';
import { IMPULSES } from '../core/clock.js';
import { FACINGS } from '../core/hex.js';
import { idSchema, SHIELD_COUNT } from '../core/ship.js';
import { MAP_SHIP_STATE } from '../map/state.js';
import { FIRE_SHIP_STATE } from '../weapons/fire-state.js';
import { ACES_COURSE_STATE } from './course-state.js';
import { ACES_POWER_STATE } from './power-state.js';

export const TOP_SPEED = 9999;
export const TOP_LEG_SPEED = 10 * TOP_SPEED;

export const STANDARD_SPEED_LIMIT = 30;
/** The points that a shield stops in a turn of transwarp mode. */
export const MINIMUM_SHIELD = 5;

const speedSchema = z.int().min(-STANDARD_SPEED_LIMIT).max(TOP_SPEED);

/** Each leg runs on from the one before, up to and including the impulse `to`. Its speed counts the impulse point. */
const plotSchema = z
  .array(z.strictObject({ speed: z.int().min(0).max(TOP_LEG_SPEED), to: z.int().min(1).max(IMPULSES) }))
  .min(1)
  .max(IMPULSES);

export type Plot = z.infer<typeof plotSchema>;

/** A player's speed order for one turn. */
const speedOrderSchema = z.strictObject({
  speed: speedSchema,
  impulse: z.boolean(),
  plot: plotSchema.optional(),
  doubled: z.boolean(),
  /** The ship enters play at this speed, instead of changing to it. */
  start: z.boolean(),
});

export type SpeedOrder = z.infer<typeof speedOrderSchema>;

export const LASTING_ORDERS = ['course', 'shields', 'fire'] as const;

/** What a starship remembers under ACES, beside its stats. Its `speed` stat is this turn's speed from warp. */
export const ACES_SHIP_STATE = {
  ...MAP_SHIP_STATE,
  ...FIRE_SHIP_STATE,
  ...ACES_POWER_STATE,
  ...ACES_COURSE_STATE,
  /** Its engines are in transwarp mode this turn. Speed cannot tell, since lost boxes lower its top standard speed. */
  transwarp: z.boolean().optional(),
  /** For scaling its speed at the turn's end: the boxes that the speed rests on, and the share kept before those. */
  carry: z.strictObject({ boxes: z.int().min(1), kept: z.number().min(0).max(1) }).optional(),
  /** This turn's order, with the speed that it replaced and the boxes that paid for it. */
  order: z
    .strictObject({
      from: speedSchema,
      fromTranswarp: z.boolean(),
      boxes: z.int().min(0),
      plot: plotSchema.optional(),
      doubled: z.boolean(),
    })
    .optional(),
  /** Under sealed orders its `speed` stat is the speed that others see. This is its speed from warp, if that differs. */
  hiddenSpeed: speedSchema.optional(),
  /** The points that shields 1 to 6 have stopped this turn at minimum strength. */
  shieldsUsed: z.array(z.int().min(0).max(MINIMUM_SHIELD)).length(SHIELD_COUNT).optional(),
  /** Private. The orders that it was given from the panel at the moment `at`. */
  given: z.strictObject({ at: z.int().min(0), orders: z.array(z.enum(LASTING_ORDERS)).max(3) }).optional(),
  impulsePoint: z.boolean().optional(),
  lastPlot: plotSchema.optional(),
  /** It has been through the end of a turn, so its first is over. */
  underway: z.boolean().optional(),
  /** It was brought to a stop this turn, and stays there until the next. */
  halted: z.boolean().optional(),
  /** It was above its safe speed for part of this turn, so stopping does not spare its engines their roll. */
  strained: z.boolean().optional(),
  /** The first impulse, as a moment, that is free of the interference left by its earlier speed. */
  clearAt: z.int().min(0).optional(),
  /** Places in `warp` of the engines that are shut down. A dropped engine is one with no boxes at all. */
  shutDown: z.array(z.int().min(0).max(2)).max(3).optional(),
  /** Steps of breakdown rating that a repair gives back. */
  ratingLost: z.int().min(1).max(5).optional(),
  /** The breakdown that it has not yet recovered from. */
  lockout: z
    .strictObject({
      since: z.int().min(0),
      facing: z.enum(FACINGS),
      tumbling: z.boolean(),
      /** The way that it tumbles across a map. */
      direction: z.enum(FACINGS).optional(),
    })
    .optional(),
};

/** A tractor link. A `willing` held ship keeps to the holder's direction. */
const linkSchema = z.strictObject({ id: idSchema, holder: idSchema, held: idSchema, willing: z.boolean() });

export type Link = z.infer<typeof linkSchema>;

export const ACES_TABLE_STATE = {
  links: z.array(linkSchema),
  /** Speed orders that only their players have seen. Nothing public may show them, an export included. */
  sealed: z.array(z.strictObject({ ship: idSchema, user: z.string(), order: speedOrderSchema, anyway: z.boolean() })),
  /** The last turn on which sealed orders were revealed. */
  revealedOn: z.int().min(0),
};
