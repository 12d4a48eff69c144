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

export function launch(draft: BattleDraft, carrier: Combatant, count: number): void {
  const { owner, now } = carrier.ship;
  setRatings(carrier, { fighters: now.fighters - count });
  for (let launched = 0; launched < count; launched++) {
    const fighter: BattleFighter = { tag: nextTag(draft, owner), owner, status: 'fighting', stranded: 0 };
    draft.fighters.push(fighter);
    applyChange(draft, fighter, 'launched');
  }
}

/** Takes in as many of `fighters` as are still flying and will fit. */
export function recover(draft: BattleDraft, carrier: Combatant, fighters: readonly BattleFighter[]): void {
  const landing = fighters.filter(({ status }) => status === 'fighting').slice(0, hangarRoom(carrier.ship));
  if (landing.length === 0) return;
  setRatings(carrier, { fighters: carrier.ship.now.fighters + landing.length });
  for (const fighter of landing) applyChange(draft, fighter, 'recovered');
}

export function recoverAll(draft: BattleDraft, side: Side, carriers: readonly Combatant[]): void {
  const flying = fightersOf(draft, side);
  for (const carrier of carriers) recover(draft, carrier, flying);
}

function hasLaunchTube(battle: Battle, side: Side): boolean {
  return shipsOf(battle, side).some(({ ship }) => ship.now.launchTubes > 0);
}

/** The round in which the last launch tube goes is not one of the three. */
export function drainLifeSupport(draft: BattleDraft, before: Battle): void {
  for (const side of draft.arrivals) {
    const stranded = !hasLaunchTube(before, side) && !hasLaunchTube(draft, side);
    for (const fighter of fightersOf(draft, side)) {
      fighter.stranded = stranded ? fighter.stranded + 1 : 0;
      if (fighter.stranded >= LIFE_SUPPORT_ROUNDS) applyChange(draft, fighter, 'stranded');
    }
  }
}

/** As a battle ends, fighters board their side's ships in the hex or are lost. */
export function stowFighters(draft: BattleDraft): void {
  for (const side of draft.arrivals) {
    recoverAll(draft, side, shipsOf(draft, side));
    for (const fighter of fightersOf(draft, side)) applyChange(draft, fighter, 'stranded');
  }
}
