import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { withFlight } from './flight.js';
import {
  batteryCapacity,
  batteryCharge,
  drainBatteries,
  QUARTER_IMPULSE,
  RECHARGE_HOURS,
  requireImpulse,
  statFix,
  sublightOf,
  weightClass,
} from './power.js';
import type { Allocation } from './state.js';

const LEAST_NEEDS = { lifeSupport: 1, transporter: 2, backups: 1 };

/** Each holds from its class until the next. */
const NEEDS = [
  { from: 9, lifeSupport: 2, transporter: 2, backups: 1 },
  { from: 12, lifeSupport: 3, transporter: 2, backups: 1 },
  { from: 15, lifeSupport: 4, transporter: 3, backups: 2 },
  { from: 17, lifeSupport: 5, transporter: 3, backups: 2 },
  { from: 19, lifeSupport: 6, transporter: 4, backups: 3 },
  { from: 20, lifeSupport: 7, transporter: 4, backups: 3 },
];

const ESSENTIALS: Allocation = { lifeSupport: true, backups: true, move: false, transporters: 0, other: 0 };

export interface OnBatteries {
  type: 'on-batteries';
  ship: Starship;
}

export interface BatteryDrain {
  type: 'battery-drain';
  before: Starship;
  after: Starship;
}

export function needsOf(ship: Starship): typeof LEAST_NEEDS {
  return NEEDS.findLast(({ from }) => weightClass(ship) >= from) ?? LEAST_NEEDS;
}

/** Power units a turn, for each use. */
export function drawByUse(ship: Starship): Record<keyof Allocation, number> {
  const { lifeSupport, backups, move, transporters, other } = ship.aux ?? ESSENTIALS;
  const needs = needsOf(ship);
  return {
    lifeSupport: lifeSupport ? needs.lifeSupport : 0,
    backups: backups ? needs.backups : 0,
    transporters: transporters * needs.transporter,
    move: move ? 1 : 0,
    other,
  };
}

export function totalDraw(ship: Starship): number {
  return sum(Object.values(drawByUse(ship)));
}

/** Whole turns that the batteries can pay for. Infinite when they run nothing. */
export function turnsLeft(ship: Starship): number {
  return totalDraw(ship) === 0 ? Infinity : Math.floor(batteryCharge(ship) / totalDraw(ship));
}

export function requireBatteries(ship: Starship): void {
  if (batteryCapacity(ship) > 0) return;
  throw new Refusal(`${ship.name} has no power, and so no batteries.`, statFix(ship, 'power=40'));
}

/** Going on batteries drops the shields, and slows the ship to quarter impulse. */
function allocate(ship: Starship, aux: Allocation, anyway: boolean): Starship {
  if (aux.move && !ship.aux?.move) requireImpulse(ship);
  const slowed = withFlight(ship, {
    sublight: Math.min(sublightOf(ship), QUARTER_IMPULSE),
    ...(ship.flight?.warp && { warp: undefined, passes: undefined, warpedOut: true }),
  });
  const after = withStats({ ...slowed, aux }, { 'shields-up': false });
  const drawsMore = !ship.aux || totalDraw(after) > totalDraw(ship);
  if (turnsLeft(after) === 0 && drawsMore && !anyway)
    throw new Objection(
      `That draws ${totalDraw(after)} a turn, and the batteries of ${ship.name} hold ${batteryCharge(ship)}.`,
      'Run less, or recharge them first with the hours option.',
    );
  return after;
}

/** Systems that `changes` leaves out run as they did. */
export function switchBatteries(
  ship: Starship,
  to: 'on' | 'off',
  changes: Partial<Allocation>,
  anyway: boolean,
): Starship {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  if (given.length === 0 && Boolean(ship.aux) === (to === 'on'))
    throw new Refusal(
      `${ship.name} is already on ${ship.aux ? 'batteries' : 'main power'}.`,
      '/xon aux shows what it draws.',
    );
  if (to === 'off') return { ...ship, aux: undefined };
  return allocate(ship, { ...ESSENTIALS, ...ship.aux, ...Object.fromEntries(given) }, anyway);
}

export function hoursToFill(ship: Starship): number {
  return Math.min(RECHARGE_HOURS, Math.ceil((ship.batteryDrain ?? 0) / batteryCapacity(ship)));
}

export function recharge(ship: Starship, hours: number): Starship {
  if (!ship.batteryDrain) throw new Refusal(`The batteries of ${ship.name} are full.`, 'There is nothing to recharge.');
  if (ship.aux)
    throw new Refusal(
      `${ship.name} is still drawing on its batteries.`,
      `Come off them first: /xon aux action:off ship:${ship.name}.`,
    );
  requireImpulse(ship);
  const capacity = batteryCapacity(ship);
  const drain = Math.min(ship.batteryDrain, capacity * RECHARGE_HOURS) - capacity * hours;
  return { ...ship, batteryDrain: drain > 0 ? drain : undefined };
}

export function batteriesDue(game: Game): OnBatteries[] {
  return shipsOf(game, 'starship').flatMap((ship) => (ship.aux ? [{ type: 'on-batteries', ship }] : []));
}

export function drainForTurn(game: Game): Played<BatteryDrain> {
  const events = batteriesDue(game)
    .filter(({ ship }) => totalDraw(ship) > 0)
    .map(
      ({ ship }): BatteryDrain => ({
        type: 'battery-drain',
        before: ship,
        after: drainBatteries(ship, totalDraw(ship)),
      }),
    );
  return { game: withShips(game, ...events.map(({ after }) => after)), events };
}
