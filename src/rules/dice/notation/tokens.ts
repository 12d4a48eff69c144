import { quote } from '../../core/refusal.js';
import { BadNotation, FUNCTIONS } from './syntax.js';

interface Token {
  /** In lower case; empty at the end of the expression. */
  text: string;
  at: number;
}

/** The longer of two that start alike comes first. */
const KEYWORDS = [...FUNCTIONS, 'ro', 'rr', 'kh', 'kl', 'dh', 'dl', 'k', 'd', 'f'];
/** A number or a sign is captured. What is not is a word, or a character that has no place. */
const PIECE = /(\d+|[<>]=?|!!?|[-+*/(),%=])|\p{L}+|\S/gu;

export const LABEL_HINT = 'To label a roll, put # before the words, as in 2d6+1 # phasers.';

/** Spellings that dice bots disagree on, which are refused rather than guessed at. */
const HINTS: readonly [RegExp, string][] = [
  [/^(df)?r$/, 'Bots differ on r. Write ro to reroll once, or rr to reroll until the die misses, as in 4d6ro1.'],
  [/^(df)?(e|ie)$/, 'Bots differ on e. Write ! to explode, as in 3d6! or 3d6!>=5.'],
  [/^(df)?xo?$/, 'Bots differ on x. Write ! to explode, * to multiply, or use the repeat option.'],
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
      const hint = HINTS.find(([spelling]) => spelling.test(piece.toLowerCase()))?.[1] ?? LABEL_HINT;
      throw new BadNotation(text, at, `${quote(piece)} is not dice notation`, hint);
    }
  }
  return tokens;
}

/** A place in the tokens of one expression. */
export class Cursor {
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
