import { isComputer } from '../core/computer.js';
import type { Game } from '../core/game.js';
import { bearingOf, turned } from '../core/hex.js';
import { Refusal, tried } from '../core/refusal.js';
import { sum } from '../dice/dice.js';
import { areEnemies, type PlacedShip, shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { mountsOf } from '../weapons/mounts.js';
import { breakdownCheck } from './breakdown.js';
import type { Course } from './course-state.js';
import { driveOf } from './gears.js';
import { ordersGiven } from './given-orders.js';
import { lastSpeed } from './motion.js';
import { applySpeedOrder, checkOrder, speedsOpenTo, takesOrders } from './orders.js';
import { CHASE, isChase, strengthOfShip } from './referee.js';
import type { SpeedOrder } from './state.js';

// The few speeds and courses that a captain weighs, for its own ship and for its enemy.

/** `hunt` is to stay within range of a ship that flees. */
export type Role = 'fight' | 'hunt' | 'flee';

/** A side with less than this share of its enemies' strength has no hope. */
const HOPELESS_SHARE = 1 / 3;
const STANDARD_SPEEDS = [8, 12, 17, 22, 30];
/** From the enemy's last speed. */
const CHASE_MARGINS = [-10, 0, 5, 10, 15, 20, 25, 30];

export function isUnarmed(game: Game, ship: Starship): boolean {
  return !mountsOf(game, ship).some(({ working }) => working);
}

export function roleOf(game: Game, ship: PlacedShip): Role {
  if (isChase(game)) return ship.side === CHASE.quarry ? 'flee' : 'hunt';
  if (isUnarmed(game, ship)) return 'flee';
  if (game.map?.size) return 'fight';
  const strength = (enemies: boolean): number =>
    sum(shipsInPlay(game).flatMap((each) => (areEnemies(ship, each) === enemies ? strengthOfShip(each) : [])));
  return strength(false) < HOPELESS_SHARE * strength(true) ? 'flee' : 'fight';
}

function plainOrder(speed: number): SpeedOrder {
  return { speed, impulse: false, doubled: false, start: false };
}

export function atSpeed({ settings }: Game, ship: PlacedShip, speed: number): PlacedShip {
  return { ...applySpeedOrder(ship, plainOrder(speed), settings), position: ship.position };
}

/** Of the forward speeds that a ship can make, the nearest to each that is wanted. */
function nearestOpen({ settings }: Game, ship: PlacedShip, wanted: readonly number[]): number[] {
  const open = speedsOpenTo(ship, settings, false);
  const forward = open.some((speed) => speed >= 0) ? open.filter((speed) => speed >= 0) : open;
  const nearestTo = (speed: number): number =>
    forward.reduce((best, each) => (Math.abs(each - speed) < Math.abs(best - speed) ? each : best));
  return forward.length > 0 ? [...new Set(wanted.map(nearestTo))] : [];
}

function flatOut({ settings }: Game, ship: PlacedShip): number {
  const { points, emergency } = driveOf(ship, settings);
  return Math.min(emergency, Math.abs(lastSpeed(ship)) + points);
}

/** None if its speed is already ordered, or cannot be. Transwarp is for maps with no edge. */
export function speedsToWeigh(game: Game, ship: PlacedShip, enemy: PlacedShip, role: Role): number[] {
  if (ship.order || !takesOrders(game, ship)) return [];
  const { standard, safe } = driveOf(ship, game.settings);
  const slow = STANDARD_SPEEDS.map((speed) => Math.min(speed, standard));
  const top = flatOut(game, ship);
  const matched = CHASE_MARGINS.map((margin) => Math.min(top, Math.abs(lastSpeed(enemy)) + margin));
  const wanted = {
    fight: [...slow, Math.min(top, safe)],
    hunt: [...matched, Math.min(top, safe), top],
    flee: [
      ...(lastSpeed(ship) > 2 * standard ? [lastSpeed(ship) - 10, lastSpeed(ship)] : []),
      top - 8,
      top - 4,
      Math.min(top, safe),
      top,
    ],
  }[role];
  return nearestOpen(game, ship, game.map?.size ? slow : wanted).filter(
    (speed) => !(tried(() => checkOrder(game, ship, plainOrder(speed), false)) instanceof Refusal),
  );
}

function helmCourse(order: 'pursue' | 'evade', { id }: PlacedShip, steps: Course['steps'] = []): Course {
  return { steps, helm: { order, target: id } };
}

/** Only while it cannot break down by it, and for an enemy that is abaft the beam. */
function safeHet(ship: PlacedShip, enemy: PlacedShip): Course[] {
  const hexsides = Math.round((bearingOf(ship.position, enemy.position.hex) ?? 0) / 60);
  if (ship.transwarp || ship.lockout || hexsides < 2 || hexsides > 4) return [];
  if (breakdownCheck(ship, 'het', 0).chance > 0) return [];
  return [helmCourse('pursue', enemy, [`HET ${turned(ship.position.facing, hexsides)}`])];
}

/** None if a player's own course stands. Only the helm keeps clear of edges, so every course there ends with it. */
export function coursesToWeigh(game: Game, ship: PlacedShip, enemy: PlacedShip, role: Role): Course[] {
  const { steps = [], helm } = ship.course ?? {};
  const plotted = steps.length > 0 || helm?.order === 'to';
  if (ordersGiven(game, ship).includes('course') || (plotted && !isComputer(ship.owner))) return [];
  const straight = game.map?.size ? [] : [{ steps: [] }];
  if (role === 'flee') return [helmCourse('evade', enemy), ...straight];
  if (role === 'hunt') return [helmCourse('pursue', enemy), ...straight];
  return [helmCourse('pursue', enemy), helmCourse('evade', enemy), ...safeHet(ship, enemy)];
}

function hasSternTo(ship: PlacedShip, other: PlacedShip): boolean {
  const bearing = bearingOf(ship.position, other.position.hex) ?? 0;
  return bearing > 90 && bearing < 270;
}

/** The enemy as it might fly. A speed that it can still change is guessed from last turn's, whatever it has ordered. */
export function enemyGuesses(game: Game, ship: PlacedShip, enemy: PlacedShip): PlacedShip[] {
  const role = roleOf(game, enemy);
  const steered = { ...enemy, course: helmCourse(role === 'flee' ? 'evade' : 'pursue', ship) };
  if (!takesOrders(game, enemy) || enemy.stats.warp.length === 0) return [steered];
  const [last, own, top] = [lastSpeed(enemy), lastSpeed(ship), flatOut(game, enemy)];
  const { safe, standard } = driveOf(enemy, game.settings);
  const wanted =
    role === 'fight' || game.map?.size
      ? [8, 17].map((speed) => Math.min(speed, standard))
      : { hunt: [own, own + 10, own + 20], flee: [last, Math.min(top, safe), top] }[role];
  const speeds = nearestOpen(game, enemy, wanted);
  const guesses = speeds.length > 0 ? speeds.map((speed) => atSpeed(game, steered, speed)) : [steered];
  if (role !== 'fight' || !hasSternTo(enemy, ship)) return guesses;
  // It may be running, and a captain that only waited for it would never get a shot.
  const running = { ...enemy, course: helmCourse('evade', ship) };
  return [...guesses.slice(-1), ...nearestOpen(game, enemy, [last]).map((speed) => atSpeed(game, running, speed))];
}
