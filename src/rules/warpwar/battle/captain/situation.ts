import { type Dice, sum } from '../../../dice/dice.js';
import type { Standing } from '../../plans.js';
import type { CampaignRules } from '../../settings.js';
import { type CampaignShip, techBonus } from '../../ship.js';
import { quietRounds } from '../round.js';
import type { Tag } from '../state.js';
import type { BattleView } from '../view.js';
import {
  FIGHTER_WORTH,
  type Foe,
  type Forecast,
  firepowerOf,
  forecast,
  readFoes,
  type TargetModel,
} from './forecast.js';

export type Priority = Standing['targets'];

const FIRST: Record<Priority, (foe: Foe) => number> = {
  threat: firepowerOf,
  damaged: ({ taken }) => taken,
  warpships: ({ kind }) => Number(kind === 'warpship'),
  systemships: ({ kind }) => Number(kind === 'systemship'),
};

const RATINGS_PER_POWER = 2.2;
const FIGHTER_COVER = 0.4 * FIGHTER_WORTH;

/** The expected damage after which more fire is better spent on the next target. */
function enoughFor({ kind, power }: Foe): number {
  return kind === 'fighter' ? FIGHTER_COVER : RATINGS_PER_POWER * power;
}

/** A side's fire for one round. It falls on one enemy until that one is likely to die, since a screen counts once. */
interface FirePlan {
  next(priority: Priority): Foe;
  commit(foe: Foe, expected: number): void;
}

/** `foes` must not be empty. Of two that rank alike, the earlier comes first. */
function planFire(foes: readonly Foe[]): FirePlan {
  const aimed = new Map<Tag, number>();
  const queues = new Map<Priority, Foe[]>();
  const ranked = (priority: Priority): Foe[] =>
    foes
      .map((foe) => ({ foe, rank: FIRST[priority](foe), threat: firepowerOf(foe) }))
      .sort((a, b) => b.rank - a.rank || b.threat - a.threat || b.foe.taken - a.foe.taken)
      .map(({ foe }) => foe)
      .reverse();
  const next = (priority: Priority): Foe => {
    const queue = queues.get(priority) ?? ranked(priority);
    queues.set(priority, queue);
    for (let foe = queue.at(-1); foe; foe = queue.at(-1)) {
      if ((aimed.get(foe.tag) ?? 0) < enoughFor(foe)) return foe;
      queue.pop();
    }
    aimed.clear();
    queues.clear();
    return next(priority);
  };
  return { next, commit: ({ tag }, expected) => void aimed.set(tag, (aimed.get(tag) ?? 0) + expected) };
}

/**
 * Ships with more PD than `pd` have so many drives to choose from that two captains may never come near each other. So
 * after `quiet` rounds without damage both keep to drives up to `fastest`, and follow an enemy that does not. To start
 * so is easily outguessed, and is done only for or against systemships, since a world's guard may be of any size.
 */
export const CLOSING = { pd: 12, quiet: 1, fastest: 3 };

/** What a side's captains share as they choose one round's orders. */
export interface Situation {
  rules: CampaignRules;
  dice: Dice;
  fire: FirePlan;
  /** Rounds since anything was damaged. */
  quiet: number;
  closesWith(foe: Foe): boolean;
  modelOf(foe: Foe): TargetModel;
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
export function situationOf(view: BattleView, rules: CampaignRules, dice: Dice): Situation | undefined {
  const ships = view.own.filter(({ status }) => status === 'fighting').map(({ ship }) => ship);
  const power = Math.max(2, mean(ships.map(({ built }) => built.pd)));
  const foes = readFoes(view, {
    power,
    pace: sum(ships.map(paceOf)) / Math.max(1, ships.length),
    tech: mean(ships.map(({ tech }) => techBonus(rules, tech).screen)),
  });
  if (foes.length === 0) return undefined;
  const first = foes.length > 1 ? dice.roll(foes.length) - 1 : 0;
  const friends = view.visibleUnits.filter(({ hostile, status }) => !hostile && status === 'fighting').length;
  const screenedWorth = friends > 1 ? SCREENED_WORTH.inCompany : SCREENED_WORTH.alone;
  const quiet = quietRounds(view.rounds);
  const isGuard = ships.every(({ warp }) => !warp);
  const closesWith = ({ kind, power: theirs, orders }: Foe): boolean => {
    if (kind === 'fighter' || Math.min(power, theirs) <= CLOSING.pd) return false;
    const isSlow = (orders[0]?.drive ?? 0) <= CLOSING.fastest;
    return quiet === CLOSING.quiet || (isSlow && (quiet > CLOSING.quiet || isGuard || kind === 'systemship'));
  };
  const expected = (foe: Foe): Foe => (closesWith(foe) ? { ...foe, pace: CLOSING.fastest / 2 / foe.power } : foe);
  const models = new Map<Foe, TargetModel>();
  const modelOf = (foe: Foe): TargetModel => {
    const model = models.get(foe) ?? {
      forecast: forecast(expected(foe)),
      isFighter: foe.kind === 'fighter',
      screenedWorth,
    };
    models.set(foe, model);
    return model;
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
    quiet,
    closesWith,
    modelOf,
    dangerTo: (tag, target) => ({
      forecast: modelOf(attackers.get(tag) ?? target).forecast,
      exposure: attackers.has(tag) ? 1 : Math.min(1, foes.length / friends),
    }),
  };
}
