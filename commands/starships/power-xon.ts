import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { withStats } from '../../src/rules/core/ship.js';
import {
  chartsAmong,
  energyRange,
  MOST_POINTS,
  mountsToArm,
  NO_POINTS,
  type PowerOrders,
} from '../../src/rules/starships/power-orders.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import {
  maxShield,
  type PowerSplit,
  powerIsSet,
  powerSplitOf,
  powerSplitWith,
  withPowerOrders,
} from '../../src/rules/xon/allocation.js';
import { counted } from '../../src/wording/shared/text.js';
import { powerDetail, powerSummary } from '../../src/wording/xon/allocation.js';
import type { Choice, Fault, PowerRules, Shown } from './power-rules.js';

/** The share of its power that a button gives to the use that it favours. */
const FAVOURED = 0.6;

function ordersOf({ powerSplit }: Starship): PowerOrders {
  return powerSplit?.orders ?? {};
}

function shown(game: Game, ship: Starship, split: PowerSplit): Shown {
  return { summary: powerSummary(split), detail: powerDetail(game, ship, split) };
}

function present(game: Game, ship: Starship): Shown {
  const split = powerSplitOf(game, ship);
  if (!ship.aux) return shown(game, ship, split);
  return {
    summary: `on batteries, ${counted(split.movement, 'movement point')}`,
    detail: 'Batteries run neither shields nor weapons. `/xon aux` sets what they do run.',
  };
}

function isOver({ asked, power, tractors }: PowerSplit): boolean {
  return asked > power - tractors;
}

/** The orders as they are trimmed to fit. A kind of weapon stays named only if all its mounts are armed. */
function fitted(game: Game, ship: Starship, orders: PowerOrders): PowerOrders {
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

function fault(game: Game, ship: Starship, orders: PowerOrders, typed: PowerOrders): Fault | undefined {
  const split = powerSplitWith(game, ship, orders);
  const nearest = [{ label: 'Nearest that fits', orders: fitted(game, ship, orders) }];
  if (typed.shields?.some((points) => points > maxShield(ship))) {
    const reason = `A shield of ${ship.name} takes at most ${counted(maxShield(ship), 'point')}.`;
    return { refusal: new Refusal(reason, 'Ask for less.'), nearest };
  }
  // Orders that damage has outgrown must not stand in the way of a change that asks for no more.
  if (!isOver(split) || split.asked <= powerSplitWith(game, ship, ordersOf(ship)).asked) return undefined;
  const alone = !isOver(powerSplitWith(game, ship, typed));
  const refusal = new Refusal(
    `${alone ? 'With its other orders that' : 'That'} takes ${split.asked} power, and ${ship.name} has ${split.power - split.tractors}${split.tractors > 0 ? ' after its tractors' : ''}.`,
    'Ask for less.',
  );
  return { refusal, nearest: [...nearest, ...(alone ? [{ label: 'Drop the other orders', orders: typed }] : [])] };
}

function choices(game: Game, ship: Starship): Choice[][] {
  const { power } = ship.stats;
  const share = (part: number): Starship =>
    withStats(ship, { power: { ...power, left: Math.ceil(power.left * part) } });
  const favouring = (label: string, orders: PowerOrders, part = FAVOURED): Choice => ({
    label,
    orders: fitted(game, share(part), orders),
  });
  const sides = (...raised: number[]): number[] =>
    NO_POINTS.map((_, index) => (raised.includes(index + 1) ? MOST_POINTS : 0));
  const arm = chartsAmong(mountsToArm(mountsOf(game, ship), undefined)).map((chart) => ({
    weapon: chart.name,
    energy: 'least' in chart.energy ? energyRange(chart).most : undefined,
  }));
  return [
    [
      { label: 'Balanced', orders: {} },
      favouring('Speed', { move: MOST_POINTS }),
      favouring('Weapons', { arm }),
      favouring('Shields', { shields: sides(1, 2, 3, 4, 5, 6) }),
    ],
    [
      favouring('Bow shields', { shields: sides(1, 2, 3) }, FAVOURED / 2),
      favouring('Stern shields', { shields: sides(4, 5, 6) }, FAVOURED / 2),
    ],
  ];
}

export const XON_POWER_RULES: PowerRules = {
  ordersOf,
  withOrders: withPowerOrders,
  isSet: powerIsSet,
  present,
  forecast: (game, ship, orders) => shown(game, ship, powerSplitWith(game, ship, orders)),
  fault,
  choices,
};
