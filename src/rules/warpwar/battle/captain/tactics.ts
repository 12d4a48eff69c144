import { type Dice, sum } from '../../../dice/dice.js';
import type { Standing } from '../../plans.js';
import type { CampaignShip } from '../../ship.js';
import type { BattleManoeuvre } from '../fire.js';
import { chanceOfBeingHeld, expectedTaken, type Forecast, type Posture } from './forecast.js';

export interface Scored<T> {
  choice: T;
  /** In hits. */
  score: number;
}

const FACES = 1000;
const LEAST_MARGIN = 0.3;
/** Of the gap between the best choice and the worst. */
const MARGIN_SHARE = 0.25;
const FEWEST_IN_PLAY = 3;

/** From 1 for the best down to 0 at a margin behind it, which reaches at least to `floor`. */
function weightsOf(scores: readonly number[], floor = Number.POSITIVE_INFINITY): number[] {
  const best = Math.max(...scores);
  const margin = Math.max(LEAST_MARGIN, MARGIN_SHARE * (best - Math.min(...scores)), best - floor);
  return scores.map((score) => Math.max(0, 1 - (best - score) / margin));
}

function draw<T>(choices: readonly T[], weights: readonly number[], dice: Dice): T {
  let left = (sum(weights) * (dice.roll(FACES) - 0.5)) / FACES;
  for (const [place, choice] of choices.entries()) {
    left -= weights[place] ?? 0;
    if (left < 0) return choice;
  }
  throw new Error('A captain had nothing to choose from');
}

/** One of the choices that come near the best, the better ones more often. */
export function pickNearBest<T>(choices: readonly Scored<T>[], dice: Dice): Scored<T> {
  return draw(choices, weightsOf(choices.map(({ score }) => score)), dice);
}

/** As `pickNearBest`, but the runners-up stay in play however far behind, and together come up as often as the best. */
function pickAmongTop<T>(choices: readonly Scored<T>[], dice: Dice): Scored<T> {
  const scores = choices.map(({ score }) => score);
  const weights = weightsOf(scores, scores.toSorted((a, b) => b - a)[FEWEST_IN_PLAY] ?? Math.min(...scores));
  const runnersUp = sum(weights) - 1;
  return draw(choices, runnersUp > 0 ? weights.map((weight) => Math.min(weight, runnersUp)) : weights, dice);
}

/** What a ship's other work this round leaves to its captain. */
export interface OrderLimits {
  tactics: readonly BattleManoeuvre[];
  power: number;
  barred?: readonly ('drive' | 'screen' | 'beams' | 'missiles')[];
}

/** For a carrier at its racks. */
export function rackLimits({ now }: CampaignShip, leaving: boolean): OrderLimits {
  return { tactics: [leaving ? 'retreat' : 'dodge'], power: now.pd, barred: ['drive', 'screen', 'missiles'] };
}

export interface Split {
  drive: number;
  screen: number;
  beam: number;
  tubes: number;
}

/** The table turns on differences of drive up to about this. */
const REACH = 5;

/** Every drive of a small ship. A large one weighs only its slowest and fastest, and those near its enemy's. */
function drivesWorthWeighing(fastest: number, enemyDrive: number): number[] {
  return Array.from({ length: fastest + 1 }, (_, drive) => drive).filter((drive) =>
    [0, fastest, enemyDrive].some((centre) => Math.abs(drive - centre) <= REACH),
  );
}

/** At each drive, the rest of the power in beams first, the screen first or half each, or in a salvo of some size. */
export function splitsOf({ now }: CampaignShip, { power, barred = [] }: OrderLimits, enemyDrive: number): Split[] {
  const beams = barred.includes('beams') ? 0 : sum(now.beams);
  const screens = barred.includes('screen') ? 0 : now.screen;
  const loaded = barred.includes('missiles') ? 0 : Math.min(now.tubes, now.missiles);
  return drivesWorthWeighing(barred.includes('drive') ? 0 : power, enemyDrive).flatMap((drive) => {
    const spare = power - drive;
    const shares = [spare, 0, Math.ceil(spare / 2)].map((share) => Math.min(beams, Math.max(share, spare - screens)));
    const most = Math.min(loaded, spare);
    const salvos = most > 0 ? new Set([most, Math.ceil(most / 2), 1]) : [];
    return [
      ...[...new Set(shares)].map((beam) => ({ drive, beam, screen: Math.min(screens, spare - beam), tubes: 0 })),
      ...[...salvos].map((tubes) => ({ drive, beam: 0, screen: 0, tubes })),
    ];
  });
}

export interface Plan {
  posture: Posture;
  split: Split;
  /** The damage to expect of its fire. */
  dealt: number;
}

interface AttackFactors {
  stance: Standing['stance'];
  /** Rounds since anything was damaged. */
  quiet: number;
  /** From 0 to 1: how much the enemy's fire matters to this ship. */
  stakes: number;
}

/** `caution` is how many hits on the enemy a captain would give up to be spared one. */
const STANCES: Record<Standing['stance'], { caution: number; favours?: BattleManoeuvre }> = {
  aggressive: { caution: 0.9, favours: 'attack' },
  balanced: { caution: 1.7 },
  cautious: { caution: 4, favours: 'dodge' },
};
const FAVOUR = 1.3;
/** What is left of caution after each quiet round, since three of them end a battle undecided. */
const PATIENCE = [1, 0.6, 0.1];
/** As a share of the most damage that any plan promises. */
const LEAST_DAMAGE_SHARE = 0.35;
/** A much stronger ship takes no chances in the round that would otherwise end the battle. */
const LAST_CHANCE = { quiet: 2, stakes: 0.1, share: 0.9 };
const ESCAPE_WORTH = 6;

export function chooseRetreat(plans: readonly Plan[], danger: Forecast, dice: Dice): Plan {
  const scored = plans.map((plan) => {
    const held = ESCAPE_WORTH * chanceOfBeingHeld(plan.posture, danger);
    return { choice: plan, score: plan.dealt / ESCAPE_WORTH - held - expectedTaken(plan.posture, danger) };
  });
  return pickNearBest(scored, dice).choice;
}

/**
 * Plans with little hope of a hit are left out, however safe, and a ship with no hope at all looks to its own safety.
 * The dice choose among tactics and drives, which are what an enemy has to guess, and keep closer to the best once
 * the quiet rounds are running.
 */
export function chooseAttack(plans: readonly Plan[], danger: Forecast, factors: AttackFactors, dice: Dice): Plan {
  const { caution, favours } = STANCES[factors.stance];
  const most = Math.max(...plans.map(({ dealt }) => dealt));
  const weight = most > 0 ? caution * (PATIENCE[factors.quiet] ?? 0) * factors.stakes : 1;
  const isLastChance = factors.quiet >= LAST_CHANCE.quiet && factors.stakes < LAST_CHANCE.stakes;
  const least = most * (isLastChance ? LAST_CHANCE.share : LEAST_DAMAGE_SHARE);
  const byPosture = new Map<string, Scored<Plan>>();
  for (const plan of plans.filter(({ dealt }) => dealt >= Math.min(most, least))) {
    const { posture, dealt } = plan;
    const score = dealt * (posture.tactic === favours ? FAVOUR : 1) - weight * expectedTaken(posture, danger);
    const key = `${posture.tactic} ${posture.drive}`;
    if (score > (byPosture.get(key)?.score ?? Number.NEGATIVE_INFINITY)) byPosture.set(key, { choice: plan, score });
  }
  const choose = factors.quiet === 0 ? pickAmongTop : pickNearBest;
  return choose([...byPosture.values()], dice).choice;
}
