import type { Game } from '../core/game.js';
import { Objection } from '../core/refusal.js';
import { sightingOf } from '../map/positions.js';
import { areEnemies, shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { HEX_KM, PARSEC_KM } from './measures.js';
import { statFix } from './power.js';

type Era = Starship['stats']['era'];

/** Percentages of a `tos` ship's ranges. */
export const SENSOR_REACH: Record<Era, number> = { tos: 100, movie: 110, tng: 120 };

const LIMITS_KM = {
  short: 804.5,
  medium: 80_450,
  long: 10 * PARSEC_KM,
  reliable: 16 * HEX_KM,
  sketchy: 32 * HEX_KM,
  cloak: 30 * HEX_KM,
};

export type SensorBand = 'short' | 'medium' | 'long';

export interface Sweep {
  km: number;
  era: Era;
  /** Undefined beyond the sensors' reach. */
  band: SensorBand | undefined;
  data: 'reliable' | 'sketchy' | undefined;
  findsCloaked: boolean;
  limits: typeof LIMITS_KM;
}

export function sweep(km: number, era: Era): Sweep {
  const scaled = Object.entries(LIMITS_KM).map(([name, limit]) => [name, (limit * SENSOR_REACH[era]) / 100]);
  const limits = Object.fromEntries(scaled) as typeof LIMITS_KM;
  // A range typed in hexes can land a rounding error past the limit that it equals.
  const within = (name: keyof typeof limits): boolean => km <= limits[name] * (1 + 1e-12);
  const band = (['short', 'medium', 'long'] as const).find(within);
  const data = (['reliable', 'sketchy'] as const).find(within);
  return { km, era, band, data, findsCloaked: within('cloak'), limits };
}

export function checkSensors(ship: Starship): void {
  const { left, full } = ship.stats.sensor;
  if (left === 0) throw new Objection(`The sensors of ${ship.name} are out.`, statFix(ship, `sensor=${full || 1}`));
}

export function nearestEnemy(game: Game, ship: Starship): Starship | undefined {
  const rangeTo = (other: Starship): number => sightingOf(game, ship, other)?.range ?? 0;
  return shipsInPlay(game)
    .filter((other) => areEnemies(ship, other))
    .sort((one, other) => rangeTo(one) - rangeTo(other))[0];
}
