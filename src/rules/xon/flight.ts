import { ticksIntoTurn, turnAt } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { isOnMap, sightingOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import { factorOn, outOfChase, REJOIN, roleOf, scaleOf, warpOf } from './chase-state.js';
import { takenOffMap } from './on-map.js';
import {
  accelerationBonus,
  QUARTER_IMPULSE,
  requireImpulse,
  requireMovement,
  statFix,
  sublightOf,
  warpFault,
} from './power.js';
import type { Flight, WarpFactor } from './state.js';
import { TNG_INFINITE } from './warp.js';

const LEAST_SUPERSTRUCTURE = 40;
/** The fastest speeds that earn an acceleration bonus. */
export const BONUS_LIMITS = { tos: 7, tng: 8, sublight: 0.75 };

export interface SpeedChange {
  ship: Starship;
  /** The warp speed that it had. */
  from: WarpFactor | undefined;
  /** Hexes of acceleration bonus, or why there are none. */
  bonus: number | 'slowing' | 'too-fast';
}

/** From the map, or from the players if they keep their own. */
interface JumpConditions {
  movement: number | undefined;
  blocked: boolean;
  anyway: boolean;
}

/** Stores only what differs from a ship at quarter impulse. */
export function withFlight(ship: Starship, changes: Flight): Starship {
  const kept = Object.entries({ ...ship.flight, ...changes }).filter(
    ([key, value]) => value !== undefined && !(key === 'sublight' && value === QUARTER_IMPULSE),
  );
  return { ...ship, flight: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** Applies to every way of going to warp. */
export function checkFitForWarp(game: Game, ship: Starship): void {
  const fault = warpFault(ship);
  if (fault) throw fault;
  const tractor = [...game.beams, ...game.links].find(({ holder, held }) => holder === ship.id || held === ship.id);
  if (!tractor) return;
  throw tractor.holder === ship.id
    ? new Objection(`${ship.name} cannot go to warp with a ship in tow.`, 'Let go first, with /tractor release.')
    : new Objection(
        `${ship.name} cannot go to warp while a tractor beam holds it.`,
        'Break free first, with /tractor escape.',
      );
}

function checkJump(game: Game, ship: Starship, factor: number, { movement, blocked, anyway }: JumpConditions): void {
  if (scaleOf(ship) === 'tng' && factor >= TNG_INFINITE)
    throw new Refusal(`${ship.name} uses the TNG scale, where warp 10 is infinite.`, 'Give less than 10.');
  if (anyway) return;
  checkFitForWarp(game, ship);
  const { name, stats } = ship;
  const { left, full } = stats.superstructure;
  if (left * 100 < full * LEAST_SUPERSTRUCTURE) {
    const needed = Math.ceil((full * LEAST_SUPERSTRUCTURE) / 100);
    throw new Objection(
      `Warp needs ${LEAST_SUPERSTRUCTURE}% of superstructure, which is ${needed}, and ${name} has ${left} of ${full}.`,
      statFix(ship, `superstructure=${needed}/${full}`),
    );
  }
  if (factor > stats['max-warp'])
    throw new Objection(
      `${name} can make warp ${stats['max-warp']}, not ${factor}.`,
      statFix(ship, `max-warp=${factor}`),
    );
  if (blocked) throw new Objection(`A ship is in the path of ${name}.`, 'Find a clear course first.');
  requireMovement(ship, movement);
}

function leaveFight(game: Game, ship: Starship, speed: Flight): { game: Game; ship: Starship } {
  const after = withFlight(takenOffMap(game, ship), {
    warp: undefined,
    sublight: undefined,
    passes: undefined,
    warpedOut: true,
    ...speed,
  });
  return { game: withShips(outOfChase(game, { ship, fate: 'left' }), after), ship: after };
}

/** Any change of warp speed, a jump from sublight included, takes the ship out of the fight. */
export function changeWarp(
  game: Game,
  ship: Starship,
  factor: number,
  conditions: JumpConditions,
): { game: Game; change: SpeedChange } {
  const from = warpOf(game, ship);
  const was = from ? factorOn(scaleOf(ship), from) : 0;
  if (factor === was) throw new Refusal(`${ship.name} is already at warp ${factor}.`, 'Give another warp factor.');
  if (factor > was) checkJump(game, ship, factor, conditions);
  else if (!conditions.anyway) requireMovement(ship, conditions.movement);
  const earned = Math.ceil(Number((factor - was).toFixed(9))) * accelerationBonus(ship.stats['move-ratio']);
  const bonus = factor < was ? 'slowing' : factor > BONUS_LIMITS[scaleOf(ship)] ? 'too-fast' : earned;
  const left = leaveFight(game, ship, { warp: factor });
  return { game: left.game, change: { ship: left.ship, from, bonus } };
}

export function changeSublight(
  game: Game,
  ship: Starship,
  sublight: number,
  anyway: boolean,
): { game: Game; change: SpeedChange } {
  const from = warpOf(game, ship);
  if (!from && sublight === sublightOf(ship))
    throw new Refusal(`${ship.name} is already at ${sublight} c.`, 'Give another speed.');
  const slowing = from !== undefined || sublight < sublightOf(ship);
  if (!slowing) requireImpulse(ship);
  if (ship.aux && sublight > QUARTER_IMPULSE && !anyway)
    throw new Objection(
      `On batteries ${ship.name} makes quarter impulse at most.`,
      'Give 0.25 or less, or restore main power with /xon aux.',
    );
  const bonus = slowing
    ? 'slowing'
    : sublight > BONUS_LIMITS.sublight
      ? 'too-fast'
      : accelerationBonus(ship.stats['move-ratio']);
  const steady = withFlight(ship, { sublight });
  const after = from ? leaveFight(game, ship, { sublight }) : { game: withShips(game, steady), ship: steady };
  return { game: after.game, change: { ship: after.ship, from, bonus } };
}

/** On a map it comes back where it left. */
export function rejoin(game: Game, ship: Starship): Starship {
  if (!ship.flight?.warpedOut) throw new Refusal(`${ship.name} has not warped out.`, '/xon helm shows its speed.');
  const { position } = ship;
  if (!game.map || !position || !isOnMap(game.map, position.hex)) return { ...ship, flight: undefined };
  return { ...ship, flight: undefined, position: { hex: position.hex, facing: position.facing } };
}

/** Whether the map has a ship dead ahead, at any range. */
export function isPathBlocked(game: Game, ship: Starship): boolean {
  return shipsOf(game, 'starship').some(
    (other) => !other.stats.destroyed && sightingOf(game, ship, other)?.bearing === 0,
  );
}

/** Emergency turns are counted by the phase, and passes by the turn. */
export function resetCounts(game: Game): Played<never> {
  const newTurn = ticksIntoTurn(game.clock.now) === 0;
  const reset = shipsOf(game, 'starship')
    .filter(({ flight }) => flight?.emergencyTurns || (newTurn && flight?.passes))
    .map((ship) =>
      withFlight(ship, { emergencyTurns: undefined, ...(newTurn && ship.flight?.passes && { passes: 0 }) }),
    );
  return { game: withShips(game, ...reset), events: [] };
}

export const PASSES = 2;

/** One pass. A ship's first puts it at warp, where it stays. */
export function strafe(game: Game, ship: Starship, warp: number | undefined, conditions: JumpConditions): Starship {
  const { name, flight = {} } = ship;
  if (game.chase?.stage !== 'mustering' && roleOf(game, ship))
    throw new Refusal(
      `${name} is in the chase, where there is nothing at sublight to strafe.`,
      '/xon chase action:target gives its modifier to hit.',
    );
  const factor = warp ?? flight.warp ?? 1;
  checkJump(game, ship, factor, conditions);
  const passes = (flight.passes ?? 0) + 1;
  const objection = [
    flight.warpedOut && new Objection(`${name} has left the fight.`, REJOIN),
    flight.warp !== undefined &&
      factor !== flight.warp &&
      new Objection(`${name} must hold warp ${flight.warp} to stay in the fight.`, 'Leave warp out.'),
    flight.warp === undefined &&
      turnAt(game.clock.now) > 1 &&
      new Objection(
        `${name} is at sublight, and a strafer must be at warp from the first turn.`,
        'A jump now would take it out of the fight.',
      ),
    passes > PASSES &&
      new Objection(`${name} has made its ${PASSES} passes this turn.`, 'Move the clock on with /turn next.'),
  ].find(Boolean);
  if (objection && !conditions.anyway) throw objection;
  return withFlight(ship, {
    warp: factor,
    sublight: undefined,
    warpedOut: undefined,
    passes: Math.min(passes, PASSES),
  });
}
