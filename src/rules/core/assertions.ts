import type { Game } from './game.js';
import { quote, Refusal } from './refusal.js';
import type { Kind } from './ship.js';

// The terms in which each game says what must hold of an imported table.

/** Far past any real game, and low enough that counting on from it stays exact. */
export const MOST_COUNTED = 1e9;

export function must(holds: boolean, fault: string): void {
  if (!holds) throw new Refusal(fault, 'Correct that in the file, or export the table again.');
}

export function unique(values: readonly string[], what: string, fold: (value: string) => string = String): void {
  const folded = values.map(fold);
  const twice = values[folded.findIndex((value, index) => folded.indexOf(value) < index)];
  must(twice === undefined, `The ${what} ${quote(twice ?? '')} is there twice.`);
}

export function liveShip({ ships }: Game, id: string, kind: Kind, what: string): void {
  const live = ships.some((ship) => ship.id === id && ship.kind === kind && !ship.stats.destroyed);
  must(live, `${what} refers to ${id}, which is not a ${kind} in play.`);
}
