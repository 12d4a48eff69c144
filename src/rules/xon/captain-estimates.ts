import type { Game } from '../core/game.js';
import { sum } from '../dice/dice.js';
import type { Sighting } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import type { ShotConditions } from '../weapons/fire-rules.js';
import { fullyArmed, type Weapon, weaponsOf } from '../weapons/readiness.js';
import { bears, cellFor, damageOf } from '../weapons/shot.js';
import { maxShield, sidesDown } from './allocation.js';
import { matchupOf, oddsOf } from './boarding.js';
import { XON_FIRE_RULES } from './fire.js';
import { shipStrength } from './referee.js';

// What a computer captain makes of the ships that it can see. An enemy's power is secret, so is guessed.

export const BOW_SIDES = [1, 2, 3];
/** The share of its most points that an enemy's shield is taken to have. */
const GUESSED_SHIELD = { bow: 0.8, stern: 0.3 };
/** Points either side of the mean over which a volley goes from surely stopped to surely through. */
const SCATTER = 4;
/** How sharply a lead in strength tells in a fight with weapons alone. */
const LEAD_POWER = 3;
const LEAST_BOARDING_CHANCE = 0.4;
/** What boarders' chance must gain on the weapons' to pay for an open shield. */
const BOARDING_MARGIN = 0.15;

/** Before a turn's last phase, it holds a volley that is under this share of its best. */
export const GOOD_VOLLEY = 0.7;
/** Where that best is reckoned. */
export const POINT_BLANK = { range: 2, bearing: 0 };
const LONGEST_SHOT = 30;

const FULLY_ARMED = { ...XON_FIRE_RULES, arming: fullyArmed };

/** The weapons that it has not lost, as if all had their most energy. */
export function workingWeapons(game: Game, ship: Starship): Weapon[] {
  return ship.aux || ship.stats.power.left === 0
    ? []
    : weaponsOf(FULLY_ARMED, game, ship).filter((each) => each.working);
}

function meanOf(weapon: Weapon, conditions: ShotConditions): number {
  let total = 0;
  for (let face = 1; face <= weapon.chart.die; face++) {
    const cell = cellFor(weapon, conditions, face);
    if (cell) total += damageOf(cell, weapon, cell.dice ? (cell.dice.count * (cell.dice.sides + 1)) / 2 : 0);
  }
  return total / weapon.chart.die;
}

/** Mean damage at a range, by the weapons that bear. With no bearing, all do. */
export type Firepower = (sighting: Pick<Sighting, 'range' | 'bearing'>) => number;

export function firepowerOf(game: Game, ship: Starship, target: Starship, weapons: readonly Weapon[]): Firepower {
  const byRange = new Map<number, number[]>();
  return ({ range, bearing }) => {
    let means = byRange.get(range);
    if (!means) {
      const conditions = XON_FIRE_RULES.conditions(game, ship, target, range);
      means = weapons.map((weapon) => (conditions.prohibition ? 0 : meanOf(weapon, conditions)));
      byRange.set(range, means);
    }
    return sum(means.filter((_, index) => bears(weapons[index] as Weapon, bearing)));
  };
}

/** The longest range at which its volley is a good one. */
export function goodRange(firepower: Firepower): number {
  const least = firepower(POINT_BLANK) * GOOD_VOLLEY;
  let { range } = POINT_BLANK;
  while (range < LONGEST_SHOT && firepower({ ...POINT_BLANK, range: range + 1 }) >= least) range++;
  return range;
}

export function guessedShield(ship: Starship, side: number): number {
  if (ship.aux || sidesDown(ship).includes(side)) return 0;
  const share = GUESSED_SHIELD[BOW_SIDES.includes(side) ? 'bow' : 'stern'];
  return Math.min(maxShield(ship) * share, ship.stats.power.left / 2);
}

/** The points likely to get past a shield, from a volley with this mean. */
export function likelyThrough(mean: number, shield: number): number {
  if (shield === 0) return mean;
  const over = mean - shield;
  return Math.min(mean, (over + Math.hypot(over, SCATTER)) / 2);
}

/** The chance that the ship's boarders would take the enemy. */
export function boardingChance(game: Game, ship: Starship, enemy: Starship): number {
  const boarding = { id: '', attacker: ship.id, defender: enemy.id, stage: 'beamed', rounds: 0, timed: true } as const;
  return oddsOf(game, matchupOf(game, boarding)).boarders;
}

/** Whether it has a party to send, with a fair chance. */
export function wouldBoard(game: Game, ship: Starship, enemy: Starship): boolean {
  const busy = game.boardings.some(({ attacker, stage }) => attacker === ship.id && stage !== 'repelled');
  if (busy || ship.boardersCaptured || ship.aux?.transporters === 0) return false;
  return boardingChance(game, ship, enemy) > LEAST_BOARDING_CHANCE;
}

/** Whether its boarders have a better chance than its weapons, and so are worth leaving a shield down for. */
export function wantsToBoard(game: Game, ship: Starship, enemy: Starship): boolean {
  if (!wouldBoard(game, ship, enemy)) return false;
  const armedStrength = (each: Starship): number =>
    (shipStrength(each) * (workingWeapons(game, each).length > 0 ? 1 : 0.25)) ** LEAD_POWER;
  const byFire = armedStrength(ship) / (armedStrength(ship) + armedStrength(enemy));
  return boardingChance(game, ship, enemy) > Math.min(0.8, byFire + BOARDING_MARGIN);
}
