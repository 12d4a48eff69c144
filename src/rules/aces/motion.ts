import { type Clock, IMPULSES, impulseAt, TICKS, ticksIntoTurn } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { withStats } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { boxesPaidWith, orderedSpeed, standingOrder, topStandardSpeed, warpBoxes } from './engines.js';
import { speedOn, steadily } from './plot.js';
import type { Plot } from './state.js';

/** Impulses of interference after the last one at a transwarp speed. */
export const INTERFERENCE = { usual: 16, emergencyStop: 4 };

/** What moves on the impulse chart: speed from warp, either way, and the impulse point. */
export function totalSpeed(ship: Starship): number {
  return Math.abs(orderedSpeed(ship)) + (ship.impulsePoint ? 1 : 0);
}

export function plotOf(ship: Starship): Plot {
  return ship.order?.plot ?? steadily(totalSpeed(ship));
}

/** The speed that others see on this impulse, or on the first as a turn opens. Negative in reverse. */
export function presentSpeed({ clock }: Game, ship: Starship): number {
  const speed = speedOn(plotOf(ship), impulseAt(clock.now));
  return orderedSpeed(ship) < 0 ? 0 - speed : speed;
}

/** A standard speed that lost boxes have put out of reach comes down to the new top. A shuttle's is left alone. */
export function withinStandard(ship: Starship, speed: number): number {
  const top = topStandardSpeed(ship);
  return ship.stats.warp.length === 0 ? speed : Math.max(-top, Math.min(top, speed)) + 0;
}

/** The speed that an order starts from. */
export function lastSpeed(ship: Starship): number {
  const { from, fromTranswarp } = standingOrder(ship);
  return fromTranswarp ? from : withinStandard(ship, from);
}

/** Puts a ship at a speed with no order given, as if it had been there all of last turn. */
export function cruising(ship: Starship, speed: number): Starship {
  const boxes = warpBoxes(ship);
  const transwarp = boxes > 0 && speed > topStandardSpeed(ship);
  return withStats(
    {
      ...ship,
      transwarp: transwarp || undefined,
      carry: transwarp ? { boxes, kept: 1 } : undefined,
      order: undefined,
      hiddenSpeed: undefined,
      lastPlot: undefined,
      halted: undefined,
      strained: undefined,
    },
    { speed },
  );
}

/** Only a speed that warp and impulse together cannot make at standard leaves interference behind. */
export function isFast(ship: Starship, speed: number): boolean {
  return ship.transwarp === true && speed > topStandardSpeed(ship, boxesPaidWith(ship)) + 1;
}

/** The first impulse after a wait that starts with the impulse which ends at `moment`. */
function clearAfter(moment: number, impulses: number): number {
  return (Math.ceil(moment / TICKS.impulse) + impulses + 1) * TICKS.impulse;
}

/** When interference will clear, given how this turn has gone up to and including `impulse`. */
export function clearAtAfter(ship: Starship, turnStart: number, impulse: number): number | undefined {
  const plot = plotOf(ship);
  const lastFast = Array.from({ length: impulse }, (_, index) => impulse - index).find((each) =>
    isFast(ship, speedOn(plot, each)),
  );
  return lastFast === undefined ? ship.clearAt : clearAfter(turnStart + lastFast * TICKS.impulse, INTERFERENCE.usual);
}

/** Before a turn's first impulse it is that impulse that counts. */
export function underInterference(ship: Starship, { now }: Clock): boolean {
  return ship.transwarp === true || (ship.clearAt ?? 0) > (ticksIntoTurn(now) === 0 ? now + TICKS.impulse : now);
}

/** Brings a ship to a dead stop for the rest of the turn, which ends transwarp mode. Interference lasts `impulses` more. */
export function halt(ship: Starship, now: number, impulses: number): Starship {
  const clear = clearAfter(now, impulses);
  return {
    ...cruising(ship, 0),
    // Doubled engines still have to be paid for.
    order: ship.order?.doubled ? { from: 0, fromTranswarp: false, boxes: warpBoxes(ship), doubled: true } : undefined,
    impulsePoint: undefined,
    halted: true,
    strained: ship.strained,
    clearAt: ship.transwarp ? clear : ship.clearAt && Math.min(ship.clearAt, clear),
  };
}

type Category = Starship['stats']['turn-mode'];

/** The top speed for turn mode 1, 2 and so on. One more mode covers the rest, up to 32. */
const STANDARD_TOPS: Record<Category, readonly number[]> = {
  AA: [8, 16, 24],
  A: [6, 12, 19, 26],
  B: [5, 10, 15, 21, 28],
  C: [4, 9, 14, 20, 27],
  D: [4, 8, 12, 17, 24],
  E: [3, 6, 10, 14, 20, 29],
  F: [3, 5, 9, 13, 17, 23, 29],
};

const TRANSWARP_TOPS = [42, 66, 82, 100, 120, 142, 166, 190, 216];

const TRANSWARP_MODES: Record<Category, readonly number[]> = {
  AA: [4, 5, 6, 7, 8, 9, 10, 11, 12],
  A: [5, 6, 7, 8, 9, 10, 11, 12, 13],
  B: [6, 7, 8, 9, 10, 11, 12, 13, 14],
  C: [6, 7, 8, 9, 10, 11, 13, 14, 15],
  D: [7, 8, 9, 10, 11, 12, 13, 14, 15],
  E: [7, 8, 9, 11, 12, 13, 14, 15, 16],
  F: [8, 9, 10, 11, 12, 13, 14, 15, 16],
};

const SPEED_A_MODE_PAST_THE_CHART = 28;

function topsPassed(tops: readonly number[], speed: number): number {
  const index = tops.findIndex((top) => speed <= top);
  return index === -1 ? tops.length : index;
}

export function turnModeAt(category: Category, speed: number): { mode: number; extrapolated: boolean } {
  if (speed <= IMPULSES) return { mode: topsPassed(STANDARD_TOPS[category], speed) + 1, extrapolated: false };
  const modes = TRANSWARP_MODES[category];
  const beyond = Math.max(0, Math.ceil((speed - Math.max(...TRANSWARP_TOPS)) / SPEED_A_MODE_PAST_THE_CHART));
  return { mode: (modes[topsPassed(TRANSWARP_TOPS, speed)] ?? Math.max(...modes)) + beyond, extrapolated: beyond > 0 };
}
