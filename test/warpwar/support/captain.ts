import { captainOrders } from '../../../src/rules/warpwar/battle/captain/index.js';
import { engagedIn } from '../../../src/rules/warpwar/battle/draft.js';
import { checkRoundOrders } from '../../../src/rules/warpwar/battle/legal.js';
import { fightRound } from '../../../src/rules/warpwar/battle/round.js';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { DEFAULT_STANDING } from '../../../src/rules/warpwar/plans.js';
import { seeded } from '../../support/dice.js';
import { RULES } from './state.js';

// Battles for captains to fight.

/**
 * Fights to the end, checking every order. Captains fight for each side that has no function in `players`, under that
 * side's changes in `standing`.
 */
export function fightOut(opening, seed, { rules = RULES, players = {}, standing = {} } = {}) {
  const dice = seeded(seed);
  const standingOf = ({ owner }) => ({ ...DEFAULT_STANDING, ...standing[owner] });
  let battle = opening;
  while (!battle.ended) {
    const orders = engagedIn(battle).flatMap((side) => {
      const view = battleViewOf(battle, side);
      const chosen = players[side]?.(view, dice) ?? captainOrders(view, rules, standingOf, dice);
      checkRoundOrders(view, rules, chosen);
      return chosen;
    });
    battle = fightRound(battle, rules, orders, standingOf);
  }
  return battle;
}

/** A side's orders for the round ahead, as its captains give them on each of several seeds. */
export function choices(battle, { side = 'red', standing = {}, rules = RULES, times = 100 } = {}) {
  const view = battleViewOf(battle, side);
  const standingOf = () => ({ ...DEFAULT_STANDING, ...standing });
  return Array.from({ length: times }, (_, seed) => captainOrders(view, rules, standingOf, seeded(seed)));
}

export function share(items, isCounted) {
  return items.filter(isCounted).length / items.length;
}
