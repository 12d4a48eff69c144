import { lose } from '../ships/count.js';
import { type Starship, withStats } from '../ships/ship.js';

/** The heaviest ship of each class from I to XIX, in thousands of tonnes. */
const CLASS_LIMITS = [5, 15, 25, 40, 60, 80, 100, 120, 140, 160, 180, 210, 240, 300, 350, 400, 450, 500, 600];
const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** From 1 to 20. */
export function weightClass({ stats }: Starship): number {
  return CLASS_LIMITS.filter((limit) => stats.weight > limit * 1000).length + 1;
}

export function numeral(shipClass: number): string {
  return `${'X'.repeat(Math.floor(shipClass / 10))}${NUMERALS[shipClass % 10]}`;
}

export function tonnes(weight: number): string {
  return `${weight.toLocaleString('en')} t`;
}

export function loseSuperstructure(ship: Starship, points: number): Starship {
  if (points === 0) return ship;
  const superstructure = lose(ship.stats.superstructure, points);
  return withStats(ship, { superstructure, destroyed: superstructure.left === 0 });
}

/** The fix for a stat that a rule cannot use. */
export function statFix({ name }: Starship, stats: string): string {
  return `If its sheet says otherwise, use /ship set ship:${name} stats:${stats}`;
}
