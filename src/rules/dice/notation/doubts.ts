import { notationIn, withLabel } from './parse.js';
import { clamped, facesOf, LIMITS, type Notation, type Term, termsOf } from './syntax.js';

interface Reading {
  notation: Notation;
  /** With the repeat and the label. */
  source: string;
}

/** Notation that is valid, but may well not be what was meant. `other` is what may have been. */
export type Doubt = { other: Reading | undefined } & (
  | { kind: 'no-dice' | 'all-dropped' | 'never-explodes' }
  | { kind: 'total'; noneCanCount: boolean }
  | { kind: 'digits'; sides: number }
);

function reading({ repeat, label }: Notation, text: string | undefined): Reading | undefined {
  const source = text && withLabel(`${repeat ? `${repeat}#` : ''}${text}`, label);
  const notation = source && notationIn(source);
  return notation ? { notation, source } : undefined;
}

/** The dice for a number from `low` to `high`. */
export function diceForRange(low: number, high: number): string | undefined {
  if (high <= low || high - low >= LIMITS.sides) return undefined;
  return `d${high - low + 1}${low === 1 ? '' : `${low > 1 ? '+' : ''}${low - 1}`}`;
}

/** `100`, `1-100` and `20+5`, as other bots take them. */
function diceForNumbers(text: string): string | undefined {
  const [, first, sign, second] = text.match(/^(\d+)(?:\s*([+-])\s*(\d+))?$/) ?? [];
  if (!first) return undefined;
  const range = sign === '-' ? diceForRange(Number(first), Number(second)) : undefined;
  return range ?? (Number(first) > 1 ? `d${text}` : undefined);
}

/** Brackets before the last comparison make it test the total. */
export function asTest(text: string): string | undefined {
  const [, total, comparison] = text.replace(/^\(([^()]*)\)$/, '$1').match(/^(.*[^<>=\s])\s*([<>=].*)$/) ?? [];
  return total && `(${total})${comparison}`;
}

/** `10d10>=8` can only be a count, since ten dice never come to less than 8. */
function mayBeTotal({ count, keep, success, fate }: Term): boolean {
  if (!success || success.failOn) return false;
  const kept = !keep ? count : keep.drop ? count - keep.count : Math.min(count, keep.count);
  const { from, to } = success.on;
  return fate || (to === Infinity ? from > kept : to >= kept);
}

function countDoubt(notation: Notation, terms: readonly Term[]): Doubt | undefined {
  const counts = terms.filter(({ success }) => success);
  const noneCanCount = counts.some(
    (term) => !term.explode && term.count > 1 && (term.success?.on.from ?? 0) > clamped(facesOf(term).to, term),
  );
  const tested = !notation.test && counts.length === 1 && counts.every(mayBeTotal);
  const other = tested ? reading(notation, asTest(notation.text)) : undefined;
  const sides = other ? termsOf(other.notation.expression) : [];
  const sameDice = sides.length === terms.length && !sides.some(({ success }) => success);
  return sameDice || noneCanCount ? { kind: 'total', noneCanCount, other: sameDice ? other : undefined } : undefined;
}

/** Sizes such as d66 and d666, which many games read as one digit from each die. */
const DIGIT_SIDES = /^([468])\1{1,2}$/;

function asDigits(text: string): string {
  return text.replace(/(\d*)\s*[dw]\s*(([468])\3{1,2})(?!\d)/gi, (whole, count: string, sides: string, die: string) => {
    const one = [...sides].map((_, place) => `d${die}${place > 0 ? `*${10 ** place}` : ''}`).toReversed();
    const all = Array.from({ length: Math.min(Number(count || 1), LIMITS.length) }, () => one.join('+')).join('+');
    return whole === text ? all : `(${all})`;
  });
}

export function doubtAbout(notation: Notation): Doubt | undefined {
  const { expression, test, text, dice } = notation;
  if (dice === 0) return { kind: 'no-dice', other: reading(notation, diceForNumbers(text)) };
  const terms = [...termsOf(expression), ...(test ? termsOf(test.target) : [])];
  const allDropped = terms.find(
    ({ count, keep, explode }) => count > 0 && !explode && keep?.drop && keep.count >= count,
  );
  if (allDropped) {
    const meant = allDropped.success ? asTest(text) : text.replace(/(?<=[dw]\d+)\s*(?=d\d)/gi, '+');
    return { kind: 'all-dropped', other: meant === text ? undefined : reading(notation, meant) };
  }
  if (terms.some((term) => term.explode && term.explode.on.from > facesOf(term).to))
    return { kind: 'never-explodes', other: reading(notation, asTest(text)) };
  const digits = terms.find(({ sides }) => DIGIT_SIDES.test(`${sides}`));
  if (digits) return { kind: 'digits', sides: digits.sides, other: reading(notation, asDigits(text)) };
  return countDoubt(notation, terms);
}
