import { ticksIntoTurn } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import { sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import type { FireRules, Prohibition } from '../weapons/fire-rules.js';
import { weaponsOf } from '../weapons/readiness.js';
import { dropOrdersOf, fireStandingOrders } from '../weapons/standing-orders.js';
import type { Volley } from '../weapons/volley.js';
import { lockoutOf } from './breakdown.js';
import { type ChartDamage, damageOnChart } from './damage.js';
import { underInterference } from './motion.js';
import { acesArming, acesDischarged, reinforced, reinforcementLeft } from './power.js';
import { MINIMUM_SHIELD } from './state.js';

const IMPULSES_APART = 8;
/** The true range to which a ship under interference can fire. */
export const INTERFERENCE_RANGE = 5;

export interface AcesDamage extends ChartDamage {
  /** The points that reinforcement stopped. */
  reinforcement: number;
}

export type AcesFireEvent = { type: 'aces-volley' } & Volley<Starship, AcesDamage>;

function boxesStop(_: Game, ship: Starship, shield: number): number {
  const boxes = ship.stats.shields[shield - 1]?.left ?? 0;
  return ship.transwarp ? Math.min(boxes, MINIMUM_SHIELD - (ship.shieldsUsed?.[shield - 1] ?? 0)) : boxes;
}

function lockedOut(game: Game, ship: Starship): Prohibition | undefined {
  const lockout = lockoutOf(game, ship);
  if (!lockout || lockout.fire === 0) return undefined;
  return {
    reason: `${ship.name} ${lockout.tumbling ? 'is tumbling' : 'has broken down'}, and cannot fire.`,
    fix: `It may again in ${lockout.fire === 1 ? '1 impulse' : `${lockout.fire} impulses`}.`,
  };
}

function speedSealed({ sealed }: Game, { id, name }: Starship): Prohibition | undefined {
  if (!sealed.some(({ ship }) => ship === id)) return undefined;
  return {
    reason: `${name} cannot fire while its speed order is sealed.`,
    fix: 'Press Ready, and fire once the orders are revealed.',
  };
}

export const ACES_FIRE_RULES: FireRules<Starship, AcesDamage> = {
  arming: acesArming,
  impulsesApart: IMPULSES_APART,
  prohibition: (game, ship) => lockedOut(game, ship) ?? speedSealed(game, ship),
  conditions(game, ship, _, range) {
    if (!underInterference(ship, game.clock)) return { effectiveRange: range, penalty: 0 };
    const prohibition =
      range > INTERFERENCE_RANGE
        ? {
            reason: `Transwarp interference stops ${ship.name} firing past range ${INTERFERENCE_RANGE}.`,
            fix: `The range is ${range}: get closer.`,
          }
        : undefined;
    return { effectiveRange: 2 * range, penalty: 0, prohibition };
  },
  discharged: acesDischarged,
  shields: {
    known: boxesStop,
    actual: (game, ship, shield) => boxesStop(game, ship, shield) + reinforcementLeft(game, ship, shield),
  },
  damage(game, target, shield, hits, dice) {
    const points = sum(hits);
    const { ship, absorbed } = shield ? reinforced(game, target, shield, points) : { ship: target, absorbed: 0 };
    return { ...damageOnChart(ship, points - absorbed, shield, dice), reinforcement: absorbed };
  },
};

export function hasReadyWeapon(game: Game, ship: Starship): boolean {
  return !lockedOut(game, ship) && weaponsOf(ACES_FIRE_RULES, game, ship).some(({ unready }) => !unready);
}

/** Standing orders fire after an impulse's moves. The step from impulse 32 to the next turn has none. */
export const ACES_FIRE: Timekeeper = {
  advance(start, to, dice) {
    if (start.map?.game !== 'aces' || ticksIntoTurn(to) === 0) return { game: start, events: [] };
    const moved: Game = { ...start, clock: { now: to, step: 'impulse' } };
    const { game, volleys } = fireStandingOrders(ACES_FIRE_RULES, moved, dice);
    return {
      game: game === moved ? start : { ...game, clock: start.clock },
      events: volleys.map((volley) => ({ type: 'aces-volley', ...volley })),
    };
  },
  shipGone: dropOrdersOf,
};
