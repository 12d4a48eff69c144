import type { Game, Settings } from '../core/game.js';
import { distanceBetween, isAhead, isBehind, isWithin, type Pose } from '../map/open-geometry.js';
import { spotOf } from '../map/spots.js';
import { fighterSetting } from './settings.js';
import type { Fighter } from './state.js';

export const RANGES = ['close', 'normal', 'long'] as const;
export type Range = (typeof RANGES)[number];

/** What the open table says of a shot. */
export interface FighterSighting {
  inches: number;
  /** Undefined beyond long range. */
  range: Range | undefined;
  /** The attacker's guns bear. */
  inArc: boolean;
  /** The attacker is in the target's rear arc. */
  rear: boolean;
}

export function reachOf(range: Range, settings: Settings): number {
  return fighterSetting(settings, `fighters.${range}-range`);
}

export function rangeAt(inches: number, settings: Settings): Range | undefined {
  return RANGES.find((range) => isWithin(inches, reachOf(range, settings)));
}

/** Undefined unless both are on an open table. */
export function fighterSighting(game: Game, attacker: Fighter, target: Fighter): FighterSighting | undefined {
  const [from, to] = [spotOf(game, attacker), spotOf(game, target)];
  return from && to && sightingBetween(from, to, game.settings);
}

export function sightingBetween(from: Pose, to: Pose, settings: Settings): FighterSighting {
  const inches = distanceBetween(from, to);
  return {
    inches,
    range: rangeAt(inches, settings),
    inArc: isAhead(from, to, fighterSetting(settings, 'fighters.gun-arc')),
    rear: isBehind(to, from, fighterSetting(settings, 'fighters.rear-arc')),
  };
}
