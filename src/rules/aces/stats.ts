import { z } from 'zod';
import {
  type Count,
  count,
  countSchema,
  formatCount,
  loseEvenly,
  mendEvenly,
  readCount,
  totalLeft,
  whole,
} from '../core/count.js';
import { optionalStat, stat } from '../core/game-rules.js';
import { type Fraction, readDecimal, readInteger, readMixed } from '../core/numbers.js';
import { SHIELD_COUNT } from '../core/ship.js';
import { fractionSchema, keyword, readFraction, type ValueType, wholeNumber, yesOrNo } from '../core/values.js';
import { sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { WEAPON_STATS } from '../weapons/stats.js';
import { STANDARD_SPEED_LIMIT, TOP_SPEED } from './state.js';

function lowestTerms({ over, under }: Fraction): Fraction {
  let [a, b] = [over, under];
  while (b > 0) [a, b] = [b, a % b];
  return { over: over / a, under: under / a };
}

/** Ship sheets print thirds and sixths as rounded decimals, and 0.67 taken literally would cost a ship a hex. */
function decimalAsFraction(value: number): Fraction {
  const sixths = Math.round(value * 6);
  if (sixths % 3 !== 0 && Math.abs(value - sixths / 6) < 0.007) return { over: sixths, under: 6 };
  return { over: Math.round(value * 1e6), under: 1e6 };
}

const moveCost: ValueType<Fraction> = {
  schema: fractionSchema,
  expects: 'a number or fraction above 0, such as 1, 2/3 or 0.5',
  read: (text) => {
    const fraction =
      readMixed(text) ?? (text.includes('/') ? readFraction(text) : decimalAsFraction(readDecimal(text)));
    return fraction && Number.isSafeInteger(fraction.over) && fraction.over > 0 ? lowestTerms(fraction) : undefined;
  },
  format: ({ over, under }) => (under === 1 ? `${over}` : `${over}/${under}`),
};

/** Stored as the low number. */
export const breakdownRating: ValueType<number> = {
  schema: z.int().min(1).max(6),
  expects: 'a rating from 1-6 to 6, such as 5-6 or 5',
  read: (text) => readInteger(text.replace(/\s*-\s*6$/, '')),
  format: (low) => (low === 6 ? '6' : `${low}-6`),
};

const counts = {
  format: (list: Count[]): string => list.map(formatCount).join('+') || '0',
  mend: (list: Count[]): Count[] => list.map(({ full }) => whole(full)),
};

function readCounts(text: string): (Count | undefined)[] {
  return text
    .replace(/\s*([+,/])\s*/g, '$1')
    .split(/[+,]|\s+/)
    .map(readCount);
}

/** Left to right. A lone engine is a centre engine, a dropped one is 0, and a shuttle has none. */
const engines: ValueType<Count[]> = {
  ...counts,
  schema: z.array(countSchema(0, 99)).max(3),
  expects: 'up to three engines of up to 99 boxes, left to right, such as 15, 15+15 or 12/15+12/15, or 0 for none',
  read: (text) => (text === '0' ? [] : readCounts(text)),
  add: (list, amount) => {
    const after = totalLeft(list) + amount;
    if (after < 0 || after > totalLeft(counts.mend(list))) return undefined;
    return amount < 0 ? loseEvenly(list, -amount) : mendEvenly(list, amount);
  },
};

const shields: ValueType<Count[]> = {
  ...counts,
  schema: z.array(countSchema(0, 999)).length(SHIELD_COUNT),
  expects: 'six counts from 0 to 999, such as 30+24+20+20+20+24, or one count for all six',
  read: (text) => {
    const bySlashes = /^\d+(\/\d+){5}$/.test(text);
    const list = readCounts(bySlashes ? text.replaceAll('/', '+') : text);
    return list.length === 1 ? Array(SHIELD_COUNT).fill(list[0]) : list;
  },
};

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

export const USUAL_ALERT = 8;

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
  ...WEAPON_STATS,
  alert: optionalStat(wholeNumber(0, 999), 'the range at which the clock stops for a shot', USUAL_ALERT),
};
export type System = keyof typeof SYSTEM_STATS;

/** The systems that a starship was built with. */
export function systemsOf({ stats }: Starship): System[] {
  return (Object.keys(SYSTEM_STATS) as System[]).filter((system) => stats[system].full > 0);
}

function totalOf(counts: readonly Count[]): Count {
  return { left: totalLeft(counts), full: sum(counts.map(({ full }) => full)) };
}

/** A starship's ACES boxes, added up. */
export function boxTotals(ship: Starship): Record<'warp' | 'shields' | 'systems', Count> {
  const { stats } = ship;
  const systems = totalOf(systemsOf(ship).map((system) => stats[system]));
  return { warp: totalOf(stats.warp), shields: totalOf(stats.shields), systems };
}
