import { GAMES } from '../games.js';
import type { Game } from './game.js';
import type { Ship } from './ship.js';
import { shipRulesOf } from './stats.js';

export function withoutSecretState(ship: Ship): Ship {
  const secrets = shipRulesOf(ship.kind).flatMap(({ secretState = [] }) => secretState);
  return Object.fromEntries(Object.entries(ship).filter(([field]) => !secrets.includes(field))) as Ship;
}

/** The game as anyone may see it. */
export function withoutSecrets(whole: Game): Game {
  const game = GAMES.reduce((sofar, rules) => rules.withoutSecrets?.(sofar) ?? sofar, whole);
  return { ...game, ships: game.ships.map(withoutSecretState) };
}
