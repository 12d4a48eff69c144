import type { Fraction } from '../core/numbers.js';
import { sum } from '../dice/dice.js';
import {
  chartsAmong,
  dealPoints,
  energyRange,
  mountsToArm,
  NO_POINTS,
  type PowerOrders,
} from '../starships/power-orders.js';
import type { Mount } from '../weapons/mounts.js';
import type { PowerUsed } from './power-state.js';

/** What a ship has to share out, and what it can spend it on. */
export interface Supply {
  power: number;
  moveRatio: Fraction;
  shieldRatio: Fraction;
  /** The most points that each side can take. */
  shieldLimits: number[];
  mounts: readonly Mount[];
}

export interface Shares {
  /** Movement points, before any adjustment for sublight speed. */
  move: number;
  shields: number[];
  /** By mount. */
  arming: (number | undefined)[];
  cost: { move: number; shields: number; weapons: number };
  /** The power that the orders ask for. Above the supply, they have been trimmed. */
  asked: number;
}

/** How power that no order claims is weighted. */
const USUAL_WEIGHTS = { move: 4, shields: 3, weapons: 3 };
/** Odd points go to the bow first. */
export const SIDES_FROM_BOW = [2, 1, 3, 4, 6, 5];

export function powerFor(points: number, { over, under }: Fraction): number {
  return Math.ceil((points * over) / under);
}

/** Power is spent in whole units, and part points are lost. */
function pointsFor(power: number, { over, under }: Fraction): number {
  return Math.floor((Math.floor(Math.max(0, power)) * under) / over);
}

/** Arms as many as it can with their least, then raises each kind of weapon a unit at a time, all its mounts alike. */
function armWithin({ mounts }: Supply, arm: PowerOrders['arm'], budget: number): Shares['arming'] {
  const arming: Shares['arming'] = mounts.map(({ chart, working }) =>
    working && energyRange(chart).most === 0 ? 0 : undefined,
  );
  let left = Math.max(0, budget);
  const armed = mountsToArm(mounts, arm).filter(({ chart, index }) => {
    const { least } = energyRange(chart);
    if (least > left) return false;
    left -= least;
    arming[index] = least;
    return true;
  });
  const kinds = chartsAmong(armed).map((kind) => armed.filter(({ chart }) => chart === kind));
  const raise = (kind: typeof armed): boolean => {
    const [first] = kind;
    if (!first) return false;
    const energy = arming[first.index] ?? 0;
    const step = Math.min(1, (first.chosen ?? energyRange(first.chart).most) - energy);
    if (step <= 0 || step * kind.length > left) return false;
    left -= step * kind.length;
    for (const { index } of kind) arming[index] = energy + step;
    return true;
  };
  // Energy that was chosen comes before any that was left open.
  for (const open of [false, true]) {
    let rising = kinds.filter(([first]) => (first?.chosen === undefined) === open);
    while (rising.length > 0) rising = rising.filter(raise);
  }
  return arming;
}

function totalOf(arming: Shares['arming']): number {
  return sum(arming.map((energy) => energy ?? 0));
}

/** Orders are met first, all cut in proportion if they do not fit. What they leave open shares the rest. */
export function sharePower(supply: Supply, orders: PowerOrders): Shares {
  const { power, moveRatio, shieldRatio, shieldLimits, mounts } = supply;
  const wanted = shieldLimits.map((limit, index) => Math.min(limit, orders.shields?.[index] ?? limit));
  const named = mountsToArm(mounts, orders.arm);
  const leastArming = sum(named.map(({ chart, chosen }) => chosen ?? energyRange(chart).least));
  const claims = {
    move: powerFor(orders.move ?? 0, moveRatio),
    shields: powerFor(sum(orders.shields ? wanted : NO_POINTS), shieldRatio),
    weapons: orders.arm ? leastArming : 0,
  };
  const asked = sum(Object.values(claims));
  const trimmed = (claim: number): number => (asked > power ? (claim * power) / asked : claim);

  const unclaimed = Math.max(0, power - asked);
  const weights =
    USUAL_WEIGHTS.move + (orders.shields ? 0 : USUAL_WEIGHTS.shields) + (orders.arm ? 0 : USUAL_WEIGHTS.weapons);
  const moveBudget = orders.move === undefined ? (unclaimed * USUAL_WEIGHTS.move) / weights : trimmed(claims.move);
  const firstMove = Math.min(
    Math.round((moveBudget * moveRatio.under) / moveRatio.over),
    pointsFor(orders.move === undefined ? unclaimed : power, moveRatio),
  );

  const left = power - powerFor(firstMove, moveRatio);
  const basic = Math.min(left, orders.arm ? trimmed(claims.weapons) : leastArming);
  const weaponBudget = orders.shields ? left - trimmed(claims.shields) : basic + (left - basic) / 2;
  const shieldBudget = left - totalOf(armWithin(supply, orders.arm, weaponBudget));
  const shields = dealPoints(wanted, pointsFor(shieldBudget, shieldRatio), SIDES_FROM_BOW);
  const shieldCost = powerFor(sum(shields), shieldRatio);

  // What one use cannot spend passes to the next.
  const arming = armWithin(supply, orders.arm, left - shieldCost);
  const weapons = totalOf(arming);
  const move = Math.min(orders.move ?? Infinity, pointsFor(power - shieldCost - weapons, moveRatio));
  return { move, shields, arming, cost: { move: powerFor(move, moveRatio), shields: shieldCost, weapons }, asked };
}

/** As `sharePower`, but weapons that have fired keep their energy, and points that have been moved stay paid for. */
export function shareUnusedPower(supply: Supply, orders: PowerOrders, { fired, moved }: PowerUsed): Shares {
  const energy = sum(fired.map((each) => each ?? 0));
  const mounts = supply.mounts.map((mount) =>
    typeof fired[mount.index] === 'number' ? { ...mount, working: false } : mount,
  );
  const share = (spent: number, given: PowerOrders): Shares =>
    sharePower({ ...supply, mounts, power: Math.max(0, supply.power - spent) }, given);
  const open = share(energy, orders);
  const move = Math.max(open.move, moved);
  const moveCost = powerFor(move, supply.moveRatio);
  const { shields, arming, cost, asked } = open.move < moved ? share(energy + moveCost, { ...orders, move: 0 }) : open;
  return {
    move,
    shields,
    arming: arming.map((each, index) => fired[index] ?? each),
    cost: { ...cost, move: moveCost, weapons: cost.weapons + energy },
    asked,
  };
}
