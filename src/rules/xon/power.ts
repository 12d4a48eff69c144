import { lose } from '../core/count.js';
import type { Fraction } from '../core/numbers.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';

/** The acceleration bonus for the ratios a/1, a/2 and so on, by a. */
const BONUS_ROWS = [
  [3, 4, 4, 5, 5, 5, 5, 6, 6, 6],
  [2, 3, 3, 4, 4, 4, 4, 5, 5, 5],
  [1, 2, 3, 3, 3, 4, 4, 4, 4, 4],
  ...Array.from({ length: 7 }, () => [0]),
];

const BONUSES = BONUS_ROWS.flatMap((row, index) =>
  row.map((bonus, column) => ({ over: index + 1, under: column + 1, bonus })),
);

/** A ratio that the table lacks takes the row nearest in value, and the smaller bonus on a tie. */
export function accelerationBonus({ over, under }: Fraction): number {
  const listed = BONUSES.find((row) => row.over === over && row.under === under);
  if (listed) return listed.bonus;
  const gap = (row: Fraction): number => Math.abs(row.over * under - over * row.under) / row.under;
  const least = Math.min(...BONUSES.map(gap));
  return Math.min(...BONUSES.filter((row) => gap(row) === least).map(({ bonus }) => bonus));
}

/** The speed, in c, that a ship's stats are written for. */
export const QUARTER_IMPULSE = 0.25;

const SLOWEST = { power: 1, hexes: -2 };

/** Each holds from its speed until the next. */
const ADJUSTMENTS = [
  { from: 0.2, power: 0.5, hexes: -1 },
  { from: 0.25, power: 0, hexes: 0 },
  { from: 0.3, power: -0.5, hexes: 1 },
  { from: 0.4, power: -1, hexes: 4 },
  { from: 0.75, power: -1.5, hexes: 6 },
  { from: 0.9, power: -2, hexes: 9 },
];

export function adjustmentAt(sublight: number): { power: number; hexes: number } {
  const { power, hexes } = ADJUSTMENTS.findLast(({ from }) => sublight >= from) ?? SLOWEST;
  return { power, hexes };
}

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

export const RECHARGE_HOURS = 12;
const PHASES = 3;

export function sublightOf({ flight }: Starship): number {
  return flight?.sublight ?? QUARTER_IMPULSE;
}

export function impulsePower({ stats }: Starship): number {
  return Math.min(stats['impulse-power'].left, stats.power.left);
}

export function batteryCapacity({ stats }: Starship): number {
  return Math.round((stats.power.full * 3) / 5);
}

/** Whole power units left in the batteries. */
export function batteryCharge(ship: Starship): number {
  return Math.max(0, batteryCapacity(ship) - Math.ceil((ship.batteryDrain ?? 0) / RECHARGE_HOURS));
}

/** Takes what the batteries have, if that is less. */
export function drainBatteries(ship: Starship, units: number): Starship {
  const taken = Math.min(units, batteryCharge(ship));
  return taken > 0 ? { ...ship, batteryDrain: (ship.batteryDrain ?? 0) + taken * RECHARGE_HOURS } : ship;
}

/** What the ship can spend in a phase, after the adjustment for its sublight speed. */
export function powerOnHand(ship: Starship): number {
  if (ship.aux) return batteryCharge(ship);
  const { left } = ship.stats.power;
  return left === 0 ? 0 : Math.max(0, left + adjustmentAt(sublightOf(ship)).power);
}

function powerToMove(ship: Starship): number {
  if (!ship.aux) return ship.stats.power.left;
  return ship.aux.move && batteryCharge(ship) > 0 ? impulsePower(ship) + 1 : 0;
}

/** Movement points in a turn, with all the power that can go to movement. */
export function fullMovement(ship: Starship): number {
  const power = powerToMove(ship);
  const { over, under } = ship.stats['move-ratio'];
  return power === 0 ? 0 : Math.max(0, Math.floor((power * under) / over) + adjustmentAt(sublightOf(ship)).hexes);
}

export function phaseMovement(ship: Starship): number {
  return Math.ceil(fullMovement(ship) / PHASES);
}

/** The movement points that a ship has left in this phase: those `given`, or else all that its stats allow. */
export function requireMovement(ship: Starship, given: number | undefined): number {
  const points = given ?? phaseMovement(ship);
  if (points > 0) return points;
  const reason = `${ship.name} has no movement point to spend.`;
  if (given !== undefined) throw new Refusal(reason, 'Wait for a phase in which it has one.');
  if (ship.aux) throw new Refusal(reason, `Its batteries must drive it: /xon aux ship:${ship.name} move:true.`);
  throw new Refusal(
    reason,
    statFix(ship, `power=${Math.max(ship.stats.power.full, ship.stats['move-ratio'].over * 3)}`),
  );
}

export function requireImpulse(ship: Starship): void {
  if (impulsePower(ship) > 0) return;
  const { power, 'impulse-power': impulse } = ship.stats;
  const stats = [
    ...(power.left === 0 ? [`power=${power.full || 40}`] : []),
    ...(impulse.left === 0 ? [`impulse-power=${impulse.full || 4}`] : []),
  ];
  throw new Refusal(`${ship.name} has no impulse power.`, statFix(ship, stats.join(' ')));
}

export function checkShieldPower({ name, stats, aux }: Starship): void {
  if (!aux || !stats['shields-up']) return;
  throw new Refusal(
    `${name} is on batteries, which run no shields.`,
    `Restore main power first: /xon aux action:off ship:${name}.`,
  );
}

/** Why the ship has no working warp engine, if it has none. */
export function warpFault(ship: Starship): Objection | undefined {
  const { name, stats, aux } = ship;
  if (stats['max-warp'] < 1) return new Objection(`${name} has no warp drive.`, statFix(ship, 'max-warp=6'));
  if (aux) return new Objection(`${name} is on batteries.`, `Restore main power: /xon aux action:off ship:${name}.`);
  if (stats.power.left > stats['impulse-power'].left) return undefined;
  return new Objection(
    `${name} has no working warp engine: it has no power beyond its impulse-power.`,
    statFix(ship, `power=${Math.max(stats.power.full, stats['impulse-power'].left + 1)}`),
  );
}
