import type { Settings } from '../settings.js';
import { type Starship, withStats } from '../ships/ship.js';
import { boxesPaidWith, standingOrder, warpBoxes } from './engines.js';
import { type Cost, costOf, type Drive, driveOf, reachableSpeeds } from './gears.js';
import { cruising, lastSpeed } from './motion.js';
import type { SpeedOrder } from './state.js';

/** A ship's movement this turn, and what it pays for it. */
export interface CostedSpeed {
  ship: Starship;
  drive: Drive;
  from: number;
  cost: Cost;
}

export function costedSpeedOf(ship: Starship, settings: Settings): CostedSpeed {
  const drive = driveOf(ship, settings, ship.order?.doubled);
  // Boxes lost since the speed was set do not change what was paid for it.
  const paid = ship.transwarp ? driveOf(ship, settings, false, boxesPaidWith(ship)) : { ...drive, standard: Infinity };
  const from = lastSpeed(ship);
  return { ship, drive, from, cost: costOf(paid, from, ship.stats.speed) };
}

/** Without a plot of its own, this turn is one leg, and the slowest part of last turn limits it. */
export function slowestBefore(ship: Starship): number {
  return Math.min(Math.abs(lastSpeed(ship)), ...(ship.lastPlot ?? []).map(({ speed }) => speed));
}

export function speedsOpenTo(ship: Starship, settings: Settings, doubled: boolean): number[] {
  if (warpBoxes(ship) === 0) return [0];
  return reachableSpeeds(driveOf(ship, settings, doubled), lastSpeed(ship), slowestBefore(ship));
}

/** Sets this turn's speed, in place of any order already given. */
export function applySpeedOrder(
  present: Starship,
  { speed, impulse, plot, doubled, start }: SpeedOrder,
  settings: Settings,
): Starship {
  const ship = start ? cruising(present, speed) : present;
  const { from, fromTranswarp } = standingOrder(ship);
  const boxes = warpBoxes(ship);
  const transwarp = boxes > 0 && costOf(driveOf(ship, settings), lastSpeed(ship), speed).gear !== undefined;
  return withStats(
    {
      ...ship,
      order: { from, fromTranswarp, boxes, plot, doubled },
      impulsePoint: impulse || undefined,
      halted: undefined,
      transwarp: transwarp || undefined,
      carry: transwarp ? ((fromTranswarp ? ship.carry : undefined) ?? { boxes, kept: 1 }) : undefined,
    },
    { speed },
  );
}
