import type { Outcome } from '../../src/dispatch/action.js';
import { type Game, withShips } from '../../src/rules/game.js';
import type { Ship } from '../../src/rules/ships/ship.js';
import { lines, nameOf } from '../../src/wording/text.js';
import { showButton } from './buttons.js';

/** The outcome of an edit: `verb` says what was done to the ship, and `changes` lists it. */
export function changedShip(game: Game, ship: Ship, verb: string, changes: readonly string[]): Outcome {
  if (changes.length === 0)
    return { reply: { text: `**No change**\n${nameOf(ship)} is already like that.`, buttons: [showButton(ship)] } };
  return {
    reply: {
      text: lines(`**${verb} ${nameOf(ship)}**`, ...changes.map((change) => `- ${change}`)),
      buttons: [showButton(ship)],
    },
    change: { game: withShips(game, ship), line: `${verb} ${nameOf(ship)}: ${changes.join(', ')}.` },
  };
}
