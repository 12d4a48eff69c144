import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { PowerOrders } from '../../src/rules/starships/power-orders.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import {
  maxShield,
  type PowerSplit,
  powerIsSet,
  powerSplitOf,
  powerSplitWith,
  withPowerOrders,
} from '../../src/rules/xon/allocation.js';
import { fitted, ordersOf, presetOrders } from '../../src/rules/xon/power-presets.js';
import { counted } from '../../src/wording/shared/text.js';
import { PRESET_LABELS, powerDetail, powerSummary } from '../../src/wording/xon/allocation.js';
import type { Choice, Fault, PowerRules, Shown } from './power-rules.js';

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
  const rows = [
    ['balanced', 'speed', 'weapons', 'shields'],
    ['bow', 'stern'],
  ] as const;
  return rows.map((row) =>
    row.map((preset) => ({ label: PRESET_LABELS[preset], orders: presetOrders(game, ship, preset) })),
  );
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
