import { z } from 'zod';
import type { Inferred } from '../core/ship.js';

export const WEAPON_SYSTEMS = ['phaser', 'torp', 'drone'] as const;
export type WeaponSystem = (typeof WEAPON_SYSTEMS)[number];

export const CHART_LIMITS = { charts: 50, brackets: 20, sides: 20, range: 999, energy: 99, armingTurns: 5, dice: 20 };

/** `plus`, with any dice, and the arming energy if `power` is set. A total below 0 is no damage. */
const damageCellSchema = z.strictObject({
  plus: z.int().min(-999).max(999),
  dice: z.strictObject({ count: z.int().min(1).max(CHART_LIMITS.dice), sides: z.int().min(2).max(100) }).optional(),
  power: z.boolean().optional(),
});

/** Halves and quarters add up exactly in floating point. */
const energySchema = z.number().min(0).max(CHART_LIMITS.energy).multipleOf(0.25);
const rangeSchema = z.int().min(0).max(CHART_LIMITS.range);
const span = { from: rangeSchema, to: rangeSchema };

/** A column of the chart: the damage for each face of the die, or for any roll up to `hit`. */
const bracketSchema = z.union([
  z.strictObject({ ...span, faces: z.array(damageCellSchema).min(2).max(CHART_LIMITS.sides) }),
  z.strictObject({ ...span, hit: z.int().min(0).max(100), damage: damageCellSchema }),
]);

export const chartSchema = z.strictObject({
  /** In lower case. */
  name: z.string().min(1),
  system: z.enum(WEAPON_SYSTEMS),
  die: z.int().min(2).max(100),
  /** To arm: so much on each of these turns, or in one turn at the owner's choice. */
  energy: z.union([
    z.strictObject({ turns: z.array(energySchema).min(1).max(CHART_LIMITS.armingTurns) }),
    z.strictObject({ least: energySchema, most: energySchema }),
  ]),
  hold: energySchema,
  /** In order of range. */
  brackets: z.array(bracketSchema).min(1).max(CHART_LIMITS.brackets),
});

export type Chart = z.infer<typeof chartSchema>;
export type Bracket = z.infer<typeof bracketSchema>;
export type DamageCell = z.infer<typeof damageCellSchema>;

/** The table's own charts. One with the name of a house chart replaces it. */
export const WEAPON_TABLE_STATE = { charts: z.array(chartSchema).max(CHART_LIMITS.charts).optional() };

declare module '../core/game.js' {
  interface Game extends Inferred<typeof WEAPON_TABLE_STATE> {}
}

/** Undefined where the weapon cannot fire. */
export function bracketAt({ brackets }: Chart, range: number): Bracket | undefined {
  return brackets.find(({ from, to }) => range >= from && range <= to);
}
