import type { Game } from '../core/game.js';
import type { Arc } from '../core/hex.js';
import type { Ship } from '../core/ship.js';
import type { Chart, WeaponSystem } from './chart.js';
import { HOUSE_CHARTS } from './house-charts.js';
import { MOUNT_LIMITS, type MountGroup } from './stats.js';

export type ArmedShip = Extract<Ship, { kind: 'starship' | 'sub' }>;

/** One weapon on a ship. */
export interface Mount {
  /** Its place among the ship's mounts, from 0. */
  index: number;
  chart: Chart;
  arcs: readonly Arc[];
  /** Degrees either side of the bow that FA covers, where its game has a figure of its own. */
  foreArc?: number | undefined;
  /** With n boxes of a system left, its first n mounts work. */
  working: boolean;
}

export function findChart({ charts = [] }: Pick<Game, 'charts'>, name: string): Chart | undefined {
  const isNamed = (chart: Chart): boolean => chart.name === name;
  return charts.find(isNamed) ?? HOUSE_CHARTS.find(isNamed);
}

const DEALT_ARCS = ['FA', 'LS', 'RS'] as const;

/** The weapons of a ship without the stat. They answer to the boxes that they were dealt from, whatever their charts say. */
function usualWeapons(ruleSet: string, ship: ArmedShip): (MountGroup & { system?: WeaponSystem })[] {
  if (ship.kind === 'sub') return [{ count: 2, weapon: 'cannon', arcs: ['FA'] }];
  const [light, heavy] = ruleSet === 'xon' ? ['emitter', 'missile'] : ['beam', 'torpedo'];
  const { phaser, torp } = ship.stats;
  const groups: ReturnType<typeof usualWeapons> = [];
  for (let index = 0; index < Math.min(phaser.full, MOUNT_LIMITS.mounts); index++)
    groups.push({ count: 1, weapon: light, arcs: [DEALT_ARCS[index % 3] as Arc], system: 'phaser' });
  groups.push({ count: Math.min(torp.full, MOUNT_LIMITS.mounts), weapon: heavy, arcs: ['FA'], system: 'torp' });
  return groups;
}

function groupsOf(ruleSet: string, ship: ArmedShip): ReturnType<typeof usualWeapons> {
  return ship.stats.weapons ?? usualWeapons(ruleSet, ship);
}

/** The names of the charts that a ship fires at a table of this game. */
export function weaponNames(ruleSet: string, ship: Ship): string[] {
  if (ship.kind !== 'starship' && ship.kind !== 'sub') return [];
  return [...new Set(groupsOf(ruleSet, ship).flatMap(({ count, weapon }) => (count > 0 ? weapon : [])))];
}

/** Every mount in its listed order, working or not. */
export function mountsOf(game: Game, ship: ArmedShip): Mount[] {
  const mounts: Mount[] = [];
  const counted = { phaser: 0, torp: 0, drone: 0 };
  for (const { count, weapon, arcs, system } of groupsOf(game.ruleSet, ship)) {
    const found = findChart(game, weapon);
    if (!found) throw new Error(`the game refers to a missing chart, ${weapon}`);
    const chart = system && system !== found.system ? { ...found, system } : found;
    for (let made = 0; made < count; made++) {
      const working = ship.kind === 'sub' || counted[chart.system]++ < ship.stats[chart.system].left;
      mounts.push({ index: mounts.length, chart, arcs, working });
    }
  }
  return mounts;
}
