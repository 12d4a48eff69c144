import type { Dice } from '../dice/dice.js';

/** A long rule. It yields wherever its caller may yield to the event loop. */
export type LongTask<Result> = Generator<void, Result, void>;

/**
 * The dice of one turn: the referee's own without a name, and a separate stream for each name. With one shared stream,
 * what happened out of a player's sight would change their dice.
 */
export type DiceStreams = (name?: string) => Dice;
