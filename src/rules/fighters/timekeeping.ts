import type { Timekeeper } from '../turn/timekeeper.js';
import { advanceFighters, forgetFighter, type OpenVolley, type VolleyLanded, volleysDue } from './volleys.js';

export type FighterDue = OpenVolley;
export type FighterEvent = VolleyLanded;

export const FIGHTER_TIMEKEEPERS: readonly Timekeeper<FighterDue, FighterEvent>[] = [
  { due: volleysDue, advance: advanceFighters, shipGone: forgetFighter },
];
