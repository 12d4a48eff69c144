import type { Game } from '../core/game.js';
import type { Dice } from '../dice/dice.js';
import type { Sighting } from '../map/positions.js';
import type { ArmedShip } from './mounts.js';

/** Why a rule forbids a shot. It is not an `Objection` yet, since the clock meets these far too often to build errors. */
export interface Prohibition {
  reason: string;
  fix: string;
}

/** How a chart is read for one shot. */
export interface ShotConditions {
  /** The range to look up. */
  effectiveRange: number;
  /** Added to each weapon's die, on which low is good. */
  penalty: number;
  prohibition?: Prohibition;
}

/** What differs between the games that fire weapons from charts. */
export interface FireRules<S extends ArmedShip, Damage> {
  /** By mount: the energy that it is armed with, or undefined if it is empty. */
  arming(game: Game, ship: S): (number | undefined)[];
  /** The least time between a weapon's shots in one turn and the next. */
  impulsesApart?: number;
  /** For a game that is not played on hexes. */
  sighting?(game: Game, ship: S, target: S): Sighting | undefined;
  /** Degrees either side of the bow that FA covers, in place of the usual 60. */
  foreArc?(game: Game): number;
  /** What stops the ship from firing at anything. */
  prohibition(game: Game, ship: S): Prohibition | undefined;
  /** How many more weapons it may fire at this moment, where there is a limit. */
  mostShots?(game: Game, ship: S): number | undefined;
  conditions(game: Game, ship: S, target: S, range: number): ShotConditions;
  discharged?(game: Game, ship: S, mounts: number[]): S;
  /** The points that a shield would stop: in truth, and as far as the firer can know. */
  shields?: Record<'actual' | 'known', (game: Game, ship: S, shield: number) => number>;
  /** `hits` holds the damage of each weapon that did any. */
  damage(game: Game, target: S, shield: number | undefined, hits: number[], dice: Dice): Damage & { after: S };
}
