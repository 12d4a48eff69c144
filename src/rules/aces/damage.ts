import { lose } from '../core/count.js';
import { withStats } from '../core/ship.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { enginesOf } from './engines.js';
import { MINIMUM_SHIELD } from './state.js';
import type { System } from './stats.js';

type EngineLocation = 'l-warp' | 'c-warp' | 'r-warp';
type ChartTarget = Exclude<System, 'excess' | 'c-hull'> | EngineLocation | 'any-warp' | 'any-weapon';

/** A star marks a cell that scores once a volley. */
type ChartCell = ChartTarget | `${ChartTarget}*`;

/** Columns A to L for each 2d6 total. Excess damage comes after column L. */
// biome-ignore format: a row of the chart to a line
export const DAMAGE_CHART: Readonly<Record<number, readonly ChartCell[]>> = {
  2: ['bridge*', 'flag-bridge*', 'sensor*', 'dam-con*', 'a-hull*', 'l-warp', 'trans', 'tractor', 'shuttle', 'lab', 'f-hull', 'r-warp'],
  3: ['drone*', 'phaser*', 'impulse', 'l-warp', 'r-warp', 'a-hull', 'shuttle', 'dam-con*', 'c-warp', 'lab', 'battery', 'phaser'],
  4: ['phaser*', 'trans*', 'r-warp', 'impulse', 'f-hull', 'a-hull', 'l-warp', 'apr', 'lab', 'trans', 'probe', 'c-warp'],
  5: ['r-warp*', 'a-hull', 'cargo', 'battery', 'shuttle', 'torp*', 'l-warp', 'impulse', 'r-warp', 'tractor', 'probe', 'any-weapon'],
  6: ['f-hull', 'impulse', 'lab', 'l-warp', 'sensor*', 'tractor', 'shuttle', 'r-warp', 'phaser', 'trans', 'battery', 'any-weapon'],
  7: ['cargo', 'f-hull', 'battery', 'c-warp', 'shuttle', 'apr', 'lab', 'phaser', 'any-warp', 'probe', 'a-hull', 'any-weapon'],
  8: ['a-hull', 'apr', 'shuttle', 'r-warp', 'scanner*', 'tractor', 'lab', 'l-warp', 'phaser', 'trans', 'battery', 'any-weapon'],
  9: ['l-warp*', 'f-hull', 'cargo', 'battery', 'lab', 'drone*', 'r-warp', 'impulse', 'l-warp', 'tractor', 'probe', 'any-weapon'],
  10: ['phaser*', 'tractor*', 'l-warp', 'impulse', 'a-hull', 'f-hull', 'r-warp', 'apr', 'lab', 'trans', 'probe', 'c-warp'],
  11: ['torp*', 'phaser*', 'impulse', 'r-warp', 'l-warp', 'f-hull', 'tractor', 'dam-con*', 'c-warp', 'lab', 'battery', 'phaser'],
  12: ['aux-con*', 'emer-bridge*', 'scanner*', 'probe*', 'f-hull*', 'r-warp', 'trans', 'shuttle', 'tractor', 'lab', 'a-hull', 'l-warp'],
};

type Location = System | EngineLocation;

/** One point of internal damage. It is `fatal` when it finds no box at all. */
export interface Internal {
  faces: number[];
  location: Location | 'fatal';
}

export interface ShieldHit {
  shield: number;
  absorbed: number;
  left: number;
  /** It would have stopped more, but for transwarp mode. */
  limited: boolean;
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
function hitShield(ship: Starship, shield: number, points: number): { ship: Starship; hit: ShieldHit } {
  const boxes = ship.stats.shields[shield - 1]?.left ?? 0;
  const used = ship.shieldsUsed ?? ship.stats.shields.map(() => 0);
  const stopped = used[shield - 1] ?? 0;
  const absorbed = Math.min(points, boxes, ship.transwarp ? MINIMUM_SHIELD - stopped : Infinity);
  const shields = ship.stats.shields.map((count, index) => (index === shield - 1 ? lose(count, absorbed) : count));
  const noted = ship.transwarp ? { ...ship, shieldsUsed: used.with(shield - 1, stopped + absorbed) } : ship;
  const limited = absorbed < Math.min(points, boxes);
  return { ship: withStats(noted, { shields }), hit: { shield, absorbed, left: boxes - absorbed, limited } };
}

export interface ChartDamage {
  after: Starship;
  shield: ShieldHit | undefined;
  internals: Internal[];
}

export function damageOnChart(ship: Starship, points: number, shield: number | undefined, dice: Dice): ChartDamage {
  const shielded = shield === undefined ? undefined : hitShield(ship, shield, points);
  const { ship: after, internals } = scoreInternals(
    shielded?.ship ?? ship,
    points - (shielded?.hit.absorbed ?? 0),
    dice,
  );
  return { after, shield: shielded?.hit, internals };
}
