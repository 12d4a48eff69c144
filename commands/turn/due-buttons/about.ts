import type { Button } from '../../../src/dispatch/reply.js';
import type { Game } from '../../../src/rules/game.js';
import type { Due } from '../../../src/rules/turn/turn.js';

/** The buttons for a pending item, or none if it is another game's. */
export type DueButtons = (game: Game, due: Due) => Button[];

/** Several items may share one message, so each button says what it is about. */
export function about(name: string, buttons: Button[]): Button[] {
  return buttons.map((button) => ({ ...button, label: `${button.label}: ${name}` }));
}
