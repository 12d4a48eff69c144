import { Refusal } from '../core/refusal.js';
import type { FunctionName, Operator } from './notation/syntax.js';

/** An exact value, in lowest terms with `under` above 0. */
export interface Ratio {
  over: number;
  under: number;
}

export type Combiner = Operator | 'min' | 'max';
export type Mapper = Exclude<FunctionName, Combiner> | 'negate';

export function integer(value: number): Ratio {
  return { over: exact(value), under: 1 };
}

function exact(value: number): number {
  if (Number.isSafeInteger(value)) return value + 0;
  throw new Refusal('That expression reaches numbers too large to keep exact.', 'Keep its values to 15 digits.');
}

function lowestTerms(over: number, under: number): Ratio {
  if (under === 1) return { over: exact(over), under };
  let a = Math.abs(exact(over));
  let b = Math.abs(exact(under));
  while (b > 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  const divisor = a * Math.sign(under);
  return { over: over / divisor + 0, under: under / divisor };
}

export function dividesByZero(): Refusal {
  return new Refusal(
    'That expression can divide by zero.',
    'Make sure that the divisor cannot be 0, as in 12/max(1,1d4-1).',
  );
}

export function combine(combiner: Combiner, a: Ratio, b: Ratio): Ratio {
  if (combiner === '*') return lowestTerms(a.over * b.over, a.under * b.under);
  const left = exact(a.over * b.under);
  const right = exact(b.over * a.under);
  switch (combiner) {
    case '+':
      return lowestTerms(left + right, a.under * b.under);
    case '-':
      return lowestTerms(left - right, a.under * b.under);
    case '/':
      if (right === 0) throw dividesByZero();
      return lowestTerms(left, right);
    case 'min':
      return left <= right ? a : b;
    case 'max':
      return left >= right ? a : b;
  }
}

/** `round` takes halves up. */
export function apply(mapper: Mapper, { over, under }: Ratio): Ratio {
  if (mapper === 'negate') return { over: 0 - over, under };
  if (mapper === 'abs') return { over: Math.abs(over), under };
  // The remainder is exact, where dividing first could round up to the next whole number.
  const remainder = over % under;
  const above = remainder < 0 ? remainder + under : remainder;
  const floor = (over - remainder) / under - (remainder < 0 ? 1 : 0);
  const up = mapper === 'ceil' ? above > 0 : mapper === 'round' && 2 * above >= under;
  return integer(floor + (up ? 1 : 0));
}
