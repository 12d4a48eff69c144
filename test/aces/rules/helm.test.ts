import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreInternals } from '../../../src/rules/aces/damage.js';
import { driveOf, emergencySpeed } from '../../../src/rules/aces/gears.js';
import { cruising } from '../../../src/rules/aces/motion.js';
import {
  applySpeedOrder,
  checkOrder,
  costedSpeedOf,
  IllegalSpeed,
  speedsOpenTo,
} from '../../../src/rules/aces/orders.js';
import { fastestRoute } from '../../../src/rules/aces/planner.js';
import { whole } from '../../../src/rules/core/count.js';
import { withStats } from '../../../src/rules/core/ship.js';
import { advanceClock } from '../../../src/rules/core/turn.js';
import { seeded } from '../../support/dice.js';
import { kestrelWith, referenceCost } from '../support.js';

const table = await (await kestrelWith('speed=0')).game();
const [cruiser] = table.ships;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const orderOf = (speed, impulse = false) => ({ speed, impulse, doubled: false, start: false });

const COSTS = [
  [1, 3],
  [1, 2],
  [2, 3],
  [1, 1],
  [3, 2],
];
const hulls = (most) =>
  fc
    .tuple(fc.integer({ min: 2, max: most }), fc.constantFrom(...COSTS), fc.boolean())
    .map(([boxes, [over, under], x]) => ({ boxes, over, under, x }));

function shipOf({ boxes, over, under, x }, speed) {
  const ship = withStats(cruiser, { warp: [whole(boxes)], 'move-cost': { over, under }, 'x-tech': x });
  return cruising(ship, Math.max(speed, 0 - driveOf(ship, {}).standard));
}

test.each([
  [90, 272],
  [120, 333],
  [180, 447],
  [27, 125],
  [216, 512],
])('a safe speed of %i gives an emergency speed of %i', (safe, emergency) => {
  expect(emergencySpeed(safe)).toBe(emergency);
});

test('a speed is accepted exactly when it is in the reachable set, at the cost that the rules give', () => {
  const property = fc.property(hulls(45), fc.integer({ min: -30, max: 200 }), (hull, speed) => {
    const ship = shipOf(hull, speed);
    const from = ship.stats.speed;
    const legal = range(-30, 340).filter((to) => referenceCost(hull, from, to) !== undefined);
    expect(speedsOpenTo(ship, {}, false)).toEqual(legal);
    const accepted = range(-30, 340).filter((to) => {
      try {
        checkOrder(table, ship, orderOf(to), false);
        return true;
      } catch (error) {
        if (error instanceof IllegalSpeed && error.nearest.every((each) => legal.includes(each))) return false;
        throw error;
      }
    });
    expect(accepted).toEqual(legal);
    expect(legal.map((to) => costedSpeedOf(applySpeedOrder(ship, orderOf(to), {}), {}).cost.points)).toEqual(
      legal.map((to) => referenceCost(hull, from, to)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test("a turn's impulse moves add up to the speed", () => {
  const property = fc.property(fc.integer({ min: -30, max: 180 }), fc.boolean(), (speed, impulse) => {
    let game = { ...table, ships: [applySpeedOrder(cruising(cruiser, speed), orderOf(speed, impulse), {})] };
    let hexes = 0;
    for (const _ of range(1, 32)) {
      const played = advanceClock(game, 'impulse', seeded(1));
      game = played.game;
      hexes += played.events.find(({ type }) => type === 'impulse-call').movers[0]?.hexes ?? 0;
    }
    expect(hexes).toBe(Math.abs(speed) + Number(impulse));
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('damage never takes a count below zero, however long a ship is driven too hard', () => {
  const counts = (value) =>
    typeof value === 'object' ? [...('left' in value ? [value] : []), ...Object.values(value).flatMap(counts)] : [];
  const property = fc.property(hulls(20), fc.nat(), fc.nat(70), (hull, seed, points) => {
    const dice = seeded(seed);
    let game = { ...table, ships: [scoreInternals(withStats(shipOf(hull, 0), { scarred: true }), points, dice).ship] };
    for (const _ of range(1, 12)) {
      const ships = game.ships.map((ship) =>
        applySpeedOrder(cruising(ship, 900), { ...orderOf(900), doubled: true }, {}),
      );
      game = advanceClock({ ...game, ships }, 'turn', dice).game;
      const [{ stats }] = game.ships;
      expect(counts(stats).filter(({ left, full }) => !(left >= 0 && left <= full))).toEqual([]);
      expect(stats.breakdown).toBeGreaterThanOrEqual(1);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

describe('the planner', () => {
  /** The least points that reach every speed after each number of turns, with no pruning. */
  function bruteForce(hull, from, target, kept) {
    const top = Math.min(30, Math.floor((hull.boxes * hull.under) / hull.over));
    const emergency = Math.floor((Math.cbrt(hull.boxes * (hull.x ? 9 : 6)) + 2) ** 3 + 1e-9);
    let costs = new Map([[from, 0]]);
    for (const turns of range(1, 150)) {
      const next = new Map();
      let points = Infinity;
      for (const [last, spent] of costs) {
        for (let to = Math.max(-30, last - 40); to <= last + 40; to++) {
          const total = spent + (referenceCost(hull, last, to) ?? Infinity);
          const carried = to > top ? Math.round(Math.min(to, emergency) * (turns === 1 ? kept : 1)) : to;
          if (total < (next.get(carried) ?? Infinity)) next.set(carried, total);
          if (to === target) points = Math.min(points, total);
        }
      }
      if (points < Infinity) return { turns, points };
      costs = next;
    }
    return undefined;
  }

  test('takes the fewest turns and then the least energy, as brute force does', () => {
    const speeds = fc.integer({ min: -12, max: 130 });
    const property = fc.property(hulls(13), speeds, speeds, fc.constantFrom(1, 1, 0.5), (hull, speed, target, kept) => {
      const ship = shipOf(hull, speed);
      const from = ship.stats.speed;
      const stages = fastestRoute(driveOf(ship, {}), { from, slowest: Math.abs(from), kept, cloaked: false }, target);
      const found = stages && { turns: stages.length, points: stages.reduce((sum, { points }) => sum + points, 0) };
      expect(found).toEqual(bruteForce(hull, from, target, kept));
      expect(stages?.at(-1).speed ?? target).toBe(target);
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
  });

  test('gives routes whose every step is legal at the cost shown', () => {
    const speeds = fc.integer({ min: 0, max: 60 });
    const property = fc.property(hulls(45), speeds, speeds, (hull, from, target) => {
      fc.pre(hull.boxes > 2);
      const start = { from, slowest: from, kept: 1, cloaked: false };
      const stages = fastestRoute(driveOf(shipOf(hull, from), {}), start, target);
      expect(stages.map(({ points }) => points)).toEqual(
        stages.map(({ speed }, index) => referenceCost(hull, stages[index - 1]?.speed ?? from, speed)),
      );
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
});
