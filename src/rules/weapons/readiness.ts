import { impulseMoment, TICKS, turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Chart } from './chart.js';
import type { FireRules } from './fire-rules.js';
import { type ArmedShip, type Mount, mountsOf } from './mounts.js';

/** A mount as it is now. */
export interface Weapon extends Mount {
  /** What it is armed with. An empty one has the most that it takes, for a GM who fires it anyway. */
  energy: number;
  /** Only `empty` is a secret. */
  unready: 'lost' | 'fired' | 'cycling' | 'empty' | undefined;
}

function fullEnergy({ energy }: Chart): number {
  return 'most' in energy ? energy.most : energy.turns.reduce((total, each) => total + each);
}

export function fullyArmed(game: Game, ship: ArmedShip): number[] {
  return mountsOf(game, ship).map(({ chart }) => fullEnergy(chart));
}

/** Impulses until a mount that fired on an earlier turn may fire again. */
export function impulsesToWait(
  { impulsesApart = 0 }: Pick<FireRules<never, unknown>, 'impulsesApart'>,
  { clock }: Game,
  ship: ArmedShip,
  mount: number,
): number {
  const last = ship.firedAt?.[mount] ?? undefined;
  if (last === undefined || last > clock.now) return 0;
  return Math.max(0, Math.ceil(impulsesApart - (impulseMoment(clock.now) - impulseMoment(last)) / TICKS.impulse));
}

/** Whether the ship was free to fire when it was first hit on this step, and so may answer whatever it has lost. */
export function mayAnswer({ clock }: Game, ship: ArmedShip): boolean {
  return ship.firedOnAt === clock.now && ship.readyWhenHit !== undefined;
}

export function weaponsOf<S extends ArmedShip>(rules: FireRules<S, unknown>, game: Game, ship: S): Weapon[] {
  const arming = rules.arming(game, ship);
  const answering = mayAnswer(game, ship) ? ship.readyWhenHit : undefined;
  const turn = turnAt(game.clock.now);
  return mountsOf(game, ship).map(({ index, chart, arcs, working }) => {
    const kept = answering?.[index] ?? undefined;
    const energy = kept ?? arming[index];
    const last = ship.firedAt?.[index] ?? undefined;
    let unready: Weapon['unready'];
    if (!working && kept === undefined) unready = 'lost';
    else if (last !== undefined && turnAt(last) === turn) unready = 'fired';
    else if (impulsesToWait(rules, game, ship, index) > 0) unready = 'cycling';
    else if (energy === undefined) unready = 'empty';
    return { index, chart, arcs, working, energy: energy ?? fullEnergy(chart), unready };
  });
}

/** Notes the first shot at a ship on this step, before it does any damage. */
export function underFire<S extends ArmedShip>(rules: FireRules<S, unknown>, game: Game, ship: S): S {
  if (ship.firedOnAt === game.clock.now) return ship;
  const readyWhenHit = rules.prohibition(game, ship)
    ? undefined
    : weaponsOf(rules, game, ship).map(({ unready, energy }) => (unready ? null : energy));
  return { ...ship, firedOnAt: game.clock.now, readyWhenHit };
}

/** The rules and the ship for someone who may not know its power, to whom every weapon is fully armed. */
export function asIfArmed<S extends ArmedShip, Damage>(
  rules: FireRules<S, Damage>,
  ship: S,
): { rules: FireRules<S, Damage>; ship: S } {
  return {
    rules: { ...rules, arming: fullyArmed },
    ship: { ...ship, readyWhenHit: ship.readyWhenHit && [] },
  };
}
