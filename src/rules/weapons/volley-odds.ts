import { groupBy } from '../core/group-by.js';
import { Refusal, tried } from '../core/refusal.js';
import { sum } from '../dice/dice.js';
import { Budget, FULL_BUDGET } from '../dice/odds/budget.js';
import { copies, either, grouped, outcomesOf, plus, type Spread, stepsFrom, ZERO } from '../dice/odds/spread.js';
import type { DamageCell } from './chart.js';
import type { ShotConditions } from './fire-rules.js';
import type { Weapon } from './readiness.js';
import { cellFor, damageOf } from './shot.js';

export interface VolleyOdds {
  mean: number;
  most: number;
  /** Of doing more than the shield stops, and of not. Either is 0 only when it cannot happen. */
  chance: number;
  against: number;
}

function facesOfDie(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function cellSpread(cell: DamageCell | undefined, weapon: Weapon, budget: Budget): Spread {
  if (!cell) return ZERO;
  const { count, sides } = cell.dice ?? { count: 0, sides: 1 };
  const faces = facesOfDie(sides).map((value) => ({ value, chance: 1 / sides }));
  const rolled = copies(either(stepsFrom(ZERO, faces), budget), count, budget);
  const damage = (total: number): number => damageOf(cell, weapon, total);
  const spread = either(stepsFrom(ZERO, grouped(outcomesOf(rolled), damage)), budget);
  return { ...spread, least: damage(rolled.least), most: damage(rolled.most) };
}

function weaponSpread(weapon: Weapon, conditions: ShotConditions, budget: Budget): Spread {
  const { die } = weapon.chart;
  const cells = facesOfDie(die).map((face) => cellFor(weapon, conditions, face));
  const parts = [...new Set(cells)].map((cell) => ({
    spread: cellSpread(cell, weapon, budget),
    shift: 0,
    weight: cells.filter((each) => each === cell).length / die,
  }));
  return either(parts, budget);
}

function totalSpread(weapons: readonly Weapon[], conditions: ShotConditions): Spread {
  const budget = new Budget(FULL_BUDGET);
  const alike = groupBy(weapons, ({ chart, energy }) => `${energy} ${chart.name}`);
  return [...alike.values()]
    .map((group) => copies(weaponSpread(group[0] as Weapon, conditions, budget), group.length, budget))
    .reduce((total, spread) => plus(total, spread, budget), ZERO);
}

/** Exact, for a volley against a shield that stops so many points. */
export function volleyOdds(weapons: readonly Weapon[], conditions: ShotConditions, stops: number): VolleyOdds {
  const total = tried(() => totalSpread(weapons, conditions));
  if (total instanceof Refusal)
    throw new Refusal('That volley has too many outcomes to work out exactly.', 'Name fewer weapons, or fire it.');
  const outcomes = outcomesOf(total);
  const figures = { mean: sum(outcomes.map(({ value, chance }) => value * chance)), most: total.most };
  if (total.least > stops) return { ...figures, chance: 1, against: 0 };
  if (total.most <= stops) return { ...figures, chance: 0, against: 1 };
  const share = (through: boolean): number =>
    Number.MIN_VALUE + sum(outcomes.flatMap(({ value, chance }) => (value > stops === through ? chance : [])));
  return { ...figures, chance: share(true), against: share(false) };
}
