import { energyIsSet, energySplitOf, energySplitWith, withEnergyOrders } from '../../src/rules/aces/power.js';
import { balanceOf, TRANSWARP_REINFORCEMENT } from '../../src/rules/aces/power-split.js';
import type { EnergySplit } from '../../src/rules/aces/power-state.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { sum } from '../../src/rules/dice/dice.js';
import {
  chartsAmong,
  MOST_POINTS,
  mountsToArm,
  NO_POINTS,
  type PowerOrders,
} from '../../src/rules/starships/power-orders.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { formatShields } from '../../src/rules/starships/typed-power.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { energyDetail, energySummary, energyText } from '../../src/wording/aces/power.js';
import type { Choice, Fault, PowerRules, Shown } from './power-rules.js';

const KINDS_OFFERED = 3;

function ordersOf({ energy }: Starship): PowerOrders {
  return energy?.orders ?? {};
}

function shown(game: Game, ship: Starship, split: EnergySplit): Shown {
  return { summary: energySummary(split), detail: energyDetail(game, ship, split) };
}

/** Weapons take what there is in their order, so only reinforcement can ask for too much. */
function fault(game: Game, ship: Starship, orders: PowerOrders, typed: PowerOrders): Fault | undefined {
  if (typed.move !== undefined) {
    const refusal = new Refusal(
      'Under ACES a ship’s speed sets its energy for movement.',
      'Leave move out, and use /speed.',
    );
    return { refusal, nearest: [] };
  }
  const split = energySplitWith(game, ship, orders);
  const [asked, paid] = [sum(typed.shields ?? []), sum(split.reinforcement)];
  if (asked <= paid) return undefined;
  const spare = paid + balanceOf(split);
  const refusal =
    asked > spare
      ? new Refusal(
          `That reinforcement takes ${asked} energy, and ${ship.name} has ${energyText(spare)} left for it.`,
          'Ask for less, arm fewer weapons, or set a lower /speed first.',
        )
      : new Refusal(
          `In transwarp mode a shield takes at most ${TRANSWARP_REINFORCEMENT} of reinforcement.`,
          'Ask for less.',
        );
  const unarmed = { ...orders, arm: [] };
  const fitsUnarmed = sum(energySplitWith(game, ship, unarmed).reinforcement) === asked;
  return {
    refusal,
    nearest: [
      { label: `Shields ${formatShields(split.reinforcement)}`, orders: { ...orders, shields: split.reinforcement } },
      ...(fitsUnarmed ? [{ label: 'Arm none instead', orders: unarmed }] : []),
    ],
  };
}

function choices(game: Game, ship: Starship): Choice[][] {
  const orders = ordersOf(ship);
  const kinds = chartsAmong(mountsToArm(mountsOf(game, ship), undefined));
  const arming = (label: string, arm: PowerOrders['arm']): Choice => ({ label, orders: { ...orders, arm } });
  const only = kinds.length > 1 ? kinds.slice(0, KINDS_OFFERED) : [];
  const reinforcing = (label: string, wanted: number[]): Choice[] => {
    const shields = energySplitWith(game, ship, { ...orders, shields: wanted }).reinforcement;
    return sum(shields) > 0 ? [{ label, orders: { ...orders, shields } }] : [];
  };
  const one = (index: number): Choice[] => reinforcing(`Reinforce ${index + 1}`, NO_POINTS.with(index, MOST_POINTS));
  return [
    [
      arming('Arm all', undefined),
      ...only.map(({ name }) => arming(`Only ${name}`, [{ weapon: name }])),
      ...(kinds.length > 0 ? [arming('Arm none', [])] : []),
    ],
    [
      ...NO_POINTS.flatMap((_, index) => one(index)),
      ...reinforcing(
        'Reinforce all',
        NO_POINTS.map(() => MOST_POINTS),
      ),
      { label: 'Reinforce none', orders: { ...orders, shields: undefined } },
    ],
  ];
}

export const ACES_POWER_RULES: PowerRules = {
  ordersOf,
  withOrders: (game, ship, { arm, shields }) =>
    withEnergyOrders(game, ship, { arm, shields: sum(shields ?? []) > 0 ? shields : undefined }),
  isSet: energyIsSet,
  present: (game, ship) => shown(game, ship, energySplitOf(game, ship)),
  forecast: (game, ship, orders) => shown(game, ship, energySplitWith(game, ship, orders)),
  fault,
  choices,
};
