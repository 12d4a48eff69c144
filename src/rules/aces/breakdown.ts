import { chanceOf, D6_FACES } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import type { Game } from '../game.js';
import { Objection } from '../refusal.js';
import { setting } from '../settings.js';
import { lose } from '../ships/count.js';
import { type Starship, withStats } from '../ships/ship.js';
import { type Internal, scoreInternals } from './damage.js';
import { loseWorkingBoxes, warpBoxes } from './engines.js';
import { halt, INTERFERENCE, totalSpeed } from './motion.js';
import { withStrainNoted } from './overspeed.js';
import { FACINGS } from './state.js';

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

export function checkCause({ name, transwarp }: Starship, cause: Cause): void {
  if (cause !== 'het' || !transwarp) return;
  throw new Objection(
    `${name} is in transwarp mode, where it cannot make a high energy turn.`,
    'Choose another cause, or wait for a standard turn.',
  );
}

function loseCrewAndWarp(ship: Starship, extraCrew: number): Starship {
  const { 'crew-units': crew, parties } = ship.stats;
  const crewLost = Math.min(Math.floor(crew.left / 3) + extraCrew, Math.max(0, crew.left - CREW_ALWAYS_LEFT));
  return withStats(loseWorkingBoxes(ship, Math.floor(warpBoxes(ship) / 5)), {
    'crew-units': lose(crew, crewLost),
    parties: lose(parties, Math.floor(parties.left / 4)),
  });
}

function worsenRating(ship: Starship): Starship {
  if (ship.stats.breakdown === 1) return ship;
  return withStats({ ...ship, ratingLost: (ship.ratingLost ?? 0) + 1 }, { breakdown: ship.stats.breakdown - 1 });
}

/** A tumbling ship makes none of its plotted changes of speed. */
function sliding(ship: Starship): Starship {
  return ship.order?.plot ? { ...ship, order: { ...ship.order, plot: undefined } } : ship;
}

/** Dice order: facing, tumble, the tumble's extra losses, then 2d6 for each internal. */
export function breakDown(game: Game, ship: Starship, dice: Dice): { after: Starship; effects: BreakdownEffects } {
  const facing = FACINGS[dice.roll(6) - 1] ?? 'A';
  const tumbleFace = totalSpeed(ship) > 0 && setting(game.settings, 'aces.tumbling') ? dice.roll(6) : undefined;
  const tumbling = tumbleFace === 1;
  const extra = tumbling ? dice.roll(6) : 0;
  const { now } = game.clock;
  const noted = withStrainNoted(game, ship);
  const stalled = withStats<Starship>(
    {
      ...(tumbling ? sliding(noted) : halt(noted, now, INTERFERENCE.usual)),
      lockout: { since: now, facing, tumbling },
    },
    { scarred: ship.stats.scarred || ship.transwarp === true },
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
