import { TWO_D6_TOTALS } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { lose } from '../ships/count.js';
import { type Starship, withStats } from '../ships/ship.js';
import type { System } from '../ships/stats.js';
import { type ChartTarget, DAMAGE_CHART, type EngineLocation } from './damage-chart.js';
import { enginesOf } from './engines.js';

export type Location = System | EngineLocation;

/** One point of internal damage. It is `fatal` when it finds no box at all. */
export interface Internal {
  faces: number[];
  location: Location | 'fatal';
}

export interface ShieldHit {
  shield: number;
  absorbed: number;
  left: number;
}

const KEEPS_LAST_BOX: readonly Location[] = ['sensor', 'scanner', 'dam-con'];

function isEngine(location: Location): location is EngineLocation {
  return location.endsWith('-warp');
}

function engineIndex(ship: Starship, engine: EngineLocation): number {
  return enginesOf(ship).findIndex(({ place }) => engine === `${place[0]}-warp`);
}

/** The boxes that a hit can take. */
function boxesAt(ship: Starship, location: Location): number {
  if (isEngine(location)) return ship.stats.warp[engineIndex(ship, location)]?.left ?? 0;
  return ship.stats[location].left - (KEEPS_LAST_BOX.includes(location) ? 1 : 0);
}

/** Where a cell's hit can land, in order of preference. */
function locationsFor(ship: Starship, target: ChartTarget): Location[] {
  const mostBoxesFirst = (locations: Location[]): Location[] =>
    locations.toSorted((a, b) => boxesAt(ship, b) - boxesAt(ship, a));
  if (target === 'any-warp') return mostBoxesFirst(['l-warp', 'c-warp', 'r-warp']);
  if (target === 'any-weapon') return mostBoxesFirst(['phaser', 'torp', 'drone']);
  return target === 'f-hull' || target === 'a-hull' ? [target, 'c-hull'] : [target];
}

/** `scored` holds the starred cells that this volley has used; `star` is the one that this hit uses. */
function locate(
  ship: Starship,
  total: number,
  scored: readonly string[],
): { location: Internal['location']; star?: string } {
  for (const [column, cell] of (DAMAGE_CHART[total] ?? []).entries()) {
    const star = cell.endsWith('*') ? `${total}:${column}` : undefined;
    if (star && scored.includes(star)) continue;
    const location = locationsFor(ship, cell.replace('*', '') as ChartTarget).find((each) => boxesAt(ship, each) > 0);
    if (location) return { location, star };
  }
  return { location: ship.stats.excess.left > 0 ? 'excess' : 'fatal' };
}

function strike(ship: Starship, location: Internal['location']): Starship {
  if (location === 'fatal') return withStats(ship, { destroyed: true });
  if (!isEngine(location)) return withStats(ship, { [location]: lose(ship.stats[location], 1) });
  const struck = engineIndex(ship, location);
  return withStats(ship, {
    warp: ship.stats.warp.map((engine, index) => (index === struck ? lose(engine, 1) : engine)),
  });
}

/** Scores one volley on the chart. No dice are rolled once the ship is destroyed. */
export function scoreInternals(
  before: Starship,
  points: number,
  dice: Dice,
): { ship: Starship; internals: Internal[] } {
  let ship = before;
  const scored: string[] = [];
  const internals: Internal[] = [];
  while (internals.length < points && !ship.stats.destroyed) {
    const faces = rollMany(dice, 2, 6);
    const { location, star } = locate(ship, sum(faces), scored);
    if (star) scored.push(star);
    internals.push({ faces, location });
    ship = strike(ship, location);
  }
  return { ship, internals };
}

/** `shield` is 1 to 6. */
export function hitShield(ship: Starship, shield: number, points: number): { ship: Starship; hit: ShieldHit } {
  const boxes = ship.stats.shields[shield - 1]?.left ?? 0;
  const absorbed = Math.min(points, boxes);
  const shields = ship.stats.shields.map((count, index) => (index === shield - 1 ? lose(count, absorbed) : count));
  return { ship: withStats(ship, { shields }), hit: { shield, absorbed, left: boxes - absorbed } };
}

/** Where the first internal of a volley will land, the likeliest place first. */
export function firstInternalOdds(ship: Starship): { location: Internal['location']; chance: number }[] {
  const outcomes = TWO_D6_TOTALS.map((total) => locate(ship, total, []).location);
  return [...new Set(outcomes)]
    .map((location) => ({ location, chance: outcomes.filter((each) => each === location).length / outcomes.length }))
    .sort((a, b) => b.chance - a.chance);
}
