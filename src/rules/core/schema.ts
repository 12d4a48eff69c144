import { z } from 'zod';
import { GAMES } from '../games.js';
import { OPEN_TABLE_STATE } from '../map/open-state.js';
import { MAP_TABLE_STATE } from '../map/state.js';
import { WEAPON_TABLE_STATE } from '../weapons/chart.js';
import { clockSchema, STEPS } from './clock.js';
import { type Game, REMINDER_LIMIT, type Settings } from './game.js';
import { SCENARIO_TABLE_STATE } from './scenario-state.js';
import { SETTINGS } from './settings.js';
import { COMMON_SHIP_FIELDS, idSchema, type Kind, type Ship } from './ship.js';
import { KINDS, shipRulesOf, statsOf } from './stats.js';

export const RULE_SETS = ['any', ...GAMES.flatMap(({ name, ships }) => (ships ? name : []))];

export const settingsSchema: z.ZodType<Settings> = z.compile(
  z.strictObject(
    Object.fromEntries(Object.entries(SETTINGS).map(([name, { type }]) => [name, type.schema.optional()])),
  ),
);

/** Compiled, since stats are most of every read. A whole game compiles to a function too long for V8 to optimise. */
export function statsSchema(kind: Kind): z.ZodObject {
  const shape = Object.entries(statsOf(kind)).map(([name, { schema }]) => [name, schema]);
  return z.compile(z.strictObject(Object.fromEntries(shape)));
}

function kindSchema(kind: Kind): z.ZodObject {
  const state: z.ZodRawShape = Object.assign({}, ...shipRulesOf(kind).map((rules) => rules.state));
  return z.strictObject({ ...COMMON_SHIP_FIELDS, kind: z.literal(kind), stats: statsSchema(kind), ...state });
}

export const KIND_SCHEMAS = Object.fromEntries(KINDS.map((kind) => [kind, kindSchema(kind)])) as Record<
  Kind,
  z.ZodObject
>;

export const shipSchema = z.discriminatedUnion(
  'kind',
  Object.values(KIND_SCHEMAS) as [z.ZodObject],
) as z.ZodType as z.ZodType<Ship>;

const reminderSchema = z.strictObject({
  id: idSchema,
  user: z.string(),
  text: z.string(),
  at: z.int().min(0),
  step: z.enum(STEPS),
});

/** For code that takes a game part by part. */
export const gameFields: z.ZodObject = z.strictObject({
  ruleSet: z.enum(RULE_SETS),
  settings: settingsSchema,
  clock: clockSchema,
  ready: z.array(z.string()),
  gmReady: z.boolean().optional(),
  stopAsked: z.boolean().optional(),
  ships: z.array(shipSchema),
  ...Object.assign({}, ...GAMES.map(({ state }) => state?.schema)),
  ...MAP_TABLE_STATE,
  ...OPEN_TABLE_STATE,
  ...SCENARIO_TABLE_STATE,
  ...WEAPON_TABLE_STATE,
  reminders: z.array(reminderSchema).max(REMINDER_LIMIT),
});

export const gameSchema = gameFields as z.ZodType as z.ZodType<Game>;

export const NEW_GAME: Game = {
  ruleSet: 'any',
  settings: {},
  clock: { now: 0, step: 'turn' },
  ready: [],
  ships: [],
  ...Object.assign({}, ...GAMES.map(({ state }) => state?.initial)),
  reminders: [],
};
