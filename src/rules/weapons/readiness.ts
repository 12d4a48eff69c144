import { impulseMoment, TICKS, turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { type Chart, WEAPON_SYSTEMS } from './chart.js';
import type { FireRules } from './fire-rules.js';
import { type ArmedShip, type Mount, mountsOf } from './mounts.js';

/** A mount as it is now. */
export interface Weapon extends Mount {
  /** What it is armed with. One that is not ready has the most that it takes, for a GM who fires it anyway. */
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

/** Fire on one step is simultaneous, so a ship that has been hit on it still has the weapons that it began it with. */
function asStepBegan({ clock }: Game, ship: ArmedShip): ArmedShip {
  const { boxesWhenHit, firedOnAt } = ship;
  if (ship.kind === 'sub' || !boxesWhenHit || firedOnAt !== clock.now) return ship;
  const boxes = WEAPON_SYSTEMS.map((system) => {
    const { left, full } = ship.stats[system];
    return [system, { left: Math.max(left, boxesWhenHit[system]), full }];
  });
  return withStats(ship, Object.fromEntries(boxes));
}

/** Those that pass `wanted`. Arming costs the most to work out, so it is left until a weapon depends on it. */
export function weaponsOf<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  game: Game,
  ship: S,
  wanted: (mount: Mount) => boolean = () => true,
): Weapon[] {
  let arming: (number | undefined)[] | undefined;
  const turn = turnAt(game.clock.now);
  const foreArc = rules.foreArc?.(game);
  const fitted = mountsOf(game, asStepBegan(game, ship));
  const mounts = (foreArc === undefined ? fitted : fitted.map((mount) => ({ ...mount, foreArc }))).filter(wanted);
  return mounts.map(({ index, chart, arcs, working }) => {
    const last = ship.firedAt?.[index] ?? undefined;
    let unready: Weapon['unready'];
    if (!working) unready = 'lost';
    else if (last !== undefined && turnAt(last) === turn) unready = 'fired';
    else if (impulsesToWait(rules, game, ship, index) > 0) unready = 'cycling';
    if (unready) return { index, chart, arcs, foreArc, working, energy: fullEnergy(chart), unready };
    arming ??= rules.arming(game, ship);
    const energy = arming[index];
    unready = energy === undefined ? 'empty' : undefined;
    return { index, chart, arcs, foreArc, working, energy: energy ?? fullEnergy(chart), unready };
  });
}

/** Notes the first shot at a ship on this step, before it does any damage. */
export function underFire<S extends ArmedShip>({ clock }: Game, ship: S): S {
  if (ship.firedOnAt === clock.now) return ship;
  if (ship.kind === 'sub') return { ...ship, firedOnAt: clock.now };
  const { phaser, torp, drone } = ship.stats;
  return { ...ship, firedOnAt: clock.now, boxesWhenHit: { phaser: phaser.left, torp: torp.left, drone: drone.left } };
}
