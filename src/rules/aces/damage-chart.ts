import type { System } from '../ships/stats.js';

export type EngineLocation = 'l-warp' | 'c-warp' | 'r-warp';
export type ChartTarget = Exclude<System, 'excess' | 'c-hull'> | EngineLocation | 'any-warp' | 'any-weapon';

/** A star marks a cell that scores once a volley. */
export type ChartCell = ChartTarget | `${ChartTarget}*`;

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
