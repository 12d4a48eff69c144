import { z } from 'zod';
import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { SHIELD_COUNT } from '../core/ship.js';
import { CHART_LIMITS, type Chart } from '../weapons/chart.js';
import type { Mount } from '../weapons/mounts.js';

export const MOST_POINTS = 999;

/** A figure for each of shields 1 to 6. */
export const bySideSchema = z.array(z.int().min(0).max(MOST_POINTS)).length(SHIELD_COUNT);
export const NO_POINTS: number[] = Array(SHIELD_COUNT).fill(0);

const armOrderSchema = z.strictObject({
  weapon: z.string().min(1),
  /** For a weapon that is armed at its owner's choice. */
  energy: z.number().min(0).max(CHART_LIMITS.energy).optional(),
});

/** What a player has asked for. A part that is absent is left to the game's usual split. */
export const powerOrdersSchema = z.strictObject({
  arm: z.array(armOrderSchema).max(CHART_LIMITS.charts).optional(),
  shields: bySideSchema.optional(),
  move: z.int().min(0).max(MOST_POINTS).optional(),
});

export type ArmOrder = z.infer<typeof armOrderSchema>;
export type PowerOrders = z.infer<typeof powerOrdersSchema>;

/** Undefined for orders that ask for nothing, so that they need not be stored. */
export function givenOrders(orders: PowerOrders): PowerOrders | undefined {
  return Object.values(orders).some((part) => part !== undefined) ? orders : undefined;
}

export function engagedThisTurn({ engagedAt, clock }: Game): boolean {
  return engagedAt !== undefined && turnAt(engagedAt) === turnAt(clock.now);
}

/** The least and most energy that a weapon holds when it is armed. */
export function energyRange({ energy }: Chart): { least: number; most: number } {
  if ('least' in energy) return energy;
  const total = energy.turns.reduce((sofar, each) => sofar + each, 0);
  return { least: total, most: total };
}

/** The nearest that a weapon can be armed with. */
export function energyWithin(chart: Chart, wanted: number): number {
  const { least, most } = energyRange(chart);
  return Math.max(least, Math.min(most, wanted));
}

/** The working mounts that `arm` names, in the order that they get power, each with any energy chosen for it. */
export function mountsToArm(mounts: readonly Mount[], arm: PowerOrders['arm']): (Mount & { chosen?: number })[] {
  const working = mounts.filter((mount) => mount.working);
  if (!arm) return working;
  return arm
    .filter(({ weapon }, index) => arm.findIndex((each) => each.weapon === weapon) === index)
    .flatMap(({ weapon, energy }) =>
      working
        .filter(({ chart }) => chart.name === weapon)
        .map((mount) => ({ ...mount, chosen: energy === undefined ? undefined : energyWithin(mount.chart, energy) })),
    );
}

/** Deals points to the shields one at a time, going round them in `order`, up to what each `wanted`. */
export function dealPoints(wanted: readonly number[], points: number, order = [1, 2, 3, 4, 5, 6]): number[] {
  const dealt = [...NO_POINTS];
  let left = points;
  for (let level = 1; left > 0 && level <= Math.max(...wanted); level++) {
    for (const side of order) {
      if (left === 0 || (wanted[side - 1] ?? 0) < level) continue;
      dealt[side - 1] = level;
      left--;
    }
  }
  return dealt;
}

/** Each chart once, in the order that its first mount is listed. */
export function chartsAmong(mounts: readonly Mount[]): Chart[] {
  return [...new Set(mounts.map(({ chart }) => chart))];
}
