import { z } from 'zod';
import { quote, Refusal } from '../core/refusal.js';
import type { Inferred } from '../core/ship.js';
import { asciiSigns, findKeyword, foldKeyword } from '../core/spelling.js';
import { sum } from '../dice/dice.js';

export const WEAPON_SYSTEMS = ['phaser', 'torp', 'drone'] as const;
export type WeaponSystem = (typeof WEAPON_SYSTEMS)[number];

export const CHART_LIMITS = {
  charts: 50,
  /** Of damage, in all the charts of a table or a server. */
  cells: 3000,
  name: 20,
  brackets: 20,
  /** Of a die that has a row for each face. */
  sides: 20,
  range: 999,
  energy: 99,
  armingTurns: 5,
  dice: 20,
};

/** `plus`, with any dice, and the arming energy if `power` is set. A total below 0 is no damage. */
export const damageCellSchema = z.strictObject({
  plus: z.int().min(-999).max(999),
  dice: z.strictObject({ count: z.int().min(1).max(CHART_LIMITS.dice), sides: z.int().min(2).max(100) }).optional(),
  power: z.boolean().optional(),
});

/** Halves and quarters add up exactly in floating point. */
export const energySchema = z.number().min(0).max(CHART_LIMITS.energy).multipleOf(0.25);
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
  /** The table took it from the server or a saved fleet, and keeps it only while a ship uses it. */
  copied: z.boolean().optional(),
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

/** In lower case, with hyphens for spaces, so that it is one word in a list of weapons. */
export function weaponWord(typed: string): string {
  return asciiSigns(typed)
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
}

export function parseChartName(typed: string): string {
  const name = weaponWord(typed);
  if (name === '') throw new Refusal('The weapon has no name.', 'Put it after the word weapon, as in: weapon lance');
  if (['all', 'none'].includes(foldKeyword(name)))
    throw new Refusal(`A weapon cannot be called ${quote(name)}, which commands use.`, 'Choose another name.');
  if (/^\p{L}[\p{L}\d]*(-[\p{L}\d]+)*$/u.test(name) && name.length <= CHART_LIMITS.name) return name;
  const tidied = weaponWord(name.replace(/[^\p{L}\d]+/gu, ' '))
    .replace(/^[\d-]+/, '')
    .slice(0, CHART_LIMITS.name)
    .replace(/-$/, '');
  throw new Refusal(
    `A weapon cannot be called ${quote(typed)}.`,
    `Use up to ${CHART_LIMITS.name} letters, digits and hyphens, with a letter first, such as ${tidied || 'lance-2'}.`,
  );
}

/** Whatever its case, accents and hyphens. The first of a name wins. */
export function chartNamed(charts: readonly Chart[], typed: string): Chart | undefined {
  const name = findKeyword(
    typed,
    charts.map((chart) => chart.name),
  );
  return charts.find((chart) => chart.name === name);
}

/** `holder` is what would hold them, such as "A table". */
export function requireChartRoom(charts: readonly Chart[], holder: string): void {
  const cells = sum(
    charts.flatMap(({ brackets }) => brackets.map((each) => ('faces' in each ? each.faces.length : 1))),
  );
  if (charts.length <= CHART_LIMITS.charts && cells <= CHART_LIMITS.cells) return;
  throw new Refusal(
    `${holder} holds ${CHART_LIMITS.charts} weapon charts, with ${CHART_LIMITS.cells.toLocaleString('en')} damage cells in all.`,
    'Leave some out, or make room with /weapon remove.',
  );
}
