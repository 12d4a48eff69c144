import { type Dice, sum } from '../../../dice/dice.js';
import type { CampaignRules } from '../../settings.js';
import type { CampaignShip } from '../../ship.js';
import { techBonus } from '../../tech.js';
import { quietRounds } from '../stalemate.js';
import type { Tag } from '../state.js';
import type { BattleView } from '../view.js';
import { type Foe, readFoes } from './foes.js';
import { type Forecast, forecast } from './forecast.js';
import type { Mark } from './prospects.js';
import { type FirePlan, planFire } from './targets.js';

/** What a side's captains share as they choose one round's orders. */
export interface Situation {
  rules: CampaignRules;
  dice: Dice;
  fire: FirePlan;
  /** Rounds since anything was damaged. */
  quiet: number;
  markOf(foe: Foe): Mark;
  /** Whose fire a ship should expect, and how likely that is: its last attacker's, or else its target's. */
  dangerTo(tag: Tag, target: Foe): { forecast: Forecast; exposure: number };
}

const SCREENED_WORTH = { alone: 0.1, inCompany: 0.6 };

function mean(numbers: number[]): number {
  return Math.round(sum(numbers) / Math.max(1, numbers.length));
}

/** The share of its power that a ship has left for drive, with its weapons and screen partly powered. */
function paceOf({ built: { pd, beams, screen, tubes } }: CampaignShip): number {
  const draw = sum(beams) > 0 ? (sum(beams) + screen) * 0.6 : tubes * 0.75;
  return Math.max(0.2, 1 - draw / Math.max(1, pd));
}

/** Undefined if no enemy is left. */
export function sizeUp(view: BattleView, rules: CampaignRules, dice: Dice): Situation | undefined {
  const ships = view.own.filter(({ status }) => status === 'fighting').map(({ ship }) => ship);
  const foes = readFoes(view, {
    power: Math.max(2, mean(ships.map(({ built }) => built.pd))),
    pace: sum(ships.map(paceOf)) / Math.max(1, ships.length),
    tech: mean(ships.map(({ tech }) => techBonus(rules, tech).screen)),
  });
  if (foes.length === 0) return undefined;
  const first = foes.length > 1 ? dice.roll(foes.length) - 1 : 0;
  const friends = view.blips.filter(({ hostile, status }) => !hostile && status === 'fighting').length;
  const screenedWorth = friends > 1 ? SCREENED_WORTH.inCompany : SCREENED_WORTH.alone;
  const marks = new Map<Foe, Mark>();
  const markOf = (foe: Foe): Mark => {
    const mark = marks.get(foe) ?? { forecast: forecast(foe), frail: foe.kind === 'fighter', screenedWorth };
    marks.set(foe, mark);
    return mark;
  };
  const attackers = new Map<Tag, Foe>();
  for (const foe of foes) {
    const [last] = foe.orders;
    for (const { target } of last ? [...last.beams, ...last.missiles] : []) attackers.set(target, foe);
  }
  return {
    rules,
    dice,
    fire: planFire([...foes.slice(first), ...foes.slice(0, first)]),
    quiet: quietRounds(view.rounds),
    markOf,
    dangerTo: (tag, target) => ({
      forecast: markOf(attackers.get(tag) ?? target).forecast,
      exposure: attackers.has(tag) ? 1 : Math.min(1, foes.length / friends),
    }),
  };
}
