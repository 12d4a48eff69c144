import { ticksIntoTurn } from '../core/clock.js';
import { lose } from '../core/count.js';
import type { Game } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { d6AtLeast } from '../dice/chance.js';
import { type Dice, rollMany } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { type Internal, scoreInternals } from './damage.js';
import { atTranswarp, type Engine, enginesOf, orderedSpeed } from './engines.js';
import { type Drive, limitsOf } from './gears.js';

export type Strain = 'safe' | 'unsafe' | 'emergency';

/** A cloak makes each speed one step worse. Standard speeds are always safe. */
export function strainAt({ standard, safe, emergency }: Drive, cloaked: boolean, speed: number): Strain {
  if (speed <= standard) return 'safe';
  if (speed > (cloaked ? safe : emergency)) return 'emergency';
  return cloaked || speed > safe ? 'unsafe' : 'safe';
}

/** For a ship about to stop: part of a turn at an unsafe speed costs the same engine rolls as a whole one. */
export function withStrainNoted({ clock, settings }: Game, ship: Starship): Starship {
  if (ticksIntoTurn(clock.now) === 0 || !atTranswarp(ship)) return ship;
  const strain = strainAt(limitsOf(ship, settings), ship.stats.cloaked, orderedSpeed(ship));
  return strain === 'safe' ? ship : { ...ship, strained: true };
}

export interface EngineRisk {
  engines: Engine[];
  /** A 6 is inside every rating, so the rating alone decides. */
  failsOn: number;
  each: number;
  any: number;
}

export interface EngineRolls {
  faces: number[];
  failures: { engine: Engine; internal: Internal | undefined }[];
  after: Starship;
}

export function engineRisk(ship: Starship): EngineRisk {
  const engines = enginesOf(ship).filter(({ left }) => left > 0);
  const failsOn = ship.stats.breakdown;
  const each = d6AtLeast(failsOn);
  return { engines, failsOn, each, any: 1 - (1 - each) ** engines.length };
}

/** Dice order: a d6 for each engine from the left, then 2d6 on the chart for each that failed. */
export function rollEngines(ship: Starship, risk: EngineRisk, dice: Dice): EngineRolls {
  const faces = rollMany(dice, risk.engines.length, 6);
  const failures: EngineRolls['failures'] = [];
  let after = ship;
  for (const engine of risk.engines.filter((_, index) => (faces[index] ?? 0) >= risk.failsOn)) {
    if (after.stats.destroyed) break;
    const warp = after.stats.warp.map((boxes, index) => (index === engine.index ? lose(boxes, 1) : boxes));
    const { ship: hit, internals } = scoreInternals(withStats(after, { warp }), 1, dice);
    const { excess, destroyed } = hit.stats;
    after = withStats(hit, { excess: lose(excess, 1), destroyed: destroyed || excess.left === 0 });
    failures.push({ engine, internal: internals[0] });
  }
  return { faces, failures, after };
}
