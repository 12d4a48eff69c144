import fc from 'fast-check';

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const maybe = (part) => fc.oneof(fc.constant(''), part);
const between = (min, max) => fc.integer({ min, max });
const comparison = fc.constantFrom('>=', '<=', '>', '<', '=');

/** Dice with any mix of modifiers. Some are endless, and so refused. */
export function terms({ count, sides }) {
  const point = joined(comparison, between(-1, sides + 1));
  return joined(
    between(0, count),
    fc.constant('d'),
    fc.oneof({ arbitrary: between(1, sides), weight: 6 }, { arbitrary: fc.constant('f'), weight: 1 }),
    maybe(joined(point, maybe(joined(fc.constant('f'), point)))),
    maybe(joined(fc.constantFrom('ro', 'rr'), point)),
    maybe(joined(fc.constantFrom('!', '!!'), maybe(point))),
    maybe(joined(fc.constantFrom('min', 'max'), between(0, sides + 2))),
    maybe(joined(fc.constantFrom('kh', 'kl', 'dh', 'dl'), between(0, count + 1))),
  );
}

/** Well-formed expressions over the given terms. */
export function expressions(term, maxDepth = 2) {
  return fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth },
      term,
      between(0, 9).map(String),
      joined(tie('any'), fc.constantFrom('+', '-', '*', '/'), tie('any')),
      joined(fc.constantFrom('-(', '(', 'abs(', 'ceil(', 'round(', 'floor('), tie('any'), fc.constant(')')),
      joined(fc.constantFrom('min(', 'max('), tie('any'), fc.constant(','), tie('any'), fc.constant(')')),
    ),
  })).any;
}

const PIECES = [
  ...'dDfF%!+-*/(),#<>= ',
  'kh',
  'kl',
  'dl',
  'ro',
  'rr',
  'min',
  'max',
  'floor',
  '0',
  '1',
  '6',
  '999',
  '10000',
  '−',
  '²',
];

/** Anything a user might send: sound expressions, large ones, jumbles of notation, and arbitrary text. */
export const anyText = fc.oneof(
  expressions(terms({ count: 6, sides: 8 })),
  expressions(terms({ count: 1000, sides: 10_000 })),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'binary', maxLength: 220 }),
);
