import type { Timekeeper } from '../turn/timekeeper.js';
import { type BurnOuts, type BurnOutsDue, burnOut, burnOutsDue } from './energy.js';
import { checkVictory, type Victory } from './forces.js';
import { type DogfightDue, dogfightDue, nextFighterTurn, type TurnStart } from './turn-start.js';
import { closeAllVolleys, forgetFighter, type OpenVolley, type VolleyLanded, volleysDue } from './volleys.js';

export type FighterDue = OpenVolley | BurnOutsDue | DogfightDue;
export type FighterEvent = VolleyLanded | BurnOuts | Victory | TurnStart;

/** Victory is checked between these, so burn-outs count together and a won dogfight starts no new turn. */
export const FIGHTER_TIMEKEEPERS: readonly Timekeeper<FighterDue, FighterEvent>[] = [
  { due: volleysDue, advance: closeAllVolleys, shipGone: forgetFighter },
  { due: burnOutsDue, advance: burnOut },
  { due: dogfightDue, advance: nextFighterTurn, afterChange: checkVictory },
];
