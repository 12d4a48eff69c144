import { GAMES } from '../games.js';
import { isPlayedBy } from './crew.js';
import { type Game, withShips } from './game.js';
import type { Ship } from './ship.js';
import { shipRulesOf } from './stats.js';

export function withoutSecretState(ship: Ship): Ship {
  const secrets = shipRulesOf(ship.kind).flatMap(({ secretState = [] }) => secretState);
  const open: Record<string, unknown> = {};
  for (const field in ship) if (!secrets.includes(field)) open[field] = ship[field as keyof Ship];
  return open as Ship;
}

/** The game as anyone may see it. */
export function withoutSecrets(whole: Game): Game {
  const game = GAMES.reduce((sofar, rules) => rules.withoutSecrets?.(sofar) ?? sofar, whole);
  return { ...game, ships: game.ships.map(withoutSecretState) };
}

/** The game as one user may see it: with the private orders of their own ships, and of no others. */
export function viewFor(whole: Game, user: string | undefined): Game {
  const isOwn = (ship: Ship): boolean =>
    isPlayedBy(ship, user) && !GAMES.some(({ captorOf }) => captorOf?.(whole, ship));
  const own = whole.ships.filter(isOwn);
  const open = withShips(withoutSecrets(whole), ...own);
  const seen = GAMES.reduce((sofar, { withAnnounced }) => withAnnounced?.(sofar, whole) ?? sofar, open);
  return GAMES.reduce((sofar, { sealedOrders }) => sealedOrders?.withOwn(sofar, whole, own) ?? sofar, seen);
}
