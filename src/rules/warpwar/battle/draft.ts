import { type Alliance, friendly, type Side } from '../seats.js';
import type { Ratings } from '../ship.js';
import type { Battle, BattleFighter, Combatant, Round, StatusChange, Tag } from './state.js';

/** A working copy of a battle, which the steps of one round change in place. A `ship` is replaced, never changed. */
export interface BattleDraft extends Battle {
  changes: Round['changes'];
}

const STATUS_AFTER = {
  destroyed: 'destroyed',
  stranded: 'destroyed',
  escaped: 'escaped',
  withdrew: 'withdrew',
  loaded: 'carried',
  recovered: 'carried',
  unloaded: 'fighting',
  launched: 'fighting',
} as const satisfies Record<StatusChange, Combatant['status']>;

export function statusAfter(change: StatusChange): Combatant['status'] {
  return STATUS_AFTER[change];
}

export function draftBattle(battle: Battle): BattleDraft {
  return {
    ...battle,
    combatants: battle.combatants.map((combatant) => ({ ...combatant })),
    fighters: battle.fighters.map((fighter) => ({ ...fighter })),
    changes: [],
  };
}

/** Makes a change, and records it unless it is to cargo that nobody has seen. */
export function applyChange(draft: BattleDraft, unit: Combatant | BattleFighter, change: StatusChange): void {
  unit.status = statusAfter(change);
  if (unit.tag) draft.changes.push({ tag: unit.tag, change });
}

export function setRatings(combatant: Combatant, ratings: Partial<Ratings>): void {
  combatant.ship = { ...combatant.ship, now: { ...combatant.ship.now, ...ratings } };
}

export function tagFor(side: Side, count: number): Tag {
  return `${side}-${count}`;
}

/** A side's ships and fighters share one count. */
export function nextTag({ combatants, fighters }: BattleDraft, side: Side): Tag {
  const ships = combatants.filter(({ tag, ship }) => tag && ship.owner === side);
  return tagFor(side, ships.length + fighters.filter(({ owner }) => owner === side).length + 1);
}

export function shipsOf({ combatants }: Battle, side: Side): Combatant[] {
  return combatants.filter(({ ship, status }) => ship.owner === side && status === 'fighting');
}

export function fightersOf({ fighters }: Battle, side: Side): BattleFighter[] {
  return fighters.filter(({ owner, status }) => owner === side && status === 'fighting');
}

/** The sides with a ship still in the fight, in the order that they arrived. */
export function sidesWithShips(battle: Battle): Side[] {
  return battle.arrivals.filter((side) => shipsOf(battle, side).length > 0);
}

/** Those of `sides` that have an enemy among them. */
export function opposed(alliances: readonly Alliance[], sides: readonly Side[]): Side[] {
  return sides.filter((side) => sides.some((other) => !friendly(alliances, side, other)));
}

/** The sides that give orders for the round ahead. One that is allied to all the others only looks on. */
export function engagedIn(battle: Battle): Side[] {
  const withShips = sidesWithShips(battle);
  const present = battle.arrivals.filter((side) => withShips.includes(side) || fightersOf(battle, side).length > 0);
  return opposed(battle.alliances, present);
}
