import type { Game } from '../core/game.js';
import { groupBy } from '../core/group-by.js';
import { Refusal, tried } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { angleOffNose, nearestOnTable, normalHeading, type Pose, pointAlong } from '../map/open-geometry.js';
import type { Chart } from '../weapons/chart.js';
import { type Weapon, weaponsOf } from '../weapons/readiness.js';
import { bears } from '../weapons/shot.js';
import { volleyOdds } from '../weapons/volley-odds.js';
import { SUB_FIRE_RULES } from './fire.js';
import { isThrustInReach, levelChanges } from './move.js';
import { halfBoostThrusts, INCHES_PER_LEVEL, turnDegrees } from './piloting.js';
import { subSetting } from './settings.js';
import { rangeThroughWater } from './sighting.js';
import type { Sub } from './state.js';
import { placeOf } from './table-move.js';

// Quick estimates of the damage that a sub does on average, for a captain who compares a thousand moves.

export interface Place extends Pose {
  depth: number;
}

export interface Firepower {
  /** From where it is. */
  now(from: Place, to: Place): number;
  /** From the best end of a move that needs no test, when its last was at `thrust`. */
  afterMove(from: Place, thrust: number): (to: Place) => number;
}

const MEANS_BY_CHART = new WeakMap<Chart, number[]>();

/** By range. A sub's weapon is always fully armed, so the chart alone decides it. */
function meansOf(weapon: Weapon): number[] {
  const known = MEANS_BY_CHART.get(weapon.chart);
  if (known) return known;
  const means: number[] = [];
  for (const { from, to } of weapon.chart.brackets) {
    const odds = tried(() => volleyOdds([weapon], { effectiveRange: from, penalty: 0 }, 0));
    for (let range = from; range <= to; range++) means[range] = odds instanceof Refusal ? 1 : odds.mean;
  }
  MEANS_BY_CHART.set(weapon.chart, means);
  return means;
}

export function placeInWater(game: Game, sub: Sub): Place {
  const { x, y, heading } = placeOf(game, sub).spot;
  return { x, y, heading, depth: sub.stats.depth };
}

/** Whether it bears after a turn of up to `slack` degrees. */
function couldBear(weapon: Weapon, angle: number | undefined, slack: number): boolean {
  if (angle === undefined) return true;
  const nearer = Math.sign(angle) * Math.max(0, Math.abs(angle) - slack);
  if (bears(weapon, normalHeading(nearer))) return true;
  return slack > 0 && bears(weapon, normalHeading(angle + Math.sign(angle) * slack));
}

export function firepowerOf(game: Game, sub: Sub): Firepower {
  const { table } = placeOf(game, sub);
  const levelRange = subSetting(game.settings, 'subs.level-range');
  const working = weaponsOf(SUB_FIRE_RULES, game, sub).filter((weapon) => weapon.working);
  const batteries = [...groupBy(working, ({ chart, arcs }) => `${chart.name} ${arcs}`).values()].map((alike) => {
    const weapon = alike[0] as Weapon;
    return { weapon, count: alike.length, means: meansOf(weapon) };
  });
  const limit = turnDegrees(sub);

  function damage(from: Pose, to: Place, levels: number, slack: number, toBeat = 0): number {
    const range = rangeThroughWater(from, to, levels * levelRange);
    let most = 0;
    for (const { count, means } of batteries) most += count * (means[range] ?? 0);
    if (most <= toBeat) return toBeat;
    const angle = angleOffNose(from, to);
    let total = 0;
    for (const { weapon, count, means } of batteries)
      if (couldBear(weapon, angle, slack)) total += count * (means[range] ?? 0);
    return Math.max(total, toBeat);
  }

  const { from: least, to: half } = halfBoostThrusts(sub);
  const thrusts = [0, INCHES_PER_LEVEL, least, 8, half, 12, 16, sub.stats['top-speed']];
  const movesAfter = (last: Sub): { inches: number; levels: number }[] =>
    [...new Set(thrusts)]
      .filter((thrust) => thrust <= sub.stats['top-speed'] && isThrustInReach(last, thrust))
      .map((thrust) => ({ inches: thrust / 2, levels: levelChanges(sub, { thrust, manoeuvre: undefined }).most }));
  const movesByThrust = new Map<number, ReturnType<typeof movesAfter>>();

  return {
    now: (from, to) => damage(from, to, from.depth - to.depth, 0),
    afterMove(from, thrust) {
      const moves = movesByThrust.get(thrust) ?? movesAfter(withStats(sub, { thrust }));
      movesByThrust.set(thrust, moves);
      const ends: { pose: Pose; levels: number }[] = [];
      for (const { inches, levels } of moves) {
        const midpoint = pointAlong(from, from.heading, inches);
        for (const degrees of [-limit, 0, limit]) {
          const heading = from.heading + degrees;
          const { x, y } = nearestOnTable(table, pointAlong(midpoint, heading, inches));
          ends.push({ pose: { x, y, heading }, levels });
        }
      }
      return (to) => {
        let best = 0;
        for (const { pose, levels } of ends)
          best = damage(pose, to, Math.max(0, Math.abs(from.depth - to.depth) - levels), limit, best);
        return best;
      };
    },
  };
}
