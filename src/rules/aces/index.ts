import type { GameRules, ShipRules } from '../core/game-rules.js';
import { type Inferred, withStats } from '../core/ship.js';
import { STARSHIP_CLASSES, STARSHIP_DEFAULTS, type Starship } from '../starships/starship.js';
import { advanceLockouts, type Lockout, lockoutsDue, type Recovery } from './breakdown.js';
import { damageOnChart } from './damage.js';
import { type Check, checksDue, type EndOfTurnEvent, endTurn } from './end-of-turn.js';
import { withBoxesRegained } from './engines.js';
import { ACES_FIRE, ACES_FIRE_RULES, type AcesFireEvent } from './fire.js';
import { ACES_FLIGHT, type FlightEvent } from './flight.js';
import { ACES_IMPORT_CHECKS } from './import-checks.js';
import { advanceImpulses, type ImpulseCall, type Milestone } from './impulses.js';
import { linksDue, type OpenLink, releaseLinksOf } from './links.js';
import { cruising } from './motion.js';
import type { AcesMoveEvent } from './moves.js';
import { forgetOrder, type Revealed, revealOrders, type SealedOrders, sealedDue } from './orders.js';
import { ACES_POWER } from './power.js';
import { ACES_REFEREE } from './referee.js';
import { showPresentSpeeds, withoutOrders } from './secrecy.js';
import { ACES_SETTINGS, isSealed } from './settings.js';
import { ACES_SHIP_STATE, ACES_TABLE_STATE } from './state.js';
import { ACES_STATS } from './stats.js';
import { acesStops, type Stop } from './stops.js';

export type AcesDue = SealedOrders | Lockout | OpenLink | Check;
export type AcesEvent = Revealed | ImpulseCall | Milestone | Recovery | FlightEvent | EndOfTurnEvent;

declare module '../core/game.js' {
  interface Game extends Inferred<typeof ACES_TABLE_STATE> {}
  interface ShipKinds {
    starship: Starship;
  }
  interface DueItems {
    aces: AcesDue;
  }
  interface TurnEvents {
    aces: AcesEvent;
    acesFire: AcesFireEvent;
    acesMoves: AcesMoveEvent;
    acesStops: Stop;
  }
}

/** A wreck's lock-out never lifts, so a ship that comes back must come back without it. */
function withoutWreckLockout(ship: Starship, before: Starship): Starship {
  return before.stats.destroyed ? { ...ship, lockout: undefined } : ship;
}

function sameWeapons(one: Starship, other: Starship): boolean {
  return JSON.stringify(one.stats.weapons) === JSON.stringify(other.stats.weapons);
}

const ships: ShipRules<Starship> = {
  kind: 'starship',
  stats: ACES_STATS,
  state: ACES_SHIP_STATE,
  classes: STARSHIP_CLASSES,
  classDefaults: STARSHIP_DEFAULTS,
  atRest: { speed: 0, cloaked: false, scarred: false, 'het-bonus': true },
  savedState: ['ratingLost'],
  secretState: ['course', 'energy', 'given', 'standingOrder'],
  edited(edited, before, values) {
    const ship = withBoxesRegained(before, {
      ...withoutWreckLockout(edited, before),
      ...(edited.stats.warp.length !== before.stats.warp.length && { shutDown: undefined }),
      // These go by the place of each mount.
      ...(!sameWeapons(edited, before) && { firedAt: undefined, energy: undefined }),
      ...('breakdown' in values && { ratingLost: undefined }),
    });
    return 'speed' in values ? { ...cruising(ship, ship.stats.speed), impulsePoint: undefined } : ship;
  },
  // A transwarp scar needs an overhaul, and a used HET bonus stays used.
  repaired({ ratingLost = 0, shieldsUsed: _, energy, ...rest }, before) {
    const ship = energy?.orders ? { ...rest, energy: { orders: energy.orders } } : rest;
    const rated = withStats(withoutWreckLockout(ship, before), { breakdown: ship.stats.breakdown + ratingLost });
    return withBoxesRegained(before, rated);
  },
  loaded: (ship) => cruising(ship, ship.stats.speed),
  // A ship that has never used its power has no reinforcement, and goes on storing nothing of it.
  damage: (ship, points, shield, dice, game) =>
    ship.energy
      ? ACES_FIRE_RULES.damage(game, ship, shield, [points], dice)
      : damageOnChart(ship, points, shield, dice),
};

export const aces: GameRules = {
  name: 'aces',
  settings: ACES_SETTINGS,
  ships,
  state: { schema: ACES_TABLE_STATE, initial: { links: [], sealed: [], revealedOn: 0 } },
  // An impulse is called before the lock-outs that end with it lift.
  duringTurn: [
    { due: sealedDue, advance: revealOrders, shipGone: forgetOrder, afterChange: showPresentSpeeds },
    ACES_POWER,
    { advance: advanceImpulses },
    ACES_FLIGHT,
    { due: lockoutsDue, advance: advanceLockouts },
    { due: linksDue, shipGone: releaseLinksOf },
    ACES_FIRE,
  ],
  // The rolls to come would tell of a sealed order.
  endOfTurn: [{ due: (game) => (isSealed(game) ? [] : checksDue(game)), advance: endTurn }],
  stops: acesStops,
  referee: ACES_REFEREE,
  importChecks: ACES_IMPORT_CHECKS,
  sealedOrders: {
    waiting: ({ sealed }) => sealed.length > 0,
    reveal: revealOrders,
    revealedBetween: (earlier, later) => earlier.revealedOn < later.revealedOn,
    withOwn: (seen, { sealed }, own) => ({
      ...seen,
      sealed: sealed.filter(({ ship }) => own.some(({ id }) => id === ship)),
    }),
  },
  withoutSecrets: withoutOrders,
};
