import type { Game } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import type { Starship } from '../starships/starship.js';
import type { FireRules, Prohibition, ShotConditions } from '../weapons/fire-rules.js';
import { dropOrdersOf, fireStandingOrders } from '../weapons/standing-orders.js';
import type { Volley } from '../weapons/volley.js';
import { knownShield, shieldPoints, xonArming } from './allocation.js';
import { captorOf } from './boarding.js';
import { targeting, WARP_RANGE } from './chase.js';
import { REJOIN, speedsOf } from './chase-state.js';
import { sensorsOut, takeHit, type XonHit } from './damage.js';
import { shotsAfterEvading } from './maneuvers.js';

export interface XonDamage {
  hits: XonHit[];
}

export type XonFireEvent = { type: 'xon-volley' } & Volley<Starship, XonDamage>;

function warpedOut({ name, flight }: Starship): Prohibition | undefined {
  return flight?.warpedOut ? { reason: `${name} has warped out of the fight.`, fix: REJOIN } : undefined;
}

function prohibition(game: Game, ship: Starship): Prohibition | undefined {
  if (ship.aux)
    return { reason: `${ship.name} is on batteries, which run no weapons.`, fix: 'Restore main power with /xon aux.' };
  if (sensorsOut(game, ship))
    return { reason: `${ship.name} cannot fire after the hit on its sensors.`, fix: 'Wait for a later phase.' };
  if ((shotsAfterEvading(game, ship) ?? 1) <= 0)
    return { reason: `${ship.name} has fired all that it may after evading.`, fix: 'Wait for the next phase.' };
  return warpedOut(ship);
}

function conditions(game: Game, ship: Starship, target: Starship, range: number): ShotConditions {
  const usual = { effectiveRange: range, penalty: 0, prohibition: warpedOut(target) };
  if (usual.prohibition || speedsOf(game, ship, target) === 'sublight') return usual;
  const shot = targeting(game, ship, target, range);
  switch (shot.shot) {
    case 'strafing':
      return usual;
    case 'at-warp':
      return { ...usual, penalty: -(shot.firing + shot.target) };
    case 'other-speed': {
      const reason = `${ship.name} and ${target.name} are not at the same warp speed.`;
      return { ...usual, prohibition: { reason, fix: 'Only a strafer can fire across speeds.' } };
    }
    case 'too-far': {
      const reason = `Fire at warp reaches ${WARP_RANGE} hexes.`;
      return { ...usual, prohibition: { reason, fix: `The range is ${range}: get closer.` } };
    }
  }
}

export const XON_FIRE_RULES: FireRules<Starship, XonDamage> = {
  arming: xonArming,
  prohibition,
  mostShots: shotsAfterEvading,
  conditions,
  shields: {
    actual: shieldPoints,
    known: knownShield,
  },
  damage(game, target, side, points, dice) {
    if (side === undefined) throw new Error('a shot at a starship strikes no side');
    const hits: XonHit[] = [];
    let after = target;
    for (const each of points) {
      if (after.stats.destroyed) break;
      const hit = takeHit(game, after, side, each, dice);
      hits.push(hit);
      after = hit.after;
    }
    return { after, hits };
  },
};

/** Standing orders fire as a phase ends, and wait while boarders hold either ship. */
export const XON_FIRE: Timekeeper = {
  advance(start, to, dice) {
    if (start.map?.game !== 'xon') return { game: start, events: [] };
    const held = (ship: Starship): boolean => captorOf(start, ship) !== undefined;
    const { game, volleys } = fireStandingOrders(XON_FIRE_RULES, start, dice, held);
    const { map } = game;
    // The report of these shots is drawn once the clock has moved.
    const shown =
      volleys.length > 0 && map?.shots ? { ...game, map: { ...map, shots: { ...map.shots, at: to } } } : game;
    return { game: shown, events: volleys.map((volley) => ({ type: 'xon-volley', ...volley })) };
  },
  shipGone: dropOrdersOf,
};
