import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { sum } from '../dice/dice.js';
import { dealPoints, energyRange, mountsToArm, NO_POINTS, type PowerOrders } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import type { Chart } from '../weapons/chart.js';
import { type Mount, mountsOf } from '../weapons/mounts.js';
import { warpBoxes } from './engines.js';
import { asOrdered, costedSpeedOf } from './orders.js';
import type { Charge, EnergySplit } from './power-state.js';
import { acesSetting } from './settings.js';

/** The most reinforcement that a shield takes in transwarp mode. */
export const TRANSWARP_REINFORCEMENT = 5;
export const EMPTY: Charge = { turns: 0, energy: 0 };

/** Thirds of a point of energy do not add up exactly. */
const EPSILON = 1e-9;

export function armingTurns({ energy }: Chart): number {
  return 'turns' in energy ? energy.turns.length : 1;
}

export function fullCharge(chart: Chart): Charge {
  return { turns: armingTurns(chart), energy: energyRange(chart).most };
}

export function isArmed(chart: Chart, { turns }: Charge): boolean {
  return turns >= armingTurns(chart);
}

/** A weapon that has no record is as it started the battle. */
export function chargeOf(split: EnergySplit | undefined, { index, chart }: Mount): Charge {
  return split?.charges[index] ?? fullCharge(chart);
}

export function energyFor({ stats }: Starship, points: number): number {
  return (points * stats['move-cost'].over) / stats['move-cost'].under;
}

/** What is left of a turn's energy. Below 0, the next turn owes it. */
export function balanceOf(split: EnergySplit): number {
  const { output, doubling, movement, upkeep, owed, weapons, hets, reinforcement } = split;
  const balance = output + doubling - movement - upkeep - owed - weapons - hets - sum(reinforcement);
  return Math.abs(balance) < EPSILON ? 0 : balance;
}

/** A shuttle has no warp boxes to count, so it moves and keeps its crew alive for nothing. */
function isShuttle({ stats }: Starship): boolean {
  return stats.warp.length === 0;
}

/** What a ship's speed order adds to its `output`, and takes from it. */
export function speedEnergy(game: Game, ship: Starship, output: number): Pick<EnergySplit, 'doubling' | 'movement'> {
  if (isShuttle(ship)) return { doubling: 0, movement: 0 };
  const doubling = ship.order?.doubled ? ship.order.boxes : 0;
  const price = energyFor(ship, costedSpeedOf(ship, game.settings).cost.points) + (ship.impulsePoint ? 1 : 0);
  return { doubling, movement: Math.min(price, output + doubling) };
}

/** What a weapon takes this turn, and what that makes of it. One armed at its owner's choice takes what it can get. */
function nextCharge(chart: Chart, charge: Charge, budget: number, chosen = Infinity): { cost: number; charge: Charge } {
  if (isArmed(chart, charge)) return { cost: chart.hold, charge };
  const { energy } = chart;
  const cost =
    'turns' in energy
      ? (energy.turns[charge.turns] ?? 0)
      : Math.max(energy.least, Math.min(energy.most, chosen, Math.floor(budget + EPSILON)));
  return { cost, charge: { turns: charge.turns + 1, energy: charge.energy + cost } };
}

function armWeapons(
  mounts: readonly Mount[],
  last: EnergySplit | undefined,
  arm: PowerOrders['arm'],
  budget: number,
): Pick<EnergySplit, 'weapons' | 'charges'> {
  // What costs nothing needs no order, and a weapon that is knocked out is left as it was.
  const charges = mounts.map((mount) => {
    const { cost, charge } = nextCharge(mount.chart, chargeOf(last, mount), 0);
    if (!mount.working) return chargeOf(last, mount);
    return cost === 0 ? charge : EMPTY;
  });
  let weapons = 0;
  for (const mount of mountsToArm(mounts, arm)) {
    const { cost, charge } = nextCharge(mount.chart, chargeOf(last, mount), budget - weapons, mount.chosen);
    if (weapons + cost > budget + EPSILON) continue;
    weapons += cost;
    charges[mount.index] = charge;
  }
  return { weapons, charges };
}

/** Shares out a turn's energy from the ship's present boxes and speed order. `last` is the turn before. */
export function splitEnergy(game: Game, present: Starship, orders: PowerOrders, last?: EnergySplit): EnergySplit {
  const ship = asOrdered(game, present);
  const output = warpBoxes(ship) + ship.stats.impulse.left + ship.stats.apr.left;
  const { doubling, movement } = speedEnergy(game, ship, output);
  let left = output + doubling - movement;
  const pay = (cost: number): number => {
    const paid = Math.max(0, Math.min(cost, left));
    left -= paid;
    return paid;
  };
  const upkeep = pay(isShuttle(ship) ? 0 : Math.ceil(energyFor(ship, acesSetting(game.settings, 'aces.upkeep'))));
  const owed = pay(last ? -balanceOf(last) : 0);
  const { weapons, charges } = armWeapons(mountsOf(game, ship), last, orders.arm, left);
  const most = ship.transwarp ? TRANSWARP_REINFORCEMENT : Infinity;
  const wanted = (orders.shields ?? NO_POINTS).map((points) => Math.min(points, most));
  const reinforcement = dealPoints(wanted, Math.floor(left - weapons + EPSILON));
  const turn = turnAt(game.clock.now);
  return {
    turn,
    output,
    doubling,
    movement,
    upkeep,
    owed,
    weapons,
    hets: 0,
    reinforcement,
    absorbed: NO_POINTS,
    charges,
  };
}
