import { type Game, withShips } from '../core/game.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { engaged, positionOf, withShot } from '../map/positions.js';
import { spotOf, withTableShot } from '../map/spots.js';
import type { Aim } from './aim.js';
import type { FireRules } from './fire-rules.js';
import type { ArmedShip } from './mounts.js';
import { underFire, type Weapon } from './readiness.js';
import { cellFor, damageOf } from './shot.js';

export interface Shot {
  weapon: Weapon;
  face: number;
  damageFaces: number[];
  damage: number;
}

export interface Volley<S extends ArmedShip, Damage> {
  aim: Aim<S>;
  /** The one struck. */
  shield: number | undefined;
  shots: Shot[];
  total: number;
  /** Undefined if nothing hit, or if another volley on the same step had destroyed the target already. */
  damage: (Damage & { after: S }) | undefined;
}

/** Of two, the stronger, or the lower number if they are equal. */
export function strongerShield(shields: readonly number[], strength: (shield: number) => number): number | undefined {
  const [lower, higher] = shields;
  return lower !== undefined && higher !== undefined && strength(higher) > strength(lower) ? higher : lower;
}

/** A die for each weapon, and then any damage dice. */
function rollShots({ weapons, conditions }: Aim<ArmedShip>, dice: Dice): Shot[] {
  const rolls = weapons.map((weapon) => ({ weapon, face: dice.roll(weapon.chart.die) }));
  return rolls.map(({ weapon, face }) => {
    const cell = cellFor(weapon, conditions, face);
    const damageFaces = cell?.dice ? rollMany(dice, cell.dice.count, cell.dice.sides) : [];
    return { weapon, face, damageFaces, damage: cell ? damageOf(cell, weapon, sum(damageFaces)) : 0 };
  });
}

function spent<S extends ArmedShip>(rules: FireRules<S, unknown>, game: Game, { ship, weapons }: Aim<S>): S {
  const mounts = weapons.map(({ index }) => index);
  const length = Math.max(ship.firedAt?.length ?? 0, Math.max(...mounts) + 1);
  const firedAt = Array.from({ length }, (_, index) => ship.firedAt?.[index] ?? null);
  for (const index of mounts) firedAt[index] = game.clock.now;
  return { ...(rules.discharged?.(game, ship, mounts) ?? ship), firedAt };
}

/** Fires volleys at one moment, each from a ship of its own. None can stop another, or change the shield it strikes. */
export function fireTogether<S extends ArmedShip, Damage>(
  rules: FireRules<S, Damage>,
  start: Game,
  aims: readonly Aim<S>[],
  dice: Dice,
): { game: Game; volleys: Volley<S, Damage>[] } {
  let game = engaged(start);
  const changed = new Map(aims.map((aim) => [aim.ship.id, spent(rules, game, aim)]));
  const volleys = aims.map((aim): Volley<S, Damage> => {
    const shield = strongerShield(aim.shields, (each) => rules.shields?.actual(game, aim.target, each) ?? 0);
    const shots = rollShots(aim, dice);
    const hits = shots.flatMap(({ damage }) => (damage > 0 ? damage : []));
    const target = underFire(game, changed.get(aim.target.id) ?? aim.target);
    const damage =
      hits.length > 0 && !target.stats.destroyed ? rules.damage(game, target, shield, hits, dice) : undefined;
    changed.set(target.id, damage?.after ?? target);
    const [from, to] = [positionOf(game, aim.ship), positionOf(game, target)];
    if (from && to) game = withShot(game, from.hex, to.hex, hits.length > 0);
    const [spot, struck] = [spotOf(game, aim.ship), spotOf(game, target)];
    if (spot && struck) game = withTableShot(game, spot, struck, hits.length > 0);
    return { aim, shield, shots, total: sum(hits), damage };
  });
  return { game: withShips(game, ...changed.values()), volleys };
}
