import type { Starship } from '../ships/ship.js';
import { IMPULSES } from '../turn/clock.js';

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

export function turnModeAt(category: Category, speed: number): { mode: number; extrapolated: boolean } {
  const passed = (tops: readonly number[]): number => tops.filter((top) => speed > top).length;
  if (speed <= IMPULSES) return { mode: passed(STANDARD_TOPS[category]) + 1, extrapolated: false };
  const modes = TRANSWARP_MODES[category];
  const beyond = Math.max(0, Math.ceil((speed - Math.max(...TRANSWARP_TOPS)) / SPEED_A_MODE_PAST_THE_CHART));
  return { mode: (modes[passed(TRANSWARP_TOPS)] ?? Math.max(...modes)) + beyond, extrapolated: beyond > 0 };
}
