import { lose, whole } from '../core/count.js';
import { quote, Refusal } from '../core/refusal.js';
import { type Ship, type StatValues, withStats } from '../core/ship.js';
import { didYouMean } from '../core/spelling.js';
import { type Chart, chartNamed, WEAPON_SYSTEMS, type WeaponSystem } from './chart.js';
import { HOUSE_CHARTS } from './house-charts.js';
import type { ArmedShip } from './mounts.js';
import type { MountGroup } from './stats.js';

// Keeps a ship's `weapons` stat, the table's charts and the ship's boxes in agreement.

function requireChart(charts: readonly Chart[], typed: string, ship: Ship): Chart {
  const all = [...charts, ...HOUSE_CHARTS];
  // In `2 xenon`, the x was read as "times".
  const spellings = [typed, `x${typed}`].flatMap((name) => [name, name.replace(/s$/, ''), name.replace(/es$/, '')]);
  const chart = spellings.map((name) => chartNamed(all, name)).find(Boolean);
  if (chart) return chart;
  const near = didYouMean(typed, [...new Set(all.map(({ name }) => name))]);
  throw new Refusal(
    `There is no chart for the weapon ${quote(typed)} on ${ship.name}.`,
    `${near ? `${near} ` : ''}/weapon list shows the charts here, and /weapon add enters another.`,
  );
}

function named(ship: ArmedShip, groups: readonly MountGroup[], charts: readonly Chart[]): MountGroup[] {
  return groups.map((group) => ({ ...group, weapon: requireChart(charts, group.weapon, ship).name }));
}

/** The system of each mount, in order. */
function systemsOfMounts(ship: ArmedShip, groups: readonly MountGroup[], charts: readonly Chart[]): WeaponSystem[] {
  return groups.flatMap(({ count, weapon }) => Array(count).fill(requireChart(charts, weapon, ship).system));
}

/**
 * Gives a ship with the stat one box for each mount, after `values` were set by hand. New weapons are whole, but for
 * any damage that is given with them. Boxes that are set alone say how many are left.
 */
export function fitWeapons(ship: Ship, values: StatValues, charts: readonly Chart[]): Ship {
  if (ship.kind === 'fighter' || !ship.stats.weapons) return ship;
  const weapons = named(ship, ship.stats.weapons, charts);
  if (ship.kind === 'sub') return withStats(ship, { weapons });
  const systems = systemsOfMounts(ship, weapons, charts);
  const boxes = WEAPON_SYSTEMS.map((system) => {
    const mounts = whole(systems.filter((each) => each === system).length);
    const { left, full } = ship.stats[system];
    if (!(system in values)) return [system, 'weapons' in values ? mounts : lose(mounts, full - left)];
    if ('weapons' in values) return [system, lose(mounts, full - left)];
    if (left <= mounts.full) return [system, { ...mounts, left }];
    throw new Refusal(
      `${ship.name} has a ${system} box for each such weapon in its weapons stat, which is ${mounts.full}.`,
      'Set weapons instead, and the boxes follow.',
    );
  });
  return withStats(ship, { weapons, ...Object.fromEntries(boxes) });
}

/** A ship that goes from one set of charts to another. As many weapons are lost as before, under their new systems. */
export function refitWeapons(ship: Ship, before: readonly Chart[] = [], after: readonly Chart[] = []): Ship {
  if (ship.kind === 'fighter' || !ship.stats.weapons) return ship;
  const weapons = named(ship, ship.stats.weapons, after);
  if (ship.kind === 'sub') return withStats(ship, { weapons });
  const was = systemsOfMounts(ship, ship.stats.weapons, [...before, ...HOUSE_CHARTS, ...after]);
  const seen = { phaser: 0, torp: 0, drone: 0 };
  const working = was.map((system) => seen[system]++ < ship.stats[system].left);
  const systems = systemsOfMounts(ship, weapons, after);
  const boxes = WEAPON_SYSTEMS.map((system) => {
    const mounts = working.filter((_, index) => systems[index] === system);
    return [system, { left: mounts.filter(Boolean).length, full: mounts.length }];
  });
  return withStats(ship, { weapons, ...Object.fromEntries(boxes) });
}
