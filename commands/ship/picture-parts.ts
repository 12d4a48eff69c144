import type { Badge, Fact } from '../../src/pictures/picture.js';
import type { Game } from '../../src/rules/game.js';
import type { Ship } from '../../src/rules/ships/ship.js';
import { conditionOf } from '../../src/wording/ships.js';

/** A fact for each label that has a value. */
export function factsOf(values: Record<string, string | number | undefined>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : { label, value: `${value}` }));
}

export function badgeOf(game: Game, ship: Ship): Badge | undefined {
  const text = conditionOf(game, ship);
  return text === undefined ? undefined : { text, final: ship.stats.destroyed };
}
