import { createHmac, hash, randomBytes } from 'node:crypto';
import type { Dice, Die } from '../rules/dice/dice.js';

const WORD_BYTES = 4;
const WORD_RANGE = 2 ** 32;

export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** Without a salt, revealing the table's secret would reveal its secret rolls too. */
export function salted(id: string): string {
  return `${id}-${randomBytes(16).toString('hex')}`;
}

export function commitmentOf(secret: string): string {
  return hash('sha256', Buffer.from(secret, 'hex'));
}

/** The dice of one action. Block j is HMAC-SHA256(secret, "<id>:<j>"), read as eight big-endian words. */
export class DiceStream implements Dice {
  readonly drawn: Die[] = [];
  readonly #key: Buffer;
  readonly #id: string;
  #block = Buffer.alloc(0);
  #blocks = 0;
  #offset = 0;

  constructor(secret: string, id: string) {
    this.#key = Buffer.from(secret, 'hex');
    this.#id = id;
  }

  roll(sides: number): number {
    // Words from the last, partial run of faces are skipped, or the low faces would come up more often.
    const limit = WORD_RANGE - (WORD_RANGE % sides);
    let word = this.#nextWord();
    while (word >= limit) word = this.#nextWord();
    const face = (word % sides) + 1;
    this.drawn.push({ sides, face });
    return face;
  }

  #nextWord(): number {
    if (this.#offset === this.#block.length) {
      this.#block = createHmac('sha256', this.#key)
        .update(`${this.#id}:${this.#blocks++}`)
        .digest();
      this.#offset = 0;
    }
    this.#offset += WORD_BYTES;
    return this.#block.readUInt32BE(this.#offset - WORD_BYTES);
  }
}
