import type { Game } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import {
  chartsAmong,
  dealPoints,
  energyRange,
  MOST_POINTS,
  mountsToArm,
  NO_POINTS,
  type PowerOrders,
} from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import { mountsOf } from '../weapons/mounts.js';
import { maxShield, powerSplitWith, sidesDown } from './allocation.js';
import { SIDES_FROM_BOW } from './power-split.js';

/** The share of its power that a preset gives to the use that it favours. */
const FAVOURED = 0.6;

export const POWER_PRESETS = ['balanced', 'speed', 'weapons', 'shields', 'bow', 'stern'] as const;
export type PowerPreset = (typeof POWER_PRESETS)[number];

export function ordersOf({ powerSplit }: Starship): PowerOrders {
  return powerSplit?.orders ?? {};
}

export function sameOrders(one: PowerOrders, other: PowerOrders): boolean {
  const text = ({ arm, shields, move }: PowerOrders): string =>
    JSON.stringify([arm?.map(({ weapon, energy }) => [weapon, energy]), shields, move]);
  return text(one) === text(other);
}

/** The orders as they are trimmed to fit. A kind of weapon stays named only if all its mounts are armed. */
export function fitted(game: Game, ship: Starship, orders: PowerOrders): PowerOrders {
  const { move, shields, arming } = powerSplitWith(game, ship, orders);
  const mounts = mountsOf(game, ship);
  const arm = orders.arm?.flatMap((order) => {
    const energies = mountsToArm(mounts, [order]).map(({ index }) => arming[index]);
    if (energies.includes(undefined)) return [];
    return { weapon: order.weapon, energy: order.energy === undefined ? undefined : energies[0] };
  });
  return {
    arm: arm?.length === 0 && orders.arm?.length !== 0 ? undefined : arm,
    shields: orders.shields && shields,
    move: orders.move === undefined ? undefined : move,
  };
}

export function presetOrders(game: Game, ship: Starship, preset: PowerPreset): PowerOrders {
  const { power } = ship.stats;
  const favouring = (orders: PowerOrders, part = FAVOURED): PowerOrders =>
    fitted(game, withStats(ship, { power: { ...power, left: Math.ceil(power.left * part) } }), orders);
  const sides = (...raised: number[]): number[] =>
    NO_POINTS.map((_, index) => (raised.includes(index + 1) ? MOST_POINTS : 0));
  switch (preset) {
    case 'balanced':
      return {};
    case 'speed':
      return favouring({ move: MOST_POINTS });
    case 'weapons':
      return favouring({
        arm: chartsAmong(mountsToArm(mountsOf(game, ship), undefined)).map((chart) => ({
          weapon: chart.name,
          energy: 'least' in chart.energy ? energyRange(chart).most : undefined,
        })),
      });
    case 'shields':
      return favouring({ shields: sides(1, 2, 3, 4, 5, 6) });
    case 'bow':
      return favouring({ shields: sides(1, 2, 3) }, FAVOURED / 2);
    case 'stern':
      return favouring({ shields: sides(4, 5, 6) }, FAVOURED / 2);
  }
}

/** Its standing orders, with one side given nothing or all that it can take. The other sides share what is left. */
export function sideOrders(game: Game, ship: Starship, side: number, change: 'drop' | 'favour'): PowerOrders {
  const orders = ordersOf(ship);
  const points = sum(powerSplitWith(game, ship, orders).shields);
  const own = change === 'drop' ? 0 : Math.min(points, maxShield(ship));
  const limits = NO_POINTS.map((_, index) => ([side, ...sidesDown(ship)].includes(index + 1) ? 0 : maxShield(ship)));
  return fitted(game, ship, {
    ...orders,
    shields: dealPoints(limits, points - own, SIDES_FROM_BOW).with(side - 1, own),
  });
}
