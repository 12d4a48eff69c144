import { turnAt } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import { SHIELD_COUNT, withStats } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import { engagedThisTurn, givenOrders, NO_POINTS, type PowerOrders } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import { mountsOf } from '../weapons/mounts.js';
import { adjustmentAt, fullMovement, powerOnHand, sublightOf } from './power.js';
import { type Shares, sharePower, shareUnusedPower } from './power-split.js';
import type { SplitBasis } from './power-state.js';
import { phaseCount, powerUsed, tractorSpend } from './power-used.js';
import { USUAL_MAX_SHIELD, USUAL_SHIELD_RATIO } from './state.js';
import { activeTractor } from './tractor.js';

export interface PowerSplit extends Shares {
  /** All that it has, after the adjustment for its sublight speed. */
  power: number;
  tractors: number;
  /** For the turn, after the adjustment for its sublight speed. */
  movement: number;
}

function generatorsDown({ stats }: Starship): number {
  return SHIELD_COUNT - stats['shield-generators'].left;
}

/** The sides that have no generator. Those that no hit has named are the highest-numbered. */
export function sidesDown(ship: Starship): number[] {
  return [...new Set([...(ship.generatorsLost ?? []), 6, 5, 4, 3, 2, 1])].slice(0, generatorsDown(ship));
}

export function maxShield({ stats }: Starship): number {
  return stats['max-shield'] ?? USUAL_MAX_SHIELD;
}

function storedBasis({ clock }: Game, { powerSplit }: Starship): SplitBasis | undefined {
  return powerSplit?.basis?.turn === turnAt(clock.now) ? powerSplit.basis : undefined;
}

/** The ship as it is now, with these orders. */
function basisWith({ clock }: Game, ship: Starship, orders: PowerOrders): SplitBasis {
  const { power, phaser, torp, drone } = ship.stats;
  return { turn: turnAt(clock.now), orders, stats: { power, phaser, torp, drone }, sidesDown: sidesDown(ship) };
}

function basisOf(game: Game, ship: Starship): SplitBasis {
  return storedBasis(game, ship) ?? basisWith(game, ship, ship.powerSplit?.orders ?? {});
}

/** Tractors and sublight speed are paid for phase by phase, so they count as they are now. */
export function powerSplitOf(game: Game, present: Starship, basis = basisOf(game, present)): PowerSplit {
  const ship = withStats(present, basis.stats);
  const beams = game.beams.filter(({ holder }) => holder === ship.id);
  const power = powerOnHand(ship);
  const tractors = Math.min(
    power,
    tractorSpend(game, ship) + sum(beams.map((beam) => activeTractor(game, beam).cost.power)),
  );
  const supply = {
    power: ship.aux ? 0 : power - tractors,
    moveRatio: ship.stats['move-ratio'],
    shieldRatio: ship.stats['shield-ratio'] ?? USUAL_SHIELD_RATIO,
    shieldLimits: NO_POINTS.map((_, index) => (basis.sidesDown.includes(index + 1) ? 0 : maxShield(ship))),
    mounts: mountsOf(game, ship),
  };
  const used = tractors > 0 && powerUsed(game, ship);
  const shares = used ? shareUnusedPower(supply, basis.orders, used) : sharePower(supply, basis.orders);
  if (ship.aux)
    return { ...shares, arming: shares.arming.map(() => undefined), power, tractors, movement: fullMovement(ship) };
  const movement = shares.move === 0 ? 0 : Math.max(0, shares.move + adjustmentAt(sublightOf(ship)).hexes);
  return { ...shares, power, tractors, movement };
}

/** By mount: the energy that it has for this turn, or undefined if it has none. It may since have been knocked out. */
export function xonArming(game: Game, ship: Starship): (number | undefined)[] {
  return powerSplitOf(game, ship).arming;
}

/** For the whole turn. */
export function movementPoints(game: Game, ship: Starship): number {
  return powerSplitOf(game, ship).movement;
}

function absorbedThisPhase(game: Game, { powerSplit }: Starship): number[] {
  return powerSplit?.absorbed?.phase === phaseCount(game) ? powerSplit.absorbed.points : NO_POINTS;
}

/** What is left in this phase on a side, 1 to 6. */
export function shieldPoints(game: Game, ship: Starship, side: number): number {
  if (sidesDown(ship).includes(side)) return 0;
  const points = powerSplitOf(game, ship).shields[side - 1] ?? 0;
  return Math.max(0, points - (absorbedThisPhase(game, ship)[side - 1] ?? 0));
}

function sidesBreached(game: Game, { breached }: Starship): number[] {
  return breached?.phase === phaseCount(game) ? breached.sides : [];
}

/** The most that a side can have left in this phase, as far as the other players know. */
export function knownShield(game: Game, ship: Starship, side: number): number {
  return ship.aux || [...sidesDown(ship), ...sidesBreached(game, ship)].includes(side) ? 0 : maxShield(ship);
}

/** Takes what a shield stops of a hit. It also fixes the turn's split, so that the rest of the hit cannot change it. */
export function shielded(game: Game, ship: Starship, side: number, hit: number): { ship: Starship; absorbed: number } {
  const absorbed = Math.min(hit, shieldPoints(game, ship, side));
  const points = absorbedThisPhase(game, ship).map((each, index) => (index === side - 1 ? each + absorbed : each));
  const powerSplit = { ...ship.powerSplit, basis: basisOf(game, ship), absorbed: { phase: phaseCount(game), points } };
  const breached = { phase: phaseCount(game), sides: [...new Set([...sidesBreached(game, ship), side])] };
  return { ship: { ...ship, powerSplit, ...(absorbed < hit && { breached }) }, absorbed };
}

/** Whether a change of orders has to wait for the next turn. */
export function powerIsSet(game: Game, ship: Starship): boolean {
  return engagedThisTurn(game) || storedBasis(game, ship) !== undefined;
}

/** What these orders would make of the first turn that they can still change, on main power. */
export function powerSplitWith(game: Game, ship: Starship, orders: PowerOrders): PowerSplit {
  const fresh = { ...ship, aux: undefined, powerSplit: undefined, tractorShots: undefined };
  return powerSplitOf(game, fresh, basisWith(game, ship, orders));
}

export function withPowerOrders(game: Game, ship: Starship, given: PowerOrders): Starship {
  const orders = givenOrders(given);
  if (!powerIsSet(game, ship)) return { ...ship, powerSplit: orders && { orders } };
  return { ...ship, powerSplit: { ...ship.powerSplit, orders, basis: basisOf(game, ship) } };
}

/** A side that has been repaired must not be taken for the next generator that is lost. */
function forgetMendedSides(game: Game): Played<never> {
  const mended = shipsOf(game, 'starship')
    .filter((ship) => ship.generatorsLost && ship.generatorsLost.length > generatorsDown(ship))
    .map((ship) => ({ ...ship, generatorsLost: generatorsDown(ship) > 0 ? sidesDown(ship) : undefined }));
  return { game: withShips(game, ...mended), events: [] };
}

export const XON_POWER: Timekeeper = { afterChange: forgetMendedSides };
