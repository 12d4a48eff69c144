import { z } from 'zod';
import { STANDARD_SPEED_LIMIT, TOP_SPEED } from '../aces/state.js';
import { decimal, keyword, type ValueOf, type ValueType, wholeNumber, yesOrNo } from '../values.js';
import { count } from './count.js';
import { breakdownRating, engines, moveCost, ratio, shields } from './stat-types.js';

export interface Stat<Value> extends ValueType<Value> {
  meaning: string;
}

function stat<Value>(type: ValueType<Value>, meaning: string): Stat<Value> {
  return { ...type, meaning };
}

const boxes = count(0, 999);

/** The systems on the ACES damage chart, apart from the warp engines. */
export const SYSTEM_STATS = {
  'f-hull': stat(boxes, 'forward hull'),
  'c-hull': stat(boxes, 'centre hull'),
  'a-hull': stat(boxes, 'aft hull'),
  cargo: stat(boxes, 'cargo'),
  bridge: stat(boxes, 'bridge'),
  'flag-bridge': stat(boxes, 'flag bridge'),
  'emer-bridge': stat(boxes, 'emergency bridge'),
  'aux-con': stat(boxes, 'auxiliary control'),
  sensor: stat(boxes, 'sensor'),
  scanner: stat(boxes, 'scanner'),
  'dam-con': stat(boxes, 'damage control'),
  impulse: stat(boxes, 'impulse'),
  apr: stat(boxes, 'auxiliary reactor'),
  battery: stat(boxes, 'battery'),
  phaser: stat(boxes, 'phaser'),
  torp: stat(boxes, 'torpedo'),
  drone: stat(boxes, 'drone'),
  trans: stat(boxes, 'transporter'),
  tractor: stat(boxes, 'tractor'),
  shuttle: stat(boxes, 'shuttle'),
  lab: stat(boxes, 'lab'),
  probe: stat(boxes, 'probe'),
  excess: stat(boxes, 'excess damage'),
};

export const ACES_STATS = {
  warp: stat(engines, 'warp engine boxes'),
  'move-cost': stat(moveCost, 'energy for one point of speed'),
  breakdown: stat(breakdownRating, 'breakdown rating'),
  'het-bonus': stat(yesOrNo, 'still has the −2 for its first high energy turn'),
  'turn-mode': stat(keyword(['AA', 'A', 'B', 'C', 'D', 'E', 'F']), 'turn mode category'),
  speed: stat(wholeNumber(-STANDARD_SPEED_LIMIT, TOP_SPEED), 'speed from warp, negative in reverse'),
  'x-tech': stat(yesOrNo, 'has X technology'),
  cloaked: stat(yesOrNo, 'is cloaked'),
  scarred: stat(yesOrNo, 'has broken down at transwarp since its last overhaul'),
  shields: stat(shields, 'boxes of shields 1 to 6'),
  'crew-units': stat(boxes, 'crew units'),
  parties: stat(boxes, 'boarding parties'),
  ...SYSTEM_STATS,
};

export const XON_STATS = {
  security: stat(count(0, 100), 'security team rating'),
  'crew-rating': stat(count(0, 100), 'crew rating'),
  'captain-rating': stat(wholeNumber(0, 100), 'captain rating'),
  era: stat(keyword(['tos', 'movie', 'tng']), 'era'),
  'shields-up': stat(yesOrNo, 'has its shields up'),
  weight: stat(wholeNumber(1, 99_999_999), 'weight in tonnes'),
  superstructure: stat(count(1, 999), 'superstructure points'),
  power: stat(boxes, 'total power units'),
  'impulse-power': stat(boxes, 'the part of power that comes from the impulse engines'),
  'shield-generators': stat(count(0, 6), 'working shield generators'),
  'move-ratio': stat(ratio, 'power units to movement points'),
  'tractor-type': stat(keyword(['A', 'A2', 'E', 'E2', 'R', 'T', 'T2', 'V', 'X', 'Y']), 'tractor beam type'),
  'max-warp': stat(decimal(0, 99), 'top warp factor'),
};

const destroyed = stat(yesOrNo, 'is destroyed');

export const STATS = {
  starship: { ...ACES_STATS, ...XON_STATS, destroyed },
  fighter: {
    blocks: stat(count(1, 7), 'energy blocks'),
    energy: stat(keyword(['green', 'amber', 'red']), 'energy level'),
    'extra-guns': stat(yesOrNo, 'has extra guns'),
    armour: stat(yesOrNo, 'has armour'),
    'extra-engines': stat(yesOrNo, 'has extra engines'),
    changer: stat(yesOrNo, 'has a superior energy changer'),
    destroyed,
  },
  sub: {
    'top-speed': stat(wholeNumber(10, 20), 'top speed in inches'),
    thrust: stat(wholeNumber(0, 20), 'thrust in inches'),
    depth: stat(wholeNumber(0, 10), 'depth level, or 0 in flight'),
    hull: stat(count(1, 99), 'hull points'),
    agile: stat(yesOrNo, 'is agile'),
    wings: stat(yesOrNo, 'has wings'),
    pilot: stat(wholeNumber(-10, 10), 'pilot skill'),
    destroyed,
  },
};

export type Kind = keyof typeof STATS;
export const KINDS = Object.keys(STATS) as Kind[];

export type Stats<K extends Kind> = { [Name in keyof (typeof STATS)[K]]: ValueOf<(typeof STATS)[K][Name]> };
export type System = keyof typeof SYSTEM_STATS;

/** A kind's stats by name, for code that treats them all alike. */
export function statsOf(kind: Kind): Record<string, Stat<unknown>> {
  return STATS[kind];
}

/** Compiled, since stats are most of every read. A whole game compiles to a function too long for V8 to optimise. */
export function statsSchema<K extends Kind>(kind: K): z.ZodType<Stats<K>> {
  const shape = Object.entries(statsOf(kind)).map(([name, { schema }]) => [name, schema]);
  return z.compile(z.strictObject(Object.fromEntries(shape))) as z.ZodType as z.ZodType<Stats<K>>;
}
