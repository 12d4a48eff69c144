import { captainOrders } from '../../src/rules/warpwar/battle/captain/index.js';
import { checkRoundOrders } from '../../src/rules/warpwar/battle/legal.js';
import { fightRound, openBattle } from '../../src/rules/warpwar/battle/round.js';
import { engagedIn } from '../../src/rules/warpwar/battle/sides.js';
import { battleViewOf } from '../../src/rules/warpwar/battle/view.js';
import { DEFAULT_STANDING } from '../../src/rules/warpwar/standing.js';
import { seeded } from './dice.js';
import { RULES } from './warpwar.js';

// Battles for captains to fight.

export const HEX = 505;

/** Sides arrive in the order of their first ships. */
export function meeting(ships, more = {}) {
  return openBattle({ hex: HEX, atStar: true, arrivals: [], alliances: [], ships, ...more });
}

/** An order that does nothing but what `more` says. */
export function order(tag, tactic, drive, more = {}) {
  return { tag, tactic, drive, screen: 0, beams: [], missiles: [], ...more };
}

export function play(battle, orders, rules = RULES) {
  return fightRound(battle, rules, orders, () => DEFAULT_STANDING);
}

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

export function beamAt(target, power) {
  return { beams: [{ beam: 0, power, target }] };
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
