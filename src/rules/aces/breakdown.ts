import { impulseMoment, stepsUntil, TICKS } from '../core/clock.js';
import { lose } from '../core/count.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import { FACINGS, turned } from '../core/hex.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { chanceOf, D6_FACES } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import { positionOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import { courseOf } from './course-state.js';
import { type Internal, scoreInternals } from './damage.js';
import { loseWorkingBoxes, orderedSpeed, warpBoxes } from './engines.js';
import { halt, INTERFERENCE, totalSpeed } from './motion.js';
import { withStrainNoted } from './overspeed.js';
import { acesSetting } from './settings.js';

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

/** On a map it takes its new facing, which leaves the steps of its course meaningless. `before` gives a tumble's direction. */
function spunOnMap(game: Game, ship: Starship, before: Starship): Starship {
  const { lockout, course } = ship;
  const position = positionOf(game, ship);
  if (game.map?.game !== 'aces' || !position || !lockout) return ship;
  const direction = before.lockout?.direction ?? turned(position.facing, orderedSpeed(before) < 0 ? 3 : 0);
  return {
    ...ship,
    position: { ...position, facing: lockout.facing },
    lockout: lockout.tumbling ? { ...lockout, direction } : lockout,
    course: course && courseOf({ ...course, steps: [] }),
  };
}

/** Dice order: facing, tumble, the tumble's extra losses, then 2d6 for each internal. */
export function breakDown(game: Game, ship: Starship, dice: Dice): { after: Starship; effects: BreakdownEffects } {
  const facing = FACINGS[dice.roll(6) - 1] ?? 'A';
  const tumbleFace = totalSpeed(ship) > 0 && acesSetting(game.settings, 'aces.tumbling') ? dice.roll(6) : undefined;
  const tumbling = tumbleFace === 1;
  const extra = tumbling ? dice.roll(6) : 0;
  const { now } = game.clock;
  const noted = withStrainNoted(game, ship);
  const stalled = withStats<Starship>(
    {
      ...(tumbling ? sliding(noted) : halt(noted, now, INTERFERENCE.usual)),
      lockout: { since: impulseMoment(now), facing, tumbling },
    },
    { scarred: ship.stats.scarred || ship.transwarp === true },
  );
  const { ship: damaged, internals } = scoreInternals(loseCrewAndWarp(stalled, extra), INTERNALS + extra, dice);
  return { after: spunOnMap(game, worsenRating(damaged), ship), effects: { facing, tumbleFace, extra, internals } };
}

export function rollBreakdown(game: Game, check: BreakdownCheck, dice: Dice): Breakdown {
  const face = dice.roll(6);
  const total = totalOf(face, check.modifier, check.hetBonus);
  const ship = check.hetBonus ? withStats(check.ship, { 'het-bonus': false }) : check.ship;
  const result = total >= ship.stats.breakdown ? breakDown(game, ship, dice) : { after: ship, effects: undefined };
  return { ...check, face, total, ...result };
}

export function overhauled(ship: Starship): Starship {
  if (ship.stats.scarred) return withStats(ship, { scarred: false });
  throw new Refusal(`${ship.name} is not scarred, so it needs no overhaul.`, '/ship repair mends damage.');
}

export const NO_MOVEMENT_IMPULSES = 16;
export const NO_FIRE_IMPULSES = 8;

/** The impulses that a broken-down ship has still to wait. */
export interface Lockout {
  type: 'lockout';
  ship: Starship;
  movement: number;
  fire: number;
  tumbling: boolean;
}

export interface Recovery {
  type: 'recovery';
  ship: Starship;
  may: 'fire' | 'move' | 'both';
  tumbled: boolean;
}

export function lockoutOf({ clock }: Game, ship: Starship): Lockout | undefined {
  if (!ship.lockout || ship.stats.destroyed) return undefined;
  const { since, tumbling } = ship.lockout;
  const left = (impulses: number): number => stepsUntil(clock, since + impulses * TICKS.impulse, 'impulse');
  const movement = left(NO_MOVEMENT_IMPULSES);
  return { type: 'lockout', ship, movement, fire: tumbling ? movement : left(NO_FIRE_IMPULSES), tumbling };
}

export function lockoutsDue(game: Game): Lockout[] {
  return shipsOf(game, 'starship').flatMap((ship) => lockoutOf(game, ship) ?? []);
}

function recovered({ lockout, ...ship }: Starship): Starship {
  return lockout?.tumbling
    ? halt(ship, lockout.since + NO_MOVEMENT_IMPULSES * TICKS.impulse, INTERFERENCE.usual)
    : ship;
}

/** Lifts the lock-outs that end by the moment `to`. A tumbling ship stops then. A wreck's lifts too, unannounced. */
export function advanceLockouts(game: Game, to: number): Played<Recovery> {
  const later = { ...game, clock: { ...game.clock, now: to } };
  const events = lockoutsDue(game).flatMap(({ ship, fire, tumbling }): Recovery[] => {
    const then = lockoutOf(later, ship);
    if (then?.movement === 0) return [{ type: 'recovery', ship, may: fire > 0 ? 'both' : 'move', tumbled: tumbling }];
    return fire > 0 && then?.fire === 0 ? [{ type: 'recovery', ship, may: 'fire', tumbled: false }] : [];
  });
  const freed = shipsOf(game, 'starship').filter(
    ({ lockout }) => lockout && lockout.since + NO_MOVEMENT_IMPULSES * TICKS.impulse <= impulseMoment(to),
  );
  return { game: withShips(game, ...freed.map(recovered)), events };
}
