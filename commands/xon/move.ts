import type { Action, Context, Outcome } from '../../src/command/action.js';
import type { Starship } from '../../src/rules/starships/starship.js';

export function moveXon(ship: Starship, path: string, _: Context): Outcome {
  throw new Error(`${ship.name} ${path}`);
}

export const xonMoveButtons: Action[] = [];
