import type { Dice } from '../dice/dice.js';
import type { Chart } from '../weapons/chart.js';
import { fitWeapons } from '../weapons/fitting.js';
import type { Game, Settings } from './game.js';
import { quote, Refusal } from './refusal.js';
import { type Ship, type StatValues, withStats } from './ship.js';
import { findKeyword } from './spelling.js';
import { gamesFor, readPairs, type StatPair, shipRulesOf, statsOf, wrecks } from './stats.js';

export function isClassPair({ key }: StatPair): boolean {
  return findKeyword(key, ['class']) !== undefined;
}

/** Applies typed stats to a ship. A `class` pair is allowed, so that a pasted block works, but cannot change it. */
export function editShip(
  ship: Ship,
  pairs: readonly StatPair[],
  settings: Settings,
  charts: readonly Chart[] = [],
): Ship {
  const otherClass = pairs.find((pair) => isClassPair(pair) && !findKeyword(pair.text, [ship.class]));
  if (otherClass) {
    throw new Refusal(
      `${ship.name} is of class ${ship.class}, and cannot become ${quote(otherClass.text)}.`,
      'Leave class out and set the stats that differ, or add a new ship.',
    );
  }
  const values = readPairs(
    ship.kind,
    pairs.filter((pair) => !isClassPair(pair)),
    ship.stats,
  );
  const edited = fitWeapons(withStats(ship, { ...(wrecks(values) && { destroyed: true }), ...values }), values, charts);
  checkShipAllowed(edited, settings);
  return shipRulesOf(ship.kind).reduce((sofar, rules) => rules.edited?.(sofar, ship, values) ?? sofar, edited);
}

export function checkShipAllowed(ship: Ship, settings: Settings): void {
  for (const rules of shipRulesOf(ship.kind)) rules.check?.(ship, settings);
}

/** Mends all damage, even destruction.  */
export function repairShip(ship: Ship): Ship {
  const values: StatValues = ship.stats;
  const mended = Object.entries(statsOf(ship.kind))
    .map(([name, { mend }]) => [name, mend ? mend(values[name]) : values[name]] as const)
    .filter(([name, value]) => value !== values[name]);
  const repaired: Ship = withStats(ship, Object.fromEntries([...mended, ['destroyed', false]]));
  return shipRulesOf(ship.kind).reduce((sofar, rules) => rules.repaired?.(sofar, ship) ?? sofar, repaired);
}

/** Records damage in the way that the ship's game keeps it. */
export function damageShip(
  game: Game,
  ship: Ship,
  points: number,
  shield: number | undefined,
  dice: Dice,
): { after: Ship } {
  return gamesFor(game, ship.kind)[0]?.ships?.damage(ship, points, shield, dice, game) ?? { after: ship };
}
