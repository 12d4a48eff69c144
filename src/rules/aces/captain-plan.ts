import type { Game } from '../core/game.js';
import { withShips } from '../core/game.js';
import { hexAhead, hexDistance } from '../core/hex.js';
import { d6AtLeast } from '../dice/chance.js';
import { sum } from '../dice/dice.js';
import type { PlacedShip } from '../map/sides.js';
import type { BattleMap } from '../map/state.js';
import { NO_POINTS } from '../starships/power-orders.js';
import { type Fire, forecastFire, forecastTracks, type Gun, gunsOf, type Track } from './captain-forecast.js';
import { atSpeed, coursesToWeigh, enemyGuesses, type Role, speedsToWeigh } from './captain-options.js';
import type { Course } from './course-state.js';
import { checksDue } from './end-of-turn.js';
import { ACES_FIRE_RULES } from './fire.js';
import { ordersGiven } from './given-orders.js';
import { totalSpeed } from './motion.js';
import { withCourse } from './moves.js';
import { acesArming, energyIsSet, energySplitOf } from './power.js';
import { armingTurns, balanceOf, TRANSWARP_REINFORCEMENT } from './power-split.js';
import { CHASE } from './referee.js';
import { isHet } from './steps.js';

/** Orders for the rest of a turn. One that is absent is not the captain's to give. */
export interface Plan {
  speed: number | undefined;
  course: Course | undefined;
  within: number | undefined;
  /** From 1. */
  shields: number[] | undefined;
  /** The energy that its speed leaves for arming, and then for reinforcement. */
  energy: { weapons: number; spare: number };
  /** The damage that it expects to do. */
  dealt: number;
  /** The chance that its speed costs it an engine box or a breakdown at the turn's end. */
  risk: number;
  leaves: boolean;
  value: number;
}

/** Everything is valued in points of internal damage. */
const WORTH = {
  shieldBox: 0.5,
  /** A point of energy put into weapons. */
  arming: 0.8,
  /** The share of its best shot that a weapon gives up by firing, if it arms in one turn or in several. */
  quickWeapon: 0.1,
  slowWeapon: 0.45,
  /** A point of speed in a fight, since a slow ship takes turns to get going again. */
  speed: 0.6,
  het: 6,
  engineFailure: 5,
  breakdown: 40,
  defeat: 100,
  leaving: 1000,
};

/** What damage done and taken count for, and each hex of range. A fighter leans to attack, so that it never stalls. */
const LEANINGS: Record<Role, { dealt: number; taken: number; hex: number }> = {
  fight: { dealt: 1.3, taken: 1, hex: -0.25 },
  hunt: { dealt: 1, taken: 0.3, hex: -0.4 },
  flee: { dealt: 0.4, taken: 1, hex: 0.3 },
};

/** Any nearer, and the enemy fires first, or the ships meet in one hex, where torpedoes cannot fire. */
const FIRING_RANGES = [3, 5, 8, 15];
/** The enemy is taken to fire at each of these as often. */
const ENEMY_RANGES = [3, 8];
/** Nearer than this, a fighter gains nothing by closing. */
const FIGHTING_RANGE = 6;
const FIGHTING_SPEED = 17;

function harmTo(stops: readonly number[], damage: readonly number[], reinforcement = NO_POINTS): number {
  return sum(
    damage.map((points, shield) => {
      const left = Math.max(0, points - (reinforcement[shield] ?? 0));
      const stopped = Math.min(left, stops[shield] ?? 0);
      return left - stopped + WORTH.shieldBox * stopped;
    }),
  );
}

