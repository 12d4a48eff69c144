import { quote, Refusal, tried } from '../../core/refusal.js';
import { asciiSigns } from '../../core/spelling.js';
import {
  BadNotation,
  COMPARISONS,
  type Expression,
  FUNCTIONS,
  type FunctionName,
  facesOf,
  LIMITS,
  type Notation,
  type Operator,
  type Span,
  spanOf,
  type Term,
} from './syntax.js';

interface Token {
  /** In lower case; empty at the end of the expression. */
  text: string;
  at: number;
}

/** The longer of two that start alike comes first. */
const KEYWORDS = [...FUNCTIONS, 'ro', 'rr', 'kh', 'kl', 'dh', 'dl', 'k', 'd', 'w', 'f'];
/** A number or a sign is captured. What is not is a word, or a character that has no place. */
const PIECE = /(\d+|[<>]=?|!!?|[-+*/(),%=])|\p{L}+|\S/gu;

export const LABEL_HINT = 'To label a roll, put # before the words, as in 2d6+1 # phasers.';

const VALUE_HINT = 'After a sign come dice or a number, as in 1d20+3 # strength.';

/** Spellings that dice bots disagree on, which are refused rather than guessed at. */
const HINTS: readonly [RegExp, string][] = [
  [/^(df)?r$/, 'Bots differ on r. Write ro to reroll once, or rr to reroll until the die misses, as in 4d6ro1.'],
  [/^(df)?(e|ie)$/, 'Bots differ on e. Write ! to explode, as in 3d6! or 3d6!>=5.'],
  [/^(df)?xo?$/, 'Bots differ on x. Write ! to explode, * to multiply, or 6#4d6 to repeat.'],
  [
    /^(df)?(cs|cf|t)$/,
    'Bots differ on that. To count successes, write a comparison, as in 10d10>=8, and add f1 to take off ones.',
  ],
  [/^(adv|dis)/, 'Write 2d20kh1 to keep the higher die, or 2d20kl1 to keep the lower.'],
  [/^\.$/, 'Numbers are whole. Write a fraction as a division, as in 1d6*3/2.'],
  [/^[[\]{}]$/, `Use round brackets for grouping. ${LABEL_HINT}`],
];

/** A run of letters must be keywords from end to end, so that `2d6 dagger` is not read as far as its `d`. */
function addKeywords(tokens: Token[], word: string, at: number): boolean {
  for (let used = 0; used < word.length; ) {
    const text = KEYWORDS.find((keyword) => word.startsWith(keyword, used));
    if (!text) return false;
    tokens.push({ text, at: at + used });
    used += text.length;
  }
  return true;
}

function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: piece, 1: sign, index: at } = match;
    if (sign) tokens.push({ text: sign, at });
    else if (!addKeywords(tokens, piece.toLowerCase(), at)) {
      const hint =
        HINTS.find(([spelling]) => spelling.test(piece.toLowerCase()))?.[1] ??
        (/[-+*/]/.test(tokens.at(-1)?.text ?? '') ? VALUE_HINT : LABEL_HINT);
      throw new BadNotation(text, at, `${quote(piece)} is not dice notation`, hint);
    }
  }
  return tokens;
}

/** A place in the tokens of one expression. */
class Cursor {
  readonly #text: string;
  readonly #tokens: Token[];
  readonly #end: Token;
  #index = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokenise(text);
    this.#end = { text: '', at: text.length };
  }

  get next(): Token {
    return this.#index < this.#tokens.length ? (this.#tokens[this.#index] as Token) : this.#end;
  }

  /** Steps over the next token if it is one of these, and gives it. */
  take<Text extends string>(texts: readonly Text[]): Text | undefined {
    const text = this.next.text as Text;
    if (!texts.includes(text)) return undefined;
    this.#index++;
    return text;
  }

  /** Steps over the next token if it is a number, and gives it. */
  takeNumber(): number | undefined {
    const { text } = this.next;
    if (!(text >= '0' && text < ':')) return undefined;
    const value = Number(text);
    if (!Number.isSafeInteger(value)) this.fail('That number is too large', 'Keep numbers to 15 digits.');
    this.#index++;
    return value;
  }

  fail(reason: string, fix: string, at = this.next.at): never {
    throw new BadNotation(this.#text, at, reason, fix);
  }
}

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
function parseTerm(cursor: Cursor, count: number): Term {
  const { at } = cursor.next;
  const special = cursor.take(['%', 'f']);
  const sides = special ? { '%': 100, f: 3 }[special] : numberAfter(cursor, 'd', '2d6, d% or 4dF');
  if (sides < 1 || sides > LIMITS.sides) {
    cursor.fail(`A die cannot have ${sides} sides`, `Give 1 to ${LIMITS.sides.toLocaleString('en')}.`, at);
  }
  return withModifiers(cursor, { type: 'dice', count, sides, fate: special === 'f' });
}

const MIRRORED = { '>=': '<=', '<=': '>=', '>': '<', '<': '>', '=': '=' } as const;

class Parser extends Cursor {
  dice = 0;
  #depth = 0;

