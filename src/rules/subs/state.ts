import { z } from 'zod';
import { count } from '../core/count.js';
import { stat } from '../core/game-rules.js';
import type { ShipWith } from '../core/ship.js';
import { INCHES, wholeNumber, withUnit, yesOrNo } from '../core/values.js';
import { OPEN_TABLE_SHIP_STATE } from '../map/open-state.js';
import { FIRE_SHIP_STATE } from '../weapons/fire-state.js';
import { WEAPON_STATS } from '../weapons/stats.js';

export const SUB_STATS = {
  'top-speed': stat(withUnit(wholeNumber(10, 20), INCHES), 'top speed in inches'),
  thrust: stat(withUnit(wholeNumber(0, 20), INCHES), 'thrust in inches'),
  depth: stat(wholeNumber(0, 10), 'depth level, or 0 in flight'),
  hull: stat(count(1, 99), 'hull points'),
  agile: stat(yesOrNo, 'is agile'),
  wings: stat(yesOrNo, 'has wings'),
  pilot: stat(wholeNumber(-10, 10), 'pilot skill'),
  ...WEAPON_STATS,
};

export type Sub = ShipWith<'sub', typeof SUB_STATS, typeof SUB_SHIP_STATE>;

/** What a sub remembers beside its stats. */
export const SUB_SHIP_STATE = {
  ...FIRE_SHIP_STATE,
  ...OPEN_TABLE_SHIP_STATE,
  /** The piloting result that stands for this turn. */
  test: z.enum(['pass', 'minor']).optional(),
  /** The total of a pass before any penalty for boost, to judge it at the thrust of the move. */
  passTotal: z.int().optional(),
  /** It has made this turn's move. Its `thrust` stat is that of its latest move. */
  moved: z.boolean().optional(),
  /** Its side's roll for the order of moving in that turn, with the rolls that broke ties. */
  initiative: z
    .strictObject({
      turn: z.int().min(1),
      rolls: z.array(z.int().min(1).max(6)).min(1),
      passed: z.boolean().optional(),
    })
    .optional(),
};
