import { GAMES } from '../games.js';
import type { Game } from './game.js';
import type { Ship } from './ship.js';
import { shipRulesOf } from './stats.js';

function secretsOf(ship: Ship): string[] {
  return shipRulesOf(ship.kind).flatMap(({ secretState = [] }) => secretState);
}

/** The game as anyone may see it. */
export function withoutSecrets(whole: Game): Game {
  const game = GAMES.reduce((sofar, rules) => rules.withoutSecrets?.(sofar) ?? sofar, whole);
  const ships = game.ships.map((ship) => {
    const secrets = secretsOf(ship);
    return Object.fromEntries(Object.entries(ship).filter(([field]) => !secrets.includes(field))) as Ship;
  });
  return { ...game, ships };
}
