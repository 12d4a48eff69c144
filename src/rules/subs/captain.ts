import { type Game, shipsOf } from '../core/game.js';
import { sum } from '../dice/dice.js';
import { angleOffNose, distanceBetween } from '../map/open-geometry.js';
import { areEnemies } from '../map/sides.js';
import { spotOf } from '../map/spots.js';
import type { Aim } from '../weapons/aim.js';
import { weaponsOf } from '../weapons/readiness.js';
import { isTooNearEdge } from './edge.js';
import { legalShots, SUB_FIRE_RULES, shotOdds } from './fire.js';
import { firepowerOf, type Place, placeInWater } from './firepower.js';
import { type LegalMove, legalMoves } from './legal-moves.js';
import { hasPassed } from './order.js';
import type { Sub } from './state.js';
import { endOfMove, straightOn } from './table-move.js';

/** What the captain weighs, in points of hull. */
const WEIGHTS = {
  /** Added to a sub's hull, since its guns go with it. */
  sinking: 2,
  /** A point taken this turn, against one dealt. Under 1, so that two captains come to grips. */
  fireThisTurn: 0.7,
  /** The order of moving is rolled again, so next turn's fire is less sure. */
  fireNextTurn: 0.45,
  shotNextTurn: 0.4,
  /** For each inch beyond `CLOSE` from the nearest enemy. */
  distance: 0.04,
  /** For facing right away from it. */
  facing: 0.1,
  /** For each inch of thrust, which keeps more moves open. */
  thrust: 0.01,
  /** For being stopped by the edge. */
  edge: 0.3,
  /** A manoeuvre has to gain this much over a plain move, besides covering its risk. */
  manoeuvre: 0.15,
};

const CLOSE = 10;
const MOST_ENEMIES = 3;
/** Only so many moves get the costly look at next turn's shot. */
const SHORTLIST = 80;

/** The damage that a sub can expect at the end of a move, on average. */
export interface Danger {
  thisTurn: number;
  nextTurn: number;
}

export interface RatedMove extends LegalMove {
  score: number;
  /** It ends with an enemy in arc and range. */
  bears: boolean;
  danger: Danger;
}

function worthOfHit(damage: number, { stats: { hull } }: Sub): number {
  return Math.min(damage, hull.left) * (1 + WEIGHTS.sinking / Math.max(1, hull.left));
}

/** The nearest first. */
export function enemiesOf(game: Game, sub: Sub): Sub[] {
  const from = spotOf(game, sub);
  return shipsOf(game, 'sub')
    .flatMap((enemy) => {
      const to = !enemy.stats.destroyed && areEnemies(sub, enemy) && spotOf(game, enemy);
      return from && to ? { enemy, inches: distanceBetween(from, to) } : [];
    })
    .sort((one, other) => one.inches - other.inches)
    .map(({ enemy }) => enemy);
}

/** The shot that does most towards sinking an enemy. */
export function bestShot(game: Game, sub: Sub): Aim<Sub> | undefined {
  return legalShots(game, sub)
    .slice(0, 2 * MOST_ENEMIES)
    .map((aim) => ({ aim, worth: worthOfHit(shotOdds(aim)?.mean ?? 1, aim.target) }))
    .sort((one, other) => other.worth - one.worth)[0]?.aim;
}

/** One that has still to move fires after it. One that has moved fires from where it is, if it has not fired yet. */
function dangerFrom(game: Game, enemy: Sub): (to: Place) => Danger {
  const [guns, from] = [firepowerOf(game, enemy), placeInWater(game, enemy)];
  const afterMove = guns.afterMove(from, enemy.stats.thrust);
  const inControl = enemy.test !== 'minor';
  if (!enemy.moved && !hasPassed(game, enemy) && inControl) return (to) => ({ thisTurn: afterMove(to), nextTurn: 0 });
  const loaded = enemy.moved && inControl && weaponsOf(SUB_FIRE_RULES, game, enemy).some(({ unready }) => !unready);
  return (to) => ({ thisTurn: loaded ? guns.now(from, to) : 0, nextTurn: afterMove(to) });
}

