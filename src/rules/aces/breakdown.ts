import { chanceOf, D6_FACES } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import type { Game } from '../game.js';
import { setting } from '../settings.js';
import { lose, loseEvenly } from '../ships/count.js';
import { FACINGS, type Starship, withStats } from '../ships/ship.js';
import { type Internal, scoreInternals } from './damage.js';
import { warpBoxes } from './engines.js';

export const CAUSES = ['het', 'tractor', 'overspeed', 'other'] as const;
export type Cause = (typeof CAUSES)[number];

export const HET_BONUS = -2;
const INTERNALS = 2;
const CREW_ALWAYS_LEFT = 2;

export interface BreakdownCheck {
  ship: Starship;
  cause: Cause;
  modifier: number;
  hetBonus: boolean;
  chance: number;
}

export interface BreakdownEffects {
  facing: (typeof FACINGS)[number];
  /** Absent when the ship was at rest, or the table plays without tumbling. */
  tumbleFace: number | undefined;
  /** Extra crew lost and extra internals; above 0 only for a tumble. */
  extra: number;
  internals: Internal[];
}

export interface Breakdown extends BreakdownCheck {
  face: number;
  total: number;
  after: Starship;
  effects: BreakdownEffects | undefined;
}

function totalOf(face: number, modifier: number, hetBonus: boolean): number {
  return face + modifier + (hetBonus ? HET_BONUS : 0);
}

export function breakdownCheck(ship: Starship, cause: Cause, modifier: number): BreakdownCheck {
  const hetBonus = cause === 'het' && ship.stats['het-bonus'];
  const chance = chanceOf(D6_FACES, (face) => totalOf(face, modifier, hetBonus) >= ship.stats.breakdown);
  return { ship, cause, modifier, hetBonus, chance };
}

function loseCrewAndWarp(ship: Starship, extraCrew: number): Starship {
  const { 'crew-units': crew, parties, warp } = ship.stats;
  const crewLost = Math.min(Math.floor(crew.left / 3) + extraCrew, Math.max(0, crew.left - CREW_ALWAYS_LEFT));
  return withStats(ship, {
    'crew-units': lose(crew, crewLost),
    parties: lose(parties, Math.floor(parties.left / 4)),
    warp: loseEvenly(warp, Math.floor(warpBoxes(ship) / 5)),
  });
}

function worsenRating(ship: Starship): Starship {
  if (ship.stats.breakdown === 1) return ship;
  return withStats({ ...ship, ratingLost: (ship.ratingLost ?? 0) + 1 }, { breakdown: ship.stats.breakdown - 1 });
}

/** Dice order: facing, tumble, the tumble's extra losses, then 2d6 for each internal. */
export function breakDown(game: Game, ship: Starship, dice: Dice): { after: Starship; effects: BreakdownEffects } {
  const facing = FACINGS[dice.roll(6) - 1] ?? 'A';
  const tumbleFace = ship.stats.speed !== 0 && setting(game.settings, 'aces.tumbling') ? dice.roll(6) : undefined;
  const tumbling = tumbleFace === 1;
  const extra = tumbling ? dice.roll(6) : 0;
  const stalled = withStats<Starship>(
    { ...ship, transwarp: tumbling ? ship.transwarp : undefined, lockout: { since: game.clock.now, facing, tumbling } },
    { speed: tumbling ? ship.stats.speed : 0, scarred: ship.stats.scarred || ship.transwarp === true },
  );
  const { ship: damaged, internals } = scoreInternals(loseCrewAndWarp(stalled, extra), INTERNALS + extra, dice);
  return { after: worsenRating(damaged), effects: { facing, tumbleFace, extra, internals } };
}

export function rollBreakdown(game: Game, check: BreakdownCheck, dice: Dice): Breakdown {
  const face = dice.roll(6);
  const total = totalOf(face, check.modifier, check.hetBonus);
  const ship = check.hetBonus ? withStats(check.ship, { 'het-bonus': false }) : check.ship;
  const result = total >= ship.stats.breakdown ? breakDown(game, ship, dice) : { after: ship, effects: undefined };
  return { ...check, face, total, ...result };
}
