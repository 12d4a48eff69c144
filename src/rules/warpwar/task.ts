import type { Dice } from '../dice/dice.js';

/**
 * The dice of one turn: the referee's own without a name, and a separate stream for each name. With one shared stream,
 * what happened out of a player's sight would change their dice.
 */
export type DiceStreams = (name?: string) => Dice;
