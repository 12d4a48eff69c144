import { rulesFor } from '../../src/campaign/start.js';
import { DiceStream } from '../../src/fairness/dice-stream.js';
import { runToEnd } from '../../src/rules/core/long-task.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import type { Dice } from '../../src/rules/dice/dice.js';
import { planTurn } from '../../src/rules/warpwar/computer/index.js';
import { newCampaign } from '../../src/rules/warpwar/galaxy.js';
import type { Plans } from '../../src/rules/warpwar/plans.js';
import { SEATS, type Seat } from '../../src/rules/warpwar/seats.js';
import { type Campaign, withEmpire } from '../../src/rules/warpwar/state.js';
import { resolveTurn } from '../../src/rules/warpwar/turn/resolve.js';
import { viewOf } from '../../src/rules/warpwar/view.js';

export type Strategy = (campaign: Campaign, seat: Seat, dice: Dice) => Plans;

export const computer: Strategy = (campaign, seat, dice) => planTurn(viewOf(campaign, seat), dice);

const RULES = rulesFor({ homes: 'spread', battles: 'auto' }, NEW_GAME);

/** Plays a new two-player campaign for `turns` at most, and gives its winner. Odd seeds swap the seats. */
export function play(strategies: [Strategy, Strategy], seed: number, turns: number): Strategy | undefined {
  const secret = String(seed).padStart(64, '0');
  const seated = (seed % 2 ? strategies.toReversed() : strategies).map((strategy, at) => ({
    strategy,
    seat: SEATS[at] as Seat,
  }));
  const players = seated.map(({ seat }) => ({ seat, computer: true }));
  let campaign = newCampaign({ hexes: 400, homes: 'spread', players, rules: RULES }, new DiceStream(secret, 'galaxy'));
  while (!campaign.verdict && campaign.turn <= turns) {
    const { turn } = campaign;
    const streams = (name = ''): Dice => new DiceStream(secret, `${turn}:${name}`);
    for (const { seat, strategy } of seated) {
      campaign = withEmpire(campaign, seat, { plans: strategy(campaign, seat, streams(seat)) });
    }
    ({ campaign } = runToEnd(resolveTurn(campaign, streams)));
  }
  return seated.find(({ seat }) => campaign.verdict?.winners.includes(seat))?.strategy;
}
