import { COMPARISONS, facesOf, LIMITS, type Span, type Term } from './syntax.js';
import type { Cursor } from './tokens.js';

type Comparison = (typeof COMPARISONS)[number];
type Modifiers = Omit<Term, 'type' | 'count' | 'sides' | 'fate'>;

const MODIFIER_STARTS = [
  'ro',
  'rr',
  '!',
  '!!',
  'min',
  'max',
  'kh',
  'kl',
  'dh',
  'dl',
  'k',
  'd',
  ...COMPARISONS,
] as const;

const KIND_NAMES: Record<keyof Modifiers, string> = {
  reroll: 'a reroll',
  explode: 'an explosion',
  clamp: 'a min or max',
  keep: 'a keep or drop',
  success: 'a comparison to count',
};

function spanOf(comparison: Comparison, value: number): Span {
  if (comparison === '=') return { from: value, to: value };
  if (comparison === '>' || comparison === '>=') return { from: comparison === '>' ? value + 1 : value, to: Infinity };
  return { from: -Infinity, to: comparison === '<' ? value - 1 : value };
}

function numberAfter(cursor: Cursor, word: string, example: string): number {
  return cursor.takeNumber() ?? cursor.fail(`A number is missing after ${word}`, `Give one, as in ${example}.`);
}

function signedAfter(cursor: Cursor, word: string, example: string): number {
  return cursor.take(['-', '+']) === '-' ? 0 - numberAfter(cursor, word, example) : numberAfter(cursor, word, example);
}

function point(cursor: Cursor, word: string, example: string): Span {
  const comparison = cursor.take(COMPARISONS);
  return spanOf(comparison ?? '=', signedAfter(cursor, comparison ?? word, example));
}

/** A sign straight after `!` is arithmetic, as in `1d6!-1`, so a negative trigger needs its comparison. */
function explosionTrigger(cursor: Cursor, faces: Span): Span {
  return /^[\d<>=]/.test(cursor.next.text) ? point(cursor, '!', '3d6!>=5') : { from: faces.to, to: faces.to };
}

function modifier(cursor: Cursor, word: (typeof MODIFIER_STARTS)[number], faces: Span): Modifiers {
  switch (word) {
    case 'ro':
    case 'rr':
      return { reroll: { on: point(cursor, word, `4d6${word}1`), again: word === 'rr' } };
    case '!':
    case '!!':
      return { explode: { on: explosionTrigger(cursor, faces), compound: word === '!!' } };
    case 'min':
    case 'max':
      return { clamp: spanOf(word === 'min' ? '>=' : '<=', numberAfter(cursor, word, `4d6${word}3`)) };
    case 'k':
    case 'kh':
    case 'kl':
      return { keep: { count: cursor.takeNumber() ?? 1, end: word === 'kl' ? 'lowest' : 'highest', drop: false } };
    case 'dh':
    case 'dl':
      return { keep: { count: cursor.takeNumber() ?? 1, end: word === 'dl' ? 'lowest' : 'highest', drop: true } };
    case 'd':
      return { keep: { count: numberAfter(cursor, word, '4d6d1'), end: 'lowest', drop: true } };
    default: {
      const on = spanOf(word, signedAfter(cursor, word, '10d10>=8'));
      return { success: { on, failOn: cursor.take(['f']) && point(cursor, 'f', '10d10>=8f1') } };
    }
  }
}

function withModifiers(cursor: Cursor, term: Term): Term {
  const faces = facesOf(term);
  for (;;) {
    const { at } = cursor.next;
    const word = cursor.take(MODIFIER_STARTS);
    if (!word) return term;
    const added = modifier(cursor, word, faces);
    const kind = Object.keys(added)[0] as keyof Modifiers;
    if (term[kind]) cursor.fail(`These dice already have ${KIND_NAMES[kind]}`, 'Keep one of the two.', at);
    const repeatsOn = added.explode?.on ?? (added.reroll?.again ? added.reroll.on : undefined);
    if (repeatsOn && repeatsOn.from <= faces.from && repeatsOn.to >= faces.to) {
      cursor.fail(
        `Every face would ${added.explode ? 'explode' : 'be rerolled'}, so the roll would never end`,
        'Leave at least one face out of the trigger.',
        at,
      );
    }
    Object.assign(term, added);
  }
}

/** Reads from just after the `d`. */
export function parseTerm(cursor: Cursor, count: number): Term {
  const { at } = cursor.next;
  const special = cursor.take(['%', 'f']);
  const sides = special ? { '%': 100, f: 3 }[special] : numberAfter(cursor, 'd', '2d6, d% or 4dF');
  if (sides < 1 || sides > LIMITS.sides) {
    cursor.fail(`A die cannot have ${sides} sides`, `Give 1 to ${LIMITS.sides.toLocaleString('en')}.`, at);
  }
  return withModifiers(cursor, { type: 'dice', count, sides, fate: special === 'f' });
}
