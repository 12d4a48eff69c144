import { type Alliance, friendly, type Side } from '../seats.js';
import type { Battle } from './state.js';

/** The sides with a ship still in the fight, in the order that they arrived. */
export function sidesWithShips({ arrivals, combatants }: Battle): Side[] {
  return arrivals.filter((side) => combatants.some(({ ship, status }) => ship.owner === side && status === 'fighting'));
}

/** Those of `sides` that have an enemy among them. */
export function opposed(alliances: readonly Alliance[], sides: readonly Side[]): Side[] {
  return sides.filter((side) => sides.some((other) => !friendly(alliances, side, other)));
}

/** The sides that give orders for the round ahead. One that is allied to all the others only looks on. */
export function engagedIn(battle: Battle): Side[] {
  const withShips = sidesWithShips(battle);
  const present = battle.arrivals.filter(
    (side) =>
      withShips.includes(side) || battle.fighters.some(({ owner, status }) => owner === side && status === 'fighting'),
  );
  return opposed(battle.alliances, present);
}
