import { z } from 'zod';
import { type Fraction, readDecimal, readInteger } from './numbers.js';
import { oneOf } from './refusal.js';
import { asciiSigns, findKeyword } from './spelling.js';

/** How one sort of value is typed, shown and stored. Ship stats and table settings are both built from these. */
export interface ValueType<Value> {
  schema: z.ZodType<Value>;
  /** Completes the sentence "… must be". */
  expects: string;
  /** Every value, where they are few enough to offer. */
  choices?: readonly string[];
  /** What may be written beside the figure, such as `%`. */
  unit?: RegExp;
  /** Reads the form only; `parseValue` also checks the result against the schema. */
  read(text: string): unknown;
  format(value: Value): string;
  /** The value after `+=` or `-=`, for the types that can be counted. The caller checks it against the schema. */
  add?(value: Value, amount: number): Value | undefined;
  /** The value with its damage mended, for the types that can be damaged. */
  mend?(value: Value): Value;
}

export type ValueOf<Type> = Type extends ValueType<infer Value> ? Value : never;

/** Typed text as a type reads it: in lower case, and without its unit. */
export function bareValue({ unit }: Pick<ValueType<unknown>, 'unit'>, text: string): string {
  const tidy = asciiSigns(text).trim().toLowerCase();
  return unit ? tidy.replace(unit, '').trim() : tidy;
}

export function parseValue<Value>(type: ValueType<Value>, text: string): Value | undefined {
  return type.schema.safeParse(type.read(bareValue(type, text))).data;
}

export function withUnit<Value>(type: ValueType<Value>, unit: RegExp): ValueType<Value> {
  return { ...type, unit };
}

export const PERCENT = /\s?(%|per ?cent)/g;
export const INCHES = /("|”|″|''|in\.?|inch(es)?)$/;
export const WARP = /^(warp[ -]?(factor)?|factor|wf?)(?=\s*\d)/;

export function wholeNumber(min: number, max: number): ValueType<number> {
  return {
    schema: z.int().min(min).max(max),
    expects: `a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`,
    read: readInteger,
    format: String,
    add: (value, amount) => value + amount,
  };
}

export function decimal(min: number, max: number): ValueType<number> {
  return {
    schema: z.number().min(min).max(max),
    expects: `a number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`,
    // No warp factor is in thousands, so `9,975` has a decimal comma.
    read: (text) => readDecimal(max < 1000 ? text.replace(/^([+-]?\d+),(?=\d+$)/, '$1.') : text),
    format: String,
  };
}

const YES = ['yes', 'y', 'true', 'on', '1'];
const NO = ['no', 'n', 'false', 'off', '0'];

export const yesOrNo: ValueType<boolean> = {
  schema: z.boolean(),
  expects: 'yes or no',
  choices: ['yes', 'no'],
  read: (text) => (YES.includes(text) || NO.includes(text) ? YES.includes(text) : undefined),
  format: (value) => (value ? 'yes' : 'no'),
};

export function keyword<const Word extends string>(words: readonly Word[]): ValueType<Word> {
  return {
    schema: z.enum(words),
    expects: oneOf(words),
    choices: words,
    read: (text) => findKeyword(text, words),
    format: (word) => word,
  };
}

export const fractionSchema = z.strictObject({ over: z.int().min(1).max(999), under: z.int().min(1).max(999) });

export function readFraction(text: string): Fraction | undefined {
  const [over, under = 1, ...rest] = text.split(/[/:]| to /).map((part) => readInteger(part.trim()));
  return over === undefined || rest.length > 0 ? undefined : { over, under };
}