/** Rates the places that a sub might end at: by this turn's fire and the enemy's next, and then by its own next shot. */
function judgeFor(game: Game, sub: Sub) {
  const guns = firepowerOf(game, sub);
  const enemies = enemiesOf(game, sub)
    .slice(0, MOST_ENEMIES)
    .map((enemy) => ({ enemy, at: placeInWater(game, enemy), danger: dangerFrom(game, enemy) }));
  const dangers = new Map<number, Danger>();

  function dangerAt(place: Place): Danger {
    // To a tenth of an inch, on a table of up to 240.
    const key = (Math.round(place.x * 10) * 4096 + Math.round(place.y * 10)) * 16 + place.depth;
    const known = dangers.get(key);
    if (known) return known;
    const each = enemies.map(({ danger }) => danger(place));
    const total = { thisTurn: sum(each.map((one) => one.thisTurn)), nextTurn: sum(each.map((one) => one.nextTurn)) };
    dangers.set(key, total);
    return total;
  }

  return {
    now(place: Place): { shot: number; standing: number; danger: Danger } {
      const danger = dangerAt(place);
      let [shot, remoteness] = [0, enemies.length > 0 ? Number.POSITIVE_INFINITY : 0];
      for (const { enemy, at } of enemies) {
        shot = Math.max(shot, worthOfHit(guns.now(place, at), enemy));
        const beyond = Math.max(0, distanceBetween(place, at) + Math.abs(place.depth - at.depth) - CLOSE);
        const away = Math.abs(angleOffNose(place, at) ?? 0) / 180;
        remoteness = Math.min(remoteness, WEIGHTS.distance * beyond + WEIGHTS.facing * away);
      }
      const taken = WEIGHTS.fireThisTurn * danger.thisTurn + WEIGHTS.fireNextTurn * danger.nextTurn;
      return { shot, standing: -worthOfHit(taken, sub) - remoteness, danger };
    },
    nextShot(place: Place, thrust: number): number {
      const afterMove = guns.afterMove(place, thrust);
      return WEIGHTS.shotNextTurn * Math.max(0, ...enemies.map(({ enemy, at }) => worthOfHit(afterMove(at), enemy)));
    },
  };
}

function bestFirst(one: RatedMove, other: RatedMove): number {
  return other.score - one.score;
}

/**
 * A spread of the sub's legal moves, the best first. A manoeuvre is rated over all three results of its test.
 * Moves that lose it over the edge are left out, unless it has no others.
 */
export function ratedMoves(game: Game, sub: Sub): RatedMove[] {
  const spread = legalMoves(game, sub);
  const onTable = spread.filter(({ end }) => end.edge !== 'lost');
  const moves = onTable.length > 0 ? onTable : spread;
  if (moves.length === 0) return [];
  const judge = judgeFor(game, sub);
  const wrecked = -(sub.stats.hull.left + WEIGHTS.sinking);
  const failures = new Map<number, number>();
  const runningOn = (thrust: number): number => {
    const known = failures.get(thrust);
    if (known !== undefined) return known;
    const { spot, edge } = endOfMove(game, sub, straightOn(sub, thrust));
    const { standing } = judge.now({ ...spot, depth: sub.stats.depth });
    const score = standing + (edge === 'lost' || isTooNearEdge(game, sub, spot, thrust) ? wrecked : 0);
    failures.set(thrust, score);
    return score;
  };
  const placeAfter = ({ end: { spot }, order }: LegalMove): Place => ({
    x: spot.x,
    y: spot.y,
    heading: spot.heading,
    depth: order.depth,
  });
  const rated = moves.map((move): RatedMove => {
    const { order, odds, end } = move;
    const { shot, standing, danger } = judge.now(placeAfter(move));
    const score =
      odds.pass * (shot + standing + (isTooNearEdge(game, sub, end.spot, order.thrust) ? wrecked : 0)) +
      odds.minor * runningOn(order.thrust) +
      odds.major * (wrecked + runningOn(order.thrust)) +
      (end.edge ? -WEIGHTS.edge : WEIGHTS.thrust * order.thrust) -
      (order.manoeuvre ? WEIGHTS.manoeuvre : 0);
    return { order, odds, end, score, bears: shot > 0 && odds.pass > 0 && end.edge !== 'lost', danger };
  });
  rated.sort(bestFirst);
  const shortlist = rated.slice(0, SHORTLIST).map((move) => ({
    ...move,
    score: move.score + move.odds.pass * judge.nextShot(placeAfter(move), move.order.thrust),
  }));
  return [...shortlist.sort(bestFirst), ...rated.slice(SHORTLIST)];
}
