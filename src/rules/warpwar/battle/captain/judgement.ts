import type { Dice } from '../../../dice/dice.js';
import type { Standing } from '../../standing.js';
import type { BattleManoeuvre } from '../table.js';
import type { Forecast, Posture } from './forecast.js';
import { mix, mixWidely, type Scored } from './mix.js';
import type { Split } from './power.js';
import { chanceOfBeingHeld, expectedTaken } from './prospects.js';

export interface Plan {
  posture: Posture;
  split: Split;
  /** The damage to expect of its fire. */
  dealt: number;
}

interface Mood {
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
const LEAST_HOPE = 0.35;
const ESCAPE_WORTH = 6;

export function chooseFlight(plans: readonly Plan[], danger: Forecast, dice: Dice): Plan {
  const scored = plans.map((plan) => {
    const held = ESCAPE_WORTH * chanceOfBeingHeld(plan.posture, danger);
    return { choice: plan, score: plan.dealt / ESCAPE_WORTH - held - expectedTaken(plan.posture, danger) };
  });
  return mix(scored, dice).choice;
}

/**
 * Plans with little hope of a hit are left out, however safe, and a ship with no hope at all looks to its own safety.
 * The dice choose among tactics and drives, which are what an enemy has to guess, and keep closer to the best once
 * the quiet rounds are running.
 */
export function chooseAttack(plans: readonly Plan[], danger: Forecast, mood: Mood, dice: Dice): Plan {
  const { caution, favours } = STANCES[mood.stance];
  const most = Math.max(...plans.map(({ dealt }) => dealt));
  const weight = most > 0 ? caution * (PATIENCE[mood.quiet] ?? 0) * mood.stakes : 1;
  const byPosture = new Map<string, Scored<Plan>>();
  for (const plan of plans.filter(({ dealt }) => dealt >= Math.min(most, LEAST_HOPE * most))) {
    const { posture, dealt } = plan;
    const score = dealt * (posture.tactic === favours ? FAVOUR : 1) - weight * expectedTaken(posture, danger);
    const key = `${posture.tactic} ${posture.drive}`;
    if (score > (byPosture.get(key)?.score ?? Number.NEGATIVE_INFINITY)) byPosture.set(key, { choice: plan, score });
  }
  const choose = mood.quiet === 0 ? mixWidely : mix;
  return choose([...byPosture.values()], dice).choice;
}
