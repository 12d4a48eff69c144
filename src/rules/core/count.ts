import { z } from 'zod';
import { sum } from '../dice/dice.js';
import { readInteger } from './numbers.js';
import type { ValueType } from './values.js';

/** Boxes or points that can be lost and mended. */
export interface Count {
  left: number;
  full: number;
}

export function whole(full: number): Count {
  return { left: full, full };
}

export function lose(count: Count, amount: number): Count {
  return { left: Math.max(0, count.left - amount), full: count.full };
}

export function totalLeft(counts: readonly Count[]): number {
  return sum(counts.map(({ left }) => left));
}

/** The index of the count with most left, the first on a tie. */
function fullest(counts: readonly Count[]): number {
  const lefts = counts.map(({ left }) => left);
  return lefts.indexOf(Math.max(...lefts));
}

/** Takes boxes one at a time, each from the fullest count. */
export function loseEvenly(counts: readonly Count[], amount: number): Count[] {
  let result = [...counts];
  for (let lost = 0; lost < amount; lost++) {
    const target = fullest(result);
    result = result.map((count, index) => (index === target ? lose(count, 1) : count));
  }
  return result;
}

/** Gives boxes back one at a time, each to the count that has lost most. */
export function mendEvenly(counts: readonly Count[], amount: number): Count[] {
  const losses = loseEvenly(
    counts.map(({ left, full }) => whole(full - left)),
    amount,
  );
  return counts.map(({ full }, index) => ({ left: full - (losses[index]?.left ?? 0), full }));
}

export function formatCount({ left, full }: Count): string {
  return left === full ? `${full}` : `${left}/${full}`;
}

export function readCount(text: string): Count | undefined {
  const [left, full = left, ...rest] = text.split(/\/| (?:out )?of /).map((part) => readInteger(part.trim()));
  return left === undefined || full === undefined || rest.length > 0 ? undefined : { left, full };
}

export function countSchema(min: number, max: number): z.ZodType<Count> {
  return z.strictObject({ left: z.int().min(0), full: z.int().min(min).max(max) }).refine((it) => it.left <= it.full);
}

/** Adding past full raises full too; taking away is damage, and leaves full alone. */
export function count(min: number, max: number): ValueType<Count> {
  return {
    schema: countSchema(min, max),
    expects: `a whole number from ${min} to ${max}, or left/full when damaged, such as 2/3`,
    unit: /(box(es)?|points?|pts?\.?|units?)$/,
    read: readCount,
    format: formatCount,
    add: ({ left, full }, amount) => ({ left: left + amount, full: Math.max(full, left + amount) }),
    mend: (count) => (count.left === count.full ? count : whole(count.full)),
  };
}
