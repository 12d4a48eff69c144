import { lose } from '../core/count.js';
import { withStats } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import type { FireRules } from '../weapons/fire-rules.js';
import { fullyArmed } from '../weapons/readiness.js';
import type { Sub } from './state.js';

export function loseHull(sub: Sub, points: number): Sub {
  const hull = lose(sub.stats.hull, points);
  return withStats(sub, { hull, destroyed: hull.left === 0 });
}

/** A sub has no power to share, so its weapons are always armed. */
export const SUB_FIRE_RULES: FireRules<Sub, unknown> = {
  arming: fullyArmed,
  prohibition: (_, { name, test }) =>
    test === 'minor'
      ? {
          reason: `${name} is fighting for control, and cannot fire this turn.`,
          fix: 'Start a new turn with /turn next.',
        }
      : undefined,
  conditions: (_game, _sub, _target, range) => ({ effectiveRange: range, penalty: 0 }),
  damage: (_game, target, _shield, hits) => ({ after: loseHull(target, sum(hits)) }),
};
