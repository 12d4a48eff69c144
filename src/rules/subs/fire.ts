import { lose } from '../core/count.js';
import { type Game, shipsOf } from '../core/game.js';
import { Refusal, tried } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import { areEnemies } from '../map/sides.js';
import { spotOf } from '../map/spots.js';
import { type Aim, aimAt } from '../weapons/aim.js';
import type { FireRules, Prohibition } from '../weapons/fire-rules.js';
import { fullyArmed } from '../weapons/readiness.js';
import { type VolleyOdds, volleyOdds } from '../weapons/volley-odds.js';
import { hasPassed } from './order.js';
import { nextTurnFix } from './piloting.js';
import { subSetting } from './settings.js';
import { subSighting } from './sighting.js';
import type { Sub } from './state.js';

export function loseHull(sub: Sub, points: number): Sub {
  const hull = lose(sub.stats.hull, points);
  return withStats(sub, { hull, destroyed: hull.left === 0 });
}

function prohibition(game: Game, sub: Sub): Prohibition | undefined {
  if (sub.test === 'minor')
    return {
      reason: `${sub.name} is fighting for control, and cannot fire this turn.`,
      fix: nextTurnFix(sub),
    };
  if (sub.moved || !spotOf(game, sub)) return undefined;
  return {
    reason: `${sub.name} fires only once its move is done.`,
    fix: hasPassed(game, sub)
      ? 'It gave up its move with Ready, so wait for the next turn.'
      : 'Move it with /sub move.',
  };
}

/** A sub has no power to share, so its weapons are always armed. */
export const SUB_FIRE_RULES: FireRules<Sub, unknown> = {
  arming: fullyArmed,
  sighting: subSighting,
  foreArc: ({ settings }) => subSetting(settings, 'subs.arc'),
  prohibition,
  conditions: (_game, _sub, _target, range) => ({ effectiveRange: range, penalty: 0 }),
  damage: (_game, target, _shield, hits) => ({ after: loseHull(target, sum(hits)) }),
};

/** Every volley that a sub on the open table may fire at an enemy now, the nearest first. `fireTogether` fires one. */
export function legalShots(game: Game, ship: Sub): Aim<Sub>[] {
  if (ship.stats.destroyed) return [];
  return shipsOf(game, 'sub')
    .filter((target) => !target.stats.destroyed && areEnemies(ship, target))
    .flatMap((target) => {
      const sighting = subSighting(game, ship, target);
      return (sighting && aimAt(SUB_FIRE_RULES, game, { ship, target }, sighting)) ?? [];
    })
    .sort((one, other) => one.range - other.range);
}

/** Undefined for a chart with too many outcomes to work out. */
export function shotOdds({ weapons, conditions }: Aim<Sub>): VolleyOdds | undefined {
  const odds = tried(() => volleyOdds(weapons, conditions, 0));
  return odds instanceof Refusal ? undefined : odds;
}
