import type { Settings } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import { boxesPaidWith, pointsFrom, topStandardSpeed, warpBoxes } from './engines.js';
import { acesSetting } from './settings.js';
import { TOP_SPEED } from './state.js';

export type Gear = 1 | 2 | 3 | 4;

/** Upkeep is the top standard speed divided by this. */
const UPKEEP_DIVISORS: Record<Gear, number> = { 1: 2, 2: 3, 3: 6, 4: 9 };
const SAFE_MULTIPLE = { plain: 6, x: 9 };

/** What a ship's engines can do, as they are now. */
export interface Drive {
  /** Speed points that it can generate in a turn. */
  points: number;
  standard: number;
  safe: number;
  emergency: number;
  /** The speed above which an X ship is in 4th gear. */
  fourthAbove: number | undefined;
}

export interface Cost {
  /** Absent for a turn of standard movement. */
  gear: Gear | undefined;
  upkeep: number;
  points: number;
}

export type Obstacle = 'direction' | 'reverse' | 'acceleration' | 'points';

export function emergencySpeed(safe: number): number {
  // The epsilon keeps a perfect cube from falling just under its whole number.
  return Math.floor((Math.cbrt(safe) + 2) ** 3 + 1e-9);
}

/** What a transwarp speed comes to at the turn's end: cut to the emergency speed, then scaled by the share `kept`. */
export function speedCarried({ emergency }: Drive, speed: number, kept: number): number {
  // The epsilon keeps an exact half from rounding down.
  return Math.round(Math.min(speed, emergency) * kept + 1e-9);
}

/** Doubled engines double the points, and nothing else. */
export function driveOf(ship: Starship, settings: Settings, doubled = false, boxes = warpBoxes(ship)): Drive {
  const standard = topStandardSpeed(ship, boxes);
  const basis = acesSetting(settings, 'aces.safe-speed') === 'boxes' ? boxes : standard;
  const x = ship.stats['x-tech'];
  const safe = basis * SAFE_MULTIPLE[x ? 'x' : 'plain'];
  return {
    points: pointsFrom(ship, boxes) * (doubled ? 2 : 1),
    standard,
    safe,
    emergency: emergencySpeed(safe),
    fourthAbove: x ? Math.max(3 * standard, basis * SAFE_MULTIPLE.plain) : undefined,
  };
}

/** What this turn's speed is judged by. Losing boxes slows a ship with no other penalty, so those lost still count. */
export function limitsOf(ship: Starship, settings: Settings): Drive {
  return driveOf(ship, settings, false, Math.max(warpBoxes(ship), boxesPaidWith(ship), ship.carry?.boxes ?? 0));
}

/** The table's settings with the other reading of safe speed, to tell when the choice matters. */
export function otherReading(settings: Settings): Settings {
  return {
    ...settings,
    'aces.safe-speed': acesSetting(settings, 'aces.safe-speed') === 'boxes' ? 'standard' : 'boxes',
  };
}

function gearAt({ standard, fourthAbove = Infinity }: Drive, speed: number): Gear {
  if (speed <= 2 * standard) return 1;
  if (speed <= 3 * standard) return 2;
  return speed <= fourthAbove ? 3 : 4;
}

function upkeepIn({ standard }: Drive, gear: Gear): number {
  return Math.round(standard / UPKEEP_DIVISORS[gear]);
}

/** The cost of going from last turn's speed to this turn's, whether or not the ship can pay it. */
export function costOf(drive: Drive, from: number, to: number): Cost {
  if (from <= drive.standard && to <= drive.standard) return { gear: undefined, upkeep: 0, points: Math.abs(to) };
  const gear = gearAt(drive, to);
  const upkeep = upkeepIn(drive, gear);
  return { gear, upkeep, points: upkeep + Math.abs(to - from) };
}

export function accelerationLimit(speed: number): number {
  return Math.max(2 * speed, speed + 10);
}

/** Why a ship cannot make this change of speed, if it cannot. `slowest` is its lowest speed of the last turn. */
export function obstacleTo(drive: Drive, from: number, to: number, slowest = Math.abs(from)): Obstacle | undefined {
  if (from * to < 0) return 'direction';
  if (to < -drive.standard) return 'reverse';
  if (Math.abs(to) > accelerationLimit(slowest)) return 'acceleration';
  return costOf(drive, from, to).points > drive.points ? 'points' : undefined;
}

/** In order. There can be gaps, where a better gear is just out of reach. */
export function reachableSpeeds(drive: Drive, from: number, slowest = Math.abs(from), ceiling = TOP_SPEED): number[] {
  const lowest = from > drive.standard ? Math.max(0, from - drive.points) : 0 - drive.standard;
  const highest = Math.min(ceiling, accelerationLimit(Math.abs(from)), Math.max(drive.standard, from + drive.points));
  const speeds: number[] = [];
  for (let to = lowest; to <= highest; to++) if (!obstacleTo(drive, from, to, slowest)) speeds.push(to);
  return speeds;
}

export interface GearBand {
  gear: Gear;
  from: number;
  /** Absent for the top gear, which has no limit but safety. */
  to: number | undefined;
  upkeep: number;
}

export function gearBands(drive: Drive): GearBand[] {
  const { standard, fourthAbove } = drive;
  const tops = [standard, 2 * standard, 3 * standard, ...(fourthAbove === undefined ? [] : [fourthAbove])];
  return tops
    .map((below, index) => {
      const gear = (index + 1) as Gear;
      return { gear, from: below + 1, to: tops[index + 1], upkeep: upkeepIn(drive, gear) };
    })
    .filter(({ from, to = Infinity }) => from <= to);
}
