import { Refusal } from '../../core/refusal.js';
import type { Combiner, Mapper } from '../arithmetic.js';

export const LIMITS = { length: 200, draws: 1000, sides: 10_000, nesting: 20, repeats: 25 };

export const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;
export type Comparison = (typeof COMPARISONS)[number];
export const FUNCTIONS = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;
export type FunctionName = (typeof FUNCTIONS)[number];
export type Operator = '+' | '-' | '*' | '/';

/** The values that a comparison picks out, inclusive. One end is infinite unless it is `=`. */
export interface Span {
  from: number;
  to: number;
}

export interface Term {
  type: 'dice';
  count: number;
  sides: number;
  fate: boolean;
  reroll?: { on: Span; again: boolean };
  explode?: { on: Span; compound: boolean };
  clamp?: Span;
  keep?: { count: number; end: 'highest' | 'lowest'; drop: boolean };
  /** With this the term counts successes, less failures, instead of adding faces. */
  success?: { on: Span; failOn?: Span };
}

export type Expression =
  | Term
  | { type: 'number'; value: number }
  | { type: 'negate'; operand: Expression }
  | { type: 'group'; operand: Expression }
  | { type: 'binary'; operator: Operator; left: Expression; right: Expression }
  | { type: 'call'; name: FunctionName; operands: Expression[] };

/** A comparison of the total, as in `1d20+5>=15`. */
export interface Test {
  comparison: Comparison;
  target: Expression;
}

export interface Notation {
  expression: Expression;
  test: Test | undefined;
  /** The 6 of `6#4d6`. */
  repeat: number | undefined;
  /** The expression as typed, in ASCII, without its repeat or label. */
  text: string;
  label: string | undefined;
  /** The dice that it draws before any reroll or explosion. */
  dice: number;
}

const POINTER_REACH = 14;

/** A refusal of one place in an expression. `pointer` is two lines, narrow enough for a phone: the text, and a caret. */
export class BadNotation extends Refusal {
  readonly pointer: string;

  constructor(text: string, at: number, reason: string, fix: string) {
    super(`${reason} (at character ${at + 1}).`, fix);
    const before = `${at > POINTER_REACH ? '…' : ''}${text.slice(Math.max(0, at - POINTER_REACH), at)}`;
    const rest = [...text.slice(at)];
    const after = `${rest.slice(0, POINTER_REACH).join('')}${rest.length > POINTER_REACH ? '…' : ''}`;
    this.pointer = `${(before + after).replace(/\s/g, ' ')}\n${' '.repeat(before.length)}^`;
  }
}

export function spanOf(comparison: Comparison, value: number): Span {
  if (comparison === '=') return { from: value, to: value };
  if (comparison === '>' || comparison === '>=') return { from: comparison === '>' ? value + 1 : value, to: Infinity };
  return { from: -Infinity, to: comparison === '<' ? value - 1 : value };
}

export function within(value: number, { from, to }: Span): boolean {
  return value >= from && value <= to;
}

export function facesOf({ sides, fate }: Term): Span {
  return fate ? { from: -1, to: 1 } : { from: 1, to: sides };
}

export function clamped(value: number, { clamp }: Term): number {
  return clamp ? Math.min(clamp.to, Math.max(clamp.from, value)) : value;
}

/** What a kept die adds to its term. A face that is both a success and a failure is a success. */
export function scoreOf(value: number, { success }: Term): number {
  if (!success) return value;
  if (within(value, success.on)) return 1;
  return success.failOn && within(value, success.failOn) ? -1 : 0;
}

/** The meaning of each part of an expression, for one sort of value: a number rolled, or a whole distribution. */
interface Algebra<Value> {
  number(value: number): Value;
  dice(term: Term): Value;
  apply(mapper: Mapper, operand: Value): Value;
  combine(combiner: Combiner, left: Value, right: Value): Value;
}

function fold<Value>(node: Expression, algebra: Algebra<Value>): Value {
  switch (node.type) {
    case 'number':
      return algebra.number(node.value);
    case 'dice':
      return algebra.dice(node);
    case 'group':
      return fold(node.operand, algebra);
    case 'negate':
      return algebra.apply('negate', fold(node.operand, algebra));
    case 'binary':
      return algebra.combine(node.operator, fold(node.left, algebra), fold(node.right, algebra));
    case 'call': {
      const { name } = node;
      const operands = node.operands.map((operand) => fold(operand, algebra));
      if (name === 'min' || name === 'max') return operands.reduce((left, right) => algebra.combine(name, left, right));
      return algebra.apply(name, operands[0] as Value);
    }
  }
}

/** An expression's sets of dice, from left to right. */
export function termsOf(expression: Expression): Term[] {
  return fold<Term[]>(expression, {
    number: () => [],
    dice: (term) => [term],
    apply: (_, terms) => terms,
    combine: (_, left, right) => [...left, ...right],
  });
}

/** Works from left to right, and floors once at the end. Rolls and odds both go through here, so they cannot differ. */
export function evaluate<Value>(expression: Expression, algebra: Algebra<Value>): Value {
  return algebra.apply('floor', fold(expression, algebra));
}