  whole(): Pick<Notation, 'expression' | 'test'> {
    const expression = this.#sum();
    const diceOnLeft = this.dice;
    const comparison = this.take(COMPARISONS);
    const test = comparison && { comparison, target: this.#sum() };
    const { text } = this.next;
    // In `15<=1d20+5` it is the right side that is rolled.
    if (text === '' && test && diceOnLeft === 0 && this.dice > 0)
      return { expression: test.target, test: { comparison: MIRRORED[test.comparison], target: expression } };
    if (text === '') return { expression, test };
    if (text === ')') this.fail('This bracket closes nothing', 'Take it out, or add its opening bracket.');
    if (text === 'f') this.fail('f counts failures, so it must follow a comparison', 'Write it as in 10d10>=8f1.');
    if (/^[<>=]/.test(text)) this.fail('A total can be tested only once', 'Keep one comparison, as in 1d20+5>=15.');
    return this.fail(`${quote(text)} is left over`, `Join the parts with + or another sign. ${LABEL_HINT}`);
  }

  #chain(operators: readonly Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      const { at } = this.next;
      const right = operand();
      if (operator === '/' && right.type === 'number' && right.value === 0)
        this.fail('That divides by zero', 'Divide by something else.', at);
      left = { type: 'binary', operator, left, right };
    }
    return left;
  }

  #sum(): Expression {
    return this.#chain(['+', '-'], () => this.#chain(['*', '/'], () => this.#unary()));
  }

  #unary(): Expression {
    const sign = this.take(['+', '-']);
    if (sign) return sign === '-' ? { type: 'negate', operand: this.#unary() } : this.#unary();
    const { at, text } = this.next;
    const value = this.takeNumber();
    // German dice are Würfel.
    if (this.take(['d', 'w'])) return this.#term(value ?? 1, at);
    if (value !== undefined) return { type: 'number', value };
    const name = this.take(FUNCTIONS);
    if (name) return this.#call(name, at);
    if (text === '(') return { type: 'group', operand: this.#bracketed(() => this.#sum()) };
    return this.fail(
      text === '' ? 'The expression stops short' : `${quote(text)} cannot come here`,
      'Put dice or a number there, as in 2d6+1.',
    );
  }

  #term(count: number, at: number): Expression {
    this.dice += count;
    if (this.dice > LIMITS.draws)
      this.fail('That is too many dice', `A roll can draw ${LIMITS.draws.toLocaleString('en')}.`, at);
    return parseTerm(this, count);
  }

  #call(name: FunctionName, at: number): Expression {
    if (this.next.text !== '(') this.fail(`${name} needs brackets`, `Write it as in ${name}(1d6). ${LABEL_HINT}`, at);
    const operands = this.#bracketed(() => {
      const list = [this.#sum()];
      while (this.take([','])) list.push(this.#sum());
      return list;
    });
    if (operands.length > 1 && name !== 'min' && name !== 'max')
      this.fail(`${name} takes one value`, 'Only min and max take several.', at);
    return { type: 'call', name, operands };
  }

  #bracketed<Inside>(inside: () => Inside): Inside {
    if (++this.#depth > LIMITS.nesting) this.fail('The brackets nest too deeply', `Keep to ${LIMITS.nesting} levels.`);
    this.take(['(']);
    const result = inside();
    if (/^[<>=]/.test(this.next.text))
      this.fail('A test of the total cannot be inside brackets', 'Put it last, as in (1d20+5)>=15.');
    if (!this.take([')'])) this.fail('A closing bracket is missing', 'Add a ) there.');
    this.#depth--;
    return result;
  }
}

const LEADING_COUNT = /^\s*(\d+)\s*#\s*/;
const OPENS_WITH_DICE = new RegExp(`^(?:[\\d\\s(),*/+-]|${FUNCTIONS.join('|')})*[dw]\\s*[\\d%f]`, 'i');

/** A leading count is a repeat only if dice follow it: `6 # shields` and `6 # D7 cruiser` are numbers with labels. */
export function splitRepeat(text: string): { repeat: number | undefined; rest: string } {
  const [prefix, count] = asciiSigns(text).match(LEADING_COUNT) ?? [];
  const rest = text.slice(prefix?.length);
  const repeats =
    prefix &&
    OPENS_WITH_DICE.test(asciiSigns(rest)) &&
    (!/\s#\s/.test(prefix) || notationIn(rest.replace(/[#＃].*/s, '')));
  return repeats ? { repeat: Number(count), rest } : { repeat: undefined, rest: text };
}

/** What comes before and after the `#` of a label. */
export function splitLabel(typed: string): { body: string; label: string | undefined } {
  const { rest } = splitRepeat(typed);
  const place = rest.search(/[#＃]/);
  if (place === -1) return { body: typed.trim(), label: undefined };
  const mark = typed.length - rest.length + place;
  const label = typed.slice(mark + 1).replace(/\s+/g, ' ');
  return { body: typed.slice(0, mark).trim(), label: label.trim() || undefined };
}

/** Brackets keep a bare number from being read as the repeat of a label such as `D7 cruiser`. */
export function withLabel(body: string, label: string | undefined): string {
  if (!label) return body;
  const joined = `${body} # ${label}`;
  return splitLabel(joined).body === body ? joined : `(${body}) # ${label}`;
}

/** Gives a syntax tree or a refusal, whatever the text. It draws no dice. */
export function parseNotation(typed: string): Notation {
  if (typed.length > LIMITS.length) {
    throw new Refusal(`That expression is ${typed.length} characters long.`, `Keep it to ${LIMITS.length}.`);
  }
  const { body, label } = splitLabel(typed);
  const { repeat, rest: text } = splitRepeat(asciiSigns(body));
  if (repeat !== undefined && (repeat < 1 || repeat > LIMITS.repeats)) {
    throw new Refusal(
      `The number before # repeats the roll, which cannot be done ${repeat} times.`,
      `Give 1 to ${LIMITS.repeats}, as in 6#4d6.`,
    );
  }
  const parser = new Parser(text);
  const { expression, test } = parser.whole();
  return { expression, test, repeat, text, label, dice: parser.dice };
}

/** Undefined where `parseNotation` would refuse. */
export function notationIn(text: string): Notation | undefined {
  const notation = tried(() => parseNotation(text));
  return notation instanceof Refusal ? undefined : notation;
}
