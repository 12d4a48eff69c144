import type { FighterDue, FighterEvent } from '../../rules/fighters/timekeeping.js';
import { burnOutsDueLine, burnOutsText, dogfightDueLine, turnStartText, victoryLine } from '../dogfight.js';
import { landedLine, openVolleyLine } from '../fighters.js';
import type { ByType } from './by-type.js';

export const FIGHTER_DUE_LINES: ByType<FighterDue> = {
  volley: openVolleyLine,
  'burn-outs-due': burnOutsDueLine,
  dogfight: dogfightDueLine,
};

export const FIGHTER_EVENT_LINES: ByType<FighterEvent> = {
  landed: landedLine,
  'burn-outs': burnOutsText,
  victory: victoryLine,
  'turn-start': turnStartText,
};
