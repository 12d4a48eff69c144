import { type CampaignShip, costOf } from '../ship.js';
import { applyChange, type BattleDraft, nextTag } from './draft.js';
import type { Combatant } from './state.js';

export function cargoOf(combatants: readonly Combatant[], carrier: CampaignShip): Combatant[] {
  if (carrier.built.racks === 0) return [];
  return combatants.filter(
    ({ ship, status }) => status === 'carried' && ship.owner === carrier.owner && ship.aboard === carrier.number,
  );
}

export function freeRacks(combatants: readonly Combatant[], carrier: CampaignShip): number {
  return carrier.now.racks - cargoOf(combatants, carrier).length;
}

export function dearestFirst(combatants: readonly Combatant[]): Combatant[] {
  return combatants.toSorted((one, other) => costOf(other.ship.now, false) - costOf(one.ship.now, false));
}

export function drop(draft: BattleDraft, carrier: CampaignShip, number: number): void {
  const cargo = cargoOf(draft.combatants, carrier).find(({ ship }) => ship.number === number);
  if (!cargo) return;
  const { aboard: _, ...ship } = cargo.ship;
  cargo.ship = ship;
  if (!cargo.tag) {
    cargo.tag = nextTag(draft, ship.owner);
    // Others see the list's order, which must not tell where it stood among the cargo.
    draft.combatants = [...draft.combatants.filter((other) => other !== cargo), cargo];
  }
  applyChange(draft, cargo, 'unloaded');
}

/** Nothing happens if the systemship or the rack has been shot away. */
export function pickUp(draft: BattleDraft, carrier: CampaignShip, number: number): void {
  const cargo = draft.combatants.find(({ ship }) => ship.owner === carrier.owner && ship.number === number);
  if (cargo?.status !== 'fighting' || freeRacks(draft.combatants, carrier) < 1) return;
  cargo.ship = { ...cargo.ship, aboard: carrier.number };
  applyChange(draft, cargo, 'loaded');
}

/** Cargo goes with its rack, the cheapest first. */
export function loseUnrackedCargo(draft: BattleDraft, carrier: CampaignShip): void {
  const unracked = dearestFirst(cargoOf(draft.combatants, carrier)).slice(carrier.now.racks);
  for (const cargo of unracked) applyChange(draft, cargo, 'destroyed');
}
