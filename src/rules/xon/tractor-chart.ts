import type { Starship } from '../starships/starship.js';
import { weightClass } from './power.js';

export const MODES = ['tow', 'grab', 'repel', 'push'] as const;
type Mode = (typeof MODES)[number];
type TractorType = Starship['stats']['tractor-type'];

/** The d10 needed to hit, from range 1. A chart ends at its types' range. */
const CHARTS = {
  A: [8, 6, 4, 2],
  E: [8, 7, 6, 5, 4, 3, 2, 1],
  R: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 3, 2, 1],
  T: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 1],
  V: [9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1],
  X: [10, 10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1],
  Y: [10, 10, 10, 9, 9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1],
};

interface Tractor {
  chart: readonly number[];
  /** Power units for one beam point. */
  ratio: number;
  payload: number;
  leastClass?: number;
  leastWeight?: number;
}

/** Each is one upgrade on the one before. */
export const TRACTORS: Record<TractorType, Tractor> = {
  A: { chart: CHARTS.A, ratio: 1, payload: 25_000 },
  A2: { chart: CHARTS.A, ratio: 1 / 2, payload: 50_000 },
  E: { chart: CHARTS.E, ratio: 1, payload: 100_000, leastWeight: 4000 },
  E2: { chart: CHARTS.E, ratio: 1 / 2, payload: 150_000, leastWeight: 4000 },
  R: { chart: CHARTS.R, ratio: 2, payload: 200_000, leastClass: 11 },
  T: { chart: CHARTS.T, ratio: 2, payload: 325_000, leastClass: 14 },
  T2: { chart: CHARTS.T, ratio: 1, payload: 350_000, leastClass: 14 },
  V: { chart: CHARTS.V, ratio: 3, payload: 475_000, leastClass: 17 },
  X: { chart: CHARTS.X, ratio: 3, payload: 550_000, leastClass: 17 },
  Y: { chart: CHARTS.Y, ratio: 2, payload: 775_000, leastClass: 19 },
};

const UPGRADE_POWER = 2;
export const PANEL_POWER = 12;

/** The target's weight as a percentage of the user's: a ceiling, or for a push a floor. */
export const WEIGHT_LIMITS: Record<Mode, number> = { tow: 130, grab: 100, repel: 70, push: 140 };

export function usualType(ship: Starship): TractorType {
  const shipClass = weightClass(ship);
  const best = (['Y', 'V', 'T', 'R'] as const).find((type) => shipClass >= (TRACTORS[type].leastClass ?? 0));
  return best ?? (shipClass === 1 ? 'A' : 'E');
}

export interface Pull {
  holder: Starship;
  held: Starship;
  mode: Mode;
  stationary: boolean;
  /** How far a repel or a push moves its ship. */
  hexes?: number | undefined;
}

export interface BeamCost {
  points: number;
  upgrades: number;
  power: number;
}

export function costOf({ holder, held, mode, stationary, hexes = 1 }: Pull): BeamCost {
  const steps = (percent: number): number => Math.ceil((held.stats.weight * 100) / (holder.stats.weight * percent));
  const shove = 4 * steps(140) * hexes;
  const points = { tow: steps(10), grab: steps(5) * (stationary ? 1 : 2), repel: shove, push: shove }[mode];
  const type = holder.stats['tractor-type'];
  const order = Object.keys(TRACTORS);
  const upgrades = UPGRADE_POWER * Math.max(0, order.indexOf(type) - order.indexOf(usualType(holder)));
  return { points, upgrades, power: Math.ceil(points * TRACTORS[type].ratio) + upgrades };
}
