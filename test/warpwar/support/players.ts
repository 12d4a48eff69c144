import { Refusal } from '../../../src/rules/core/refusal.js';
import { distance, hexesOf } from '../../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { cancelOrder } from '../../../src/rules/warpwar/orders/cancel.js';
import { orderCarry } from '../../../src/rules/warpwar/orders/carry.js';
import { orderMove } from '../../../src/rules/warpwar/orders/course.js';
import {
  orderAlly,
  orderBreak,
  orderGiveShip,
  orderGiveTech,
  orderGiveWorld,
} from '../../../src/rules/warpwar/orders/diplomacy.js';
import { orderBuild, orderRepair, orderResearch, orderScrap } from '../../../src/rules/warpwar/orders/spending.js';
import { orderStanding } from '../../../src/rules/warpwar/orders/standing.js';
import { DIPLOMACIES, STANCES } from '../../../src/rules/warpwar/plans.js';
import { ratings } from './state.js';

// A player who gives orders at random, of every kind.

function attemptsFor(view, dice) {
  const pick = (list) => list[dice.roll(Math.max(1, list.length)) - 1];
  const upTo = (most) => dice.roll(most + 1) - 1;
  const { ships, worlds } = projectOrders(view);
  const numberOf = (fits = () => true) => pick(ships.filter(fits))?.number ?? 1;
  const world = pick(worlds)?.hex ?? 101;
  const star = () => pick(view.chart.stars).hex;
  const to = pick(view.allies.length > 0 && upTo(2) ? view.allies : view.rivals);
  const build = (warp) => {
    const beams = `B${dice.roll(3)} ${view.rules.extraBeams ? 'B1' : ''}`;
    const fighters = view.rules.fighters === 'off' ? '' : `L${upTo(1)} F${upTo(2)}`;
    const parts = `PD${dice.roll(5)} ${beams} S${upTo(1)} T${upTo(1)} M${upTo(4)} SR${warp ? upTo(2) : 0} ${fighters}`;
    return orderBuild(view, { design: ratings(parts), warp, world });
  };
  const move = () =>
    orderMove(view, {
      ships: [...new Set([numberOf(({ warp }) => warp), numberOf(({ warp }) => warp)])],
      to: [upTo(1) ? star() : pick(hexesOf(view.grid).filter((hex) => distance(hex, world) < 6))],
      stars: pick(['stop', 'go-on']),
      course: pick([undefined, 'add', 'replace']),
    });
  const carry = () => {
    const cargo = [numberOf(({ warp }) => !warp)];
    const cargoSteps = pick([{ load: cargo }, { unload: cargo }, { load: cargo, unload: cargo }]);
    return orderCarry(view, { ship: numberOf(({ now }) => now.racks > 0), ...cargoSteps, at: star() });
  };
  const changes = {
    stance: pick(STANCES),
    diplomacy: pick([...DIPLOMACIES, 'ally']),
    retreat: pick([0, 30, 60, 100]),
    haltAllies: !upTo(3),
  };
  return pick([
    () => build(true),
    () => build(true),
    () => build(false),
    move,
    move,
    carry,
    carry,
    () => orderRepair(view, { ship: numberOf(({ built, now }) => JSON.stringify(built) !== JSON.stringify(now)) }),
    () => (upTo(1) ? orderResearch(view, { world, bp: dice.roll(9) }) : orderScrap(view, { ship: numberOf() })),
    () => cancelOrder(view, pick(view.plans.orders)?.id),
    () => orderStanding(view, { ships: pick([undefined, [numberOf()]]), changes }),
    () => (upTo(5) ? orderAlly(view, { to }) : orderBreak(view, { to })),
    () => orderGiveShip(view, { to, ship: numberOf() }),
    () => (upTo(2) ? orderGiveTech(view, { to, level: dice.roll(2) }) : orderGiveWorld(view, { to, world })),
  ]);
}

/** The player's plans after `tries` orders, of which some are refused. */
export function randomPlans(view, dice, tries) {
  let { plans } = view;
  for (let tried = 0; tried < tries; tried++) {
    try {
      plans = attemptsFor({ ...view, plans }, dice)().plans;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return plans;
}
