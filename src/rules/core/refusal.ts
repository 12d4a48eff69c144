/**
 * The one expected way for an action to fail. Both texts are plain: whoever shows them escapes them, so they may quote
 * what a user typed. Any other exception is a bug.
 */
export class Refusal extends Error {
  readonly reason: string;
  readonly fix: string;

  constructor(reason: string, fix: string) {
    super(reason);
    this.reason = reason;
    this.fix = fix;
  }
}

/** A refusal by a game rule, of an action that still has a meaning. A GM may overrule it. Thrown before any roll. */
export class Objection extends Refusal {}

/** What `work` gives, or its refusal. */
export function tried<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const QUOTE_LENGTH = 60;

/** A user's text, short enough to repeat in a refusal. */
export function quote(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  return `“${letters.slice(0, QUOTE_LENGTH).join('')}${letters.length > QUOTE_LENGTH ? '…' : ''}”`;
}

/** "a, b or c". */
export function oneOf(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}