function shieldStops(game: Game, ship: PlacedShip): number[] {
  return NO_POINTS.map((_, index) => ACES_FIRE_RULES.shields?.known(game, ship, index + 1) ?? 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function costOfFiring({ fired }: Fire): number {
  return sum(
    fired.map(({ weapon, best }) => best * (armingTurns(weapon.chart) > 1 ? WORTH.slowWeapon : WORTH.quickWeapon)),
  );
}

/** The rolls that this ship's speed brings at the turn's end. */
function strainOf(game: Game, ship: PlacedShip): { risk: number; cost: number } {
  let [safe, cost] = [1, 0];
  for (const due of checksDue({ ...game, links: [], ships: [ship] })) {
    if (due.type === 'breakdown-due') {
      safe *= 1 - d6AtLeast(due.rating);
      cost += due.chance * WORTH.breakdown;
    } else if (due.type === 'engines-due') {
      const { engines, each, any } = due.risk;
      safe *= 1 - any;
      cost += engines.length * each * WORTH.engineFailure;
      if (ship.stats.excess.left < engines.length) cost += each ** (ship.stats.excess.left + 1) * WORTH.defeat;
    }
  }
  return { risk: 1 - safe, cost };
}

interface Outlook {
  guess: Guess;
  own: Track;
  theirs: Track;
}

interface Guess {
  ship: PlacedShip;
  guns: Gun[];
  stops: number[];
}

/** A chase is judged half a turn further on, where a difference in speed or heading has had time to tell. */
function rangeThatCounts(role: Role, ship: PlacedShip, { guess, own, theirs }: Outlook): number {
  const range = hexDistance(own.end.hex, theirs.end.hex);
  if (role === 'fight') return Math.max(FIGHTING_RANGE, range);
  const [one, other] = [
    hexAhead(own.end.hex, own.end.facing, Math.round(totalSpeed(ship) / 2)),
    hexAhead(theirs.end.hex, theirs.end.facing, Math.round(totalSpeed(guess.ship) / 2)),
  ];
  return (range + hexDistance(one, other)) / 2 + (range >= CHASE.escapeRange ? CHASE.escapeRange : 0);
}

/** The shields that will be hit hardest: one, or two in transwarp mode, where each takes only so much. */
function shieldsToReinforce(ship: PlacedShip, incoming: readonly number[][], facing: number): number[] {
  const totals = NO_POINTS.map((_, shield) => sum(incoming.map((damage) => damage[shield] ?? 0)));
  const hit = [0, 1, 2, 3, 4, 5].filter((shield) => totals[shield]).sort((a, b) => (totals[b] ?? 0) - (totals[a] ?? 0));
  return (hit.length > 0 ? hit : [facing]).slice(0, ship.transwarp ? 2 : 1).map((shield) => shield + 1);
}

/** The best orders at one speed, for each course. */
function plansAt(
  start: Game,
  map: BattleMap,
  ship: PlacedShip,
  { enemy, guesses, role }: { enemy: PlacedShip; guesses: Guess[]; role: Role },
): Omit<Plan, 'speed'>[] {
  const game = withShips(start, ship);
  const given = ordersGiven(game, ship);
  const guns = gunsOf(game, ship, enemy, acesArming(game, ship));
  const split = energySplitOf(game, ship);
  const reinforces = !given.includes('shields') && !energyIsSet(game, ship);
  const spare = Math.min(
    ship.transwarp ? TRANSWARP_REINFORCEMENT : Infinity,
    Math.max(0, balanceOf(split) + sum(split.reinforcement)),
  );
  const ranges = given.includes('fire') || guns.length === 0 ? [undefined] : FIRING_RANGES;
  const [stops, strain, leaning] = [shieldStops(game, ship), strainOf(game, ship), LEANINGS[role]];
  const courses = coursesToWeigh(game, ship, enemy, role);

  return (courses.length > 0 ? courses : [undefined]).flatMap((course) => {
    const steered = course ? { ...withCourse(game, ship, course), position: ship.position } : ship;
    const outlooks = guesses.map((guess): Outlook => {
      const [own, theirs] = forecastTracks(game, map, steered, guess.ship);
      return { guess, own, theirs };
    });
    const incoming = outlooks.flatMap(({ guess, theirs }) =>
      ENEMY_RANGES.map((within) => forecastFire(guess.guns, theirs, within).damage),
    );
    const facing = outlooks[0]?.theirs.glimpses.at(-1)?.shield ?? 0;
    const shields = reinforces ? shieldsToReinforce(ship, incoming, facing) : undefined;
    const reinforcement = shields
      ? NO_POINTS.map((_, index) => (shields.includes(index + 1) ? spare / shields.length : 0))
      : split.reinforcement;
    const leaves = outlooks.some(({ own }) => own.leaves);
    const flying =
      WORTH.arming * split.weapons +
      (role === 'fight' ? WORTH.speed * Math.min(totalSpeed(ship), FIGHTING_SPEED) : 0) +
      leaning.hex * mean(outlooks.map((outlook) => rangeThatCounts(role, ship, outlook))) -
      leaning.taken * mean(incoming.map((damage) => harmTo(stops, damage, reinforcement))) -
      strain.cost -
      (course?.steps.some(isHet) ? WORTH.het : 0) -
      (leaves ? WORTH.leaving : 0);
    return ranges.map((within) => {
      const fires = outlooks.map(({ guess, own }) => {
        const fire = forecastFire(guns, own, within ?? ship.standingOrder?.within ?? -1);
        return {
          dealt: sum(fire.damage),
          worth: harmTo(guess.stops, fire.damage) - costOfFiring(fire) * WORTH.shieldBox,
        };
      });
      // Among equals the middle range comes first, as the enemy may not fly as guessed.
      const value = flying + leaning.dealt * mean(fires.map(({ worth }) => worth)) - Math.abs((within ?? 5) - 5) / 100;
      const dealt = mean(fires.map((fire) => fire.dealt));
      return {
        course,
        within,
        shields,
        energy: { weapons: split.weapons, spare },
        dealt,
        risk: strain.risk,
        leaves,
        value,
      };
    });
  });
}

/** The orders that do best over the rest of the turn, on average across the ways that the enemy might fly. */
export function bestPlan(game: Game, map: BattleMap, ship: PlacedShip, enemy: PlacedShip, role: Role): Plan {
  const guesses = enemyGuesses(game, ship, enemy).map((guess) => ({
    ship: guess,
    guns: gunsOf(game, guess, ship),
    stops: shieldStops(game, guess),
  }));
  const speeds = speedsToWeigh(game, ship, enemy, role);
  const plans = (speeds.length > 0 ? speeds : [undefined]).flatMap((speed) =>
    plansAt(game, map, speed === undefined ? ship : atSpeed(game, ship, speed), { enemy, guesses, role }).map(
      (plan) => ({ speed, ...plan }),
    ),
  );
  return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
}
