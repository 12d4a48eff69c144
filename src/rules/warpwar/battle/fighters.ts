import type { Side } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import { applyChange, type BattleDraft, fightersOf, nextTag, setRatings, shipsOf } from './draft.js';
import type { Battle, BattleFighter, Combatant, RoundOrder } from './state.js';

export const FIGHTERS_PER_TUBE = 2;
const LIFE_SUPPORT_ROUNDS = 3;

/** Launches and recoveries share the tubes. */
export function launchTubesUsed({ launch = 0, recover = 0 }: RoundOrder): number {
  return Math.ceil((launch + recover) / FIGHTERS_PER_TUBE);
}

/** How many more fighters a ship could take in. */
export function hangarRoom({ built, now }: CampaignShip): number {
  return now.launchTubes > 0 ? built.fighters - now.fighters : 0;
}

export function launch(field: BattleDraft, carrier: Combatant, count: number): void {
  const { owner, now } = carrier.ship;
  setRatings(carrier, { fighters: now.fighters - count });
  for (let launched = 0; launched < count; launched++) {
    const fighter: BattleFighter = { tag: nextTag(field, owner), owner, status: 'fighting', stranded: 0 };
    field.fighters.push(fighter);
    applyChange(field, fighter, 'launched');
  }
}

/** Takes in as many of `fighters` as are still flying and will fit. */
export function recover(field: BattleDraft, carrier: Combatant, fighters: readonly BattleFighter[]): void {
  const landing = fighters.filter(({ status }) => status === 'fighting').slice(0, hangarRoom(carrier.ship));
  if (landing.length === 0) return;
  setRatings(carrier, { fighters: carrier.ship.now.fighters + landing.length });
  for (const fighter of landing) applyChange(field, fighter, 'recovered');
}

export function recoverAll(field: BattleDraft, side: Side, carriers: readonly Combatant[]): void {
  const flying = fightersOf(field, side);
  for (const carrier of carriers) recover(field, carrier, flying);
}

function hasLaunchTube(battle: Battle, side: Side): boolean {
  return shipsOf(battle, side).some(({ ship }) => ship.now.launchTubes > 0);
}

/** The round in which the last launch tube goes is not one of the three. */
export function drainLifeSupport(field: BattleDraft, before: Battle): void {
  for (const side of field.arrivals) {
    const stranded = !hasLaunchTube(before, side) && !hasLaunchTube(field, side);
    for (const fighter of fightersOf(field, side)) {
      fighter.stranded = stranded ? fighter.stranded + 1 : 0;
      if (fighter.stranded >= LIFE_SUPPORT_ROUNDS) applyChange(field, fighter, 'stranded');
    }
  }
}

/** As a battle ends, fighters board their side's ships in the hex or are lost. */
export function stowFighters(field: BattleDraft): void {
  for (const side of field.arrivals) {
    recoverAll(field, side, shipsOf(field, side));
    for (const fighter of fightersOf(field, side)) applyChange(field, fighter, 'stranded');
  }
}
