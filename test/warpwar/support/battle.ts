import { checkRoundOrders } from '../../../src/rules/warpwar/battle/legal.js';
import { fightRound, openBattle } from '../../../src/rules/warpwar/battle/round.js';
import { battleSchema } from '../../../src/rules/warpwar/battle/state.js';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { DEFAULT_STANDING } from '../../../src/rules/warpwar/plans.js';
import { RULES, ship } from './state.js';

// WarpWar battles fought by hand, a round at a time.

export const HEX = 505;

export const warpship = (owner, number, design, more) => ship(owner, number, HEX, design, more);
export const systemship = (owner, number, design, more) => ship(owner, number, HEX, design, { warp: false, ...more });

/** At a star. The sides arrived in the order of their first ships. */
export function battleOf(ships, more = {}) {
  const arrivals = [...new Set(ships.map(({ owner }) => owner))];
  return openBattle({ hex: HEX, atStar: true, arrivals, alliances: [], ships, ...more });
}

export function order(tag, tactic, drive = 0, more = {}) {
  return { tag, tactic, drive, screen: 0, beams: [], missiles: [], ...more };
}

export const beam = (power, target) => ({ beams: [{ beam: 0, power, target }] });
export const missiles = (target, ...drives) => ({ missiles: drives.map((drive) => ({ drive, target })) });

/** Checks each side's orders, and fights the round. A ship without an order attacks at drive 0. */
export function fight(battle, orders = [], { lose = [], ...options } = {}) {
  const rules = { ...RULES, ...options };
  for (const side of battle.arrivals) {
    const own = orders.filter(({ tag }) => tag.startsWith(`${side}-`));
    checkRoundOrders(battleViewOf(battle, side), rules, own);
  }
  return battleSchema.parse(fightRound(battle, rules, orders, () => ({ ...DEFAULT_STANDING, lose })));
}

/** Rounds in which nobody fires. */
export function wait(battle, rounds, options) {
  return rounds === 0 ? battle : wait(fight(battle, [], options), rounds - 1, options);
}

export const unit = (battle, tag) => [...battle.combatants, ...battle.fighters].find((each) => each.tag === tag);
export const lastRound = (battle) => battle.rounds.at(-1);
export const taken = (battle, tag) => lastRound(battle).hits.find((hit) => hit.tag === tag)?.taken ?? 0;
