import { firstInternalOdds, hitShield, type Internal, type ShieldHit, scoreInternals } from '../aces/damage.js';
import type { Dice } from '../dice/dice.js';
import { loseBlocks } from '../fighters/hits.js';
import type { Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { loseSuperstructure } from '../xon/hull.js';
import { lose } from './count.js';
import { type Ship, type Starship, withStats } from './ship.js';

export interface ChartDamage {
  track: 'chart';
  after: Starship;
  shield: ShieldHit | undefined;
  internals: Internal[];
  odds: ReturnType<typeof firstInternalOdds>;
}

export type Damage = ChartDamage | { track: 'blocks' | 'hull' | 'superstructure'; after: Ship };

function onChart(ship: Starship, points: number, shield: number | undefined, dice: Dice): ChartDamage {
  const shielded = shield === undefined ? undefined : hitShield(ship, shield, points);
  const { ship: after, internals } = scoreInternals(
    shielded?.ship ?? ship,
    points - (shielded?.hit.absorbed ?? 0),
    dice,
  );
  return { track: 'chart', after, shield: shielded?.hit, internals, odds: firstInternalOdds(ship) };
}

/** Records damage in the way that the ship's game keeps it. */
export function damageShip(game: Game, ship: Ship, points: number, shield: number | undefined, dice: Dice): Damage {
  if (ship.kind === 'starship' && game.ruleSet !== 'xon') return onChart(ship, points, shield, dice);
  if (shield !== undefined) {
    const reason =
      ship.kind === 'starship'
        ? 'On an xon table damage goes straight to superstructure.'
        : `${ship.name} is a ${ship.kind}, and has no shields.`;
    throw new Refusal(reason, 'Leave shield out, and give only the points that get through.');
  }
  if (ship.kind === 'fighter') return { track: 'blocks', after: loseBlocks(ship, points) };
  if (ship.kind === 'sub') {
    const hull = lose(ship.stats.hull, points);
    return { track: 'hull', after: withStats(ship, { hull, destroyed: hull.left === 0 }) };
  }
  return { track: 'superstructure', after: loseSuperstructure(ship, points) };
}
