import { z } from 'zod';
import { readDecimal, readInteger, type ValueType } from '../values.js';
import { type Count, countSchema, formatCount, loseEvenly, mendEvenly, readCount, totalLeft, whole } from './count.js';

export interface Fraction {
  over: number;
  under: number;
}

const fractionSchema = z.strictObject({ over: z.int().min(1).max(999), under: z.int().min(1).max(999) });

function readFraction(text: string): Fraction | undefined {
  const [over, under = 1, ...rest] = text.split(/[/:]/).map((part) => readInteger(part.trim()));
  return over === undefined || rest.length > 0 ? undefined : { over, under };
}

/** Reads `⅔`, `1½` or `1 1/2`. */
function readMixed(text: string): Fraction | undefined {
  const spelt = text.replace(/[¼-¾⅐-⅞]/, (sign) => ` ${sign.normalize('NFKD').replace('⁄', '/')}`);
  const [, units, over, under] = spelt.match(/^(\d{0,3}) +(\d{1,3})\/(\d{1,3})$/) ?? [];
  return under ? { over: Number(units) * Number(under) + Number(over), under: Number(under) } : undefined;
}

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

export const moveCost: ValueType<Fraction> = {
  schema: fractionSchema,
  expects: 'a number or fraction above 0, such as 1, 2/3 or 0.5',
  read: (text) => {
    const fraction =
      readMixed(text) ?? (text.includes('/') ? readFraction(text) : decimalAsFraction(readDecimal(text)));
    return fraction && Number.isSafeInteger(fraction.over) && fraction.over > 0 ? lowestTerms(fraction) : undefined;
  },
  format: ({ over, under }) => (under === 1 ? `${over}` : `${over}/${under}`),
};

/** Kept as written, since the XON tables list 2/4 apart from 1/2. */
export const ratio: ValueType<Fraction> = {
  schema: fractionSchema,
  expects: 'a ratio such as 3/1',
  read: readFraction,
  format: ({ over, under }) => `${over}/${under}`,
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
export const engines: ValueType<Count[]> = {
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

export const SHIELD_COUNT = 6;

export const shields: ValueType<Count[]> = {
  ...counts,
  schema: z.array(countSchema(0, 999)).length(SHIELD_COUNT),
  expects: 'six counts from 0 to 999, such as 30+24+20+20+20+24, or one count for all six',
  read: (text) => {
    const bySlashes = /^\d+(\/\d+){5}$/.test(text);
    const list = readCounts(bySlashes ? text.replaceAll('/', '+') : text);
    return list.length === 1 ? Array(SHIELD_COUNT).fill(list[0]) : list;
  },
};
