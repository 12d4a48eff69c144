import { nextBoundary, ticksIntoTurn, turnAt } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import { sum } from '../dice/dice.js';
import { dealPoints, energyWithin, engagedThisTurn, givenOrders, type PowerOrders } from '../starships/power-orders.js';
import { type Starship, starshipGame } from '../starships/starship.js';
import { mountsOf } from '../weapons/mounts.js';
import { orderedSpeed } from './engines.js';
import { cruising } from './motion.js';
import { asOrdered } from './orders.js';
import {
  balanceOf,
  chargeOf,
  EMPTY,
  energyFor,
  fullCharge,
  isArmed,
  speedEnergy,
  splitEnergy,
  TRANSWARP_REINFORCEMENT,
} from './power-split.js';
import type { EnergySplit } from './power-state.js';

/** A high energy turn costs as much as this many points of speed. */
const HET_POINTS = 5;

function storedSplit({ clock }: Game, { energy }: Starship): EnergySplit | undefined {
  return energy?.split?.turn === turnAt(clock.now) ? energy.split : undefined;
}

/** A ship that has been fired on can still set its speed. Reinforcement pays for it, and then the next turn. */
function withNewSpeed(game: Game, ship: Starship, stored: EnergySplit): EnergySplit {
  const split = { ...stored, ...speedEnergy(game, asOrdered(game, ship), stored.output) };
  const left = Math.max(0, sum(split.reinforcement) + Math.floor(balanceOf(split)));
  return { ...split, reinforcement: dealPoints(split.reinforcement, left) };
}

/** This turn's split. It is worked out afresh until a shot, a HET or the clock stores it. */
export function energySplitOf(game: Game, ship: Starship): EnergySplit {
  const opening = ticksIntoTurn(game.clock.now) === 0;
  const stored = storedSplit(game, ship);
  if (stored) return opening ? withNewSpeed(game, ship, stored) : stored;
  const split = splitEnergy(game, ship, ship.energy?.orders ?? {}, ship.energy?.split);
  // Nothing was stored as the turn began, so every weapon was paid for, whatever has been lost since.
  return opening || ship.energy ? split : { ...split, charges: [] };
}

function withSplit(ship: Starship, split: EnergySplit): Starship {
  return { ...ship, energy: { ...ship.energy, split } };
}

/** By mount: the energy that it is armed with, or undefined if it is not. It may since have been knocked out. */
export function acesArming(game: Game, ship: Starship): (number | undefined)[] {
  const untouched = !ship.energy && ticksIntoTurn(game.clock.now) > 0;
  const split = untouched ? undefined : energySplitOf(game, ship);
  return mountsOf(game, ship).map((mount) => {
    const charge = chargeOf(split, mount);
    return isArmed(mount.chart, charge) ? energyWithin(mount.chart, charge.energy) : undefined;
  });
}

export function acesDischarged(game: Game, ship: Starship, mountIndexes: readonly number[]): Starship {
  const split = energySplitOf(game, ship);
  const charges = mountsOf(game, ship).map((mount) =>
    mountIndexes.includes(mount.index) ? EMPTY : chargeOf(split, mount),
  );
  return withSplit(ship, { ...split, charges });
}

/** `shield` is 1 to 6. */
export function reinforcementLeft(game: Game, ship: Starship, shield: number): number {
  if (!ship.energy) return 0;
  const { reinforcement, absorbed } = energySplitOf(game, ship);
  const points = Math.min(reinforcement[shield - 1] ?? 0, ship.transwarp ? TRANSWARP_REINFORCEMENT : Infinity);
  return Math.max(0, points - (absorbed[shield - 1] ?? 0));
}

/** Takes what reinforcement stops of a volley. It also stores the split, so that the rest of the volley cannot change it. */
export function reinforced(
  game: Game,
  ship: Starship,
  shield: number,
  points: number,
): { ship: Starship; absorbed: number } {
  const split = energySplitOf(game, ship);
  const absorbed = Math.min(points, reinforcementLeft(game, ship, shield));
  const sofar = split.absorbed.map((each, index) => (index === shield - 1 ? each + absorbed : each));
  return { ship: withSplit(ship, { ...split, absorbed: sofar }), absorbed };
}

/** From the turn's spare energy, and what that lacks from the next turn's. */
export function payForHet(game: Game, ship: Starship): Starship {
  const split = energySplitOf(game, ship);
  return withSplit(ship, { ...split, hets: split.hets + energyFor(ship, HET_POINTS) });
}

/** Whether a change of orders has to wait for the next turn. */
export function energyIsSet(game: Game, ship: Starship): boolean {
  return ticksIntoTurn(game.clock.now) > 0 || engagedThisTurn(game) || storedSplit(game, ship) !== undefined;
}

/** What these orders would make of the first turn that they can still change, if the ship keeps its speed. */
export function energySplitWith(game: Game, ship: Starship, orders: PowerOrders): EnergySplit {
  if (!energyIsSet(game, ship)) return splitEnergy(game, ship, orders, ship.energy?.split);
  const ordered = asOrdered(game, ship);
  const next = { ...game, sealed: [], clock: { ...game.clock, now: nextBoundary(game.clock.now, 'turn') } };
  return splitEnergy(next, cruising(ordered, orderedSpeed(ordered)), orders, energySplitOf(game, ship));
}

export function withEnergyOrders(game: Game, ship: Starship, given: PowerOrders): Starship {
  const orders = givenOrders(given);
  const split = energyIsSet(game, ship) ? energySplitOf(game, ship) : ship.energy?.split;
  return { ...ship, energy: orders || split ? { orders, split } : undefined };
}

function isFullyArmed(game: Game, ship: Starship, split: EnergySplit): boolean {
  return mountsOf(game, ship).every((mount) => {
    const [charge, full] = [chargeOf(split, mount), fullCharge(mount.chart)];
    return charge.turns === full.turns && charge.energy === full.energy;
  });
}

/** Stores each split as the clock leaves the start of a turn, unless a ship with no record would have the same one. */
function payForTurn(game: Game): Played<never> {
  if (ticksIntoTurn(game.clock.now) > 0 || starshipGame(game) !== 'aces') return { game, events: [] };
  const changed = shipsOf(game, 'starship').flatMap((ship) => {
    if (ship.stats.destroyed) return [];
    const split = energySplitOf(game, ship);
    const plain = !ship.energy?.orders && !storedSplit(game, ship) && split.owed === 0;
    const asNew = !ship.energy || balanceOf(split) === balanceOf(splitEnergy(game, ship, {}));
    if (!plain || !asNew || !isFullyArmed(game, ship, split)) return withSplit(ship, split);
    return ship.energy ? { ...ship, energy: undefined } : [];
  });
  return { game: withShips(game, ...changed), events: [] };
}

export const ACES_POWER: Timekeeper = { advance: payForTurn };
