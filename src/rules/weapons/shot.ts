import { inArc } from '../core/hex.js';
import { type Bracket, bracketAt, type DamageCell } from './chart.js';
import type { ShotConditions } from './fire-rules.js';
import type { Mount } from './mounts.js';
import type { Weapon } from './readiness.js';

// One weapon's shot, read from its chart.

function cellIn(bracket: Bracket | undefined, roll: number): DamageCell | undefined {
  if (!bracket) return undefined;
  if ('faces' in bracket) return bracket.faces[roll - 1];
  return roll <= bracket.hit ? bracket.damage : undefined;
}

/** Undefined for a miss. */
export function cellFor({ chart }: Mount, conditions: ShotConditions, face: number): DamageCell | undefined {
  return cellIn(bracketAt(chart, conditions.effectiveRange), face + conditions.penalty);
}

/** `rolled` is the total of the cell's dice. Part points are lost. */
export function damageOf({ plus, power }: DamageCell, { energy }: Weapon, rolled: number): number {
  return Math.max(0, Math.floor(plus + rolled + (power ? energy : 0)));
}

export function couldDamage(weapon: Weapon, { effectiveRange, penalty }: ShotConditions): boolean {
  const bracket = bracketAt(weapon.chart, effectiveRange);
  for (let face = 1; bracket && face <= weapon.chart.die; face++) {
    const cell = cellIn(bracket, face + penalty);
    if (cell && damageOf(cell, weapon, cell.dice ? cell.dice.count * cell.dice.sides : 0) > 0) return true;
  }
  return false;
}

export function bears({ arcs, foreArc }: Mount, bearing: number | undefined): boolean {
  return arcs.some((arc) =>
    arc === 'FA' && foreArc !== undefined && bearing !== undefined
      ? bearing <= foreArc || bearing >= 360 - foreArc
      : inArc(arc, bearing),
  );
}

export function canFire(weapon: Weapon, conditions: ShotConditions, bearing: number | undefined): boolean {
  return !weapon.unready && bears(weapon, bearing) && couldDamage(weapon, conditions);
}
