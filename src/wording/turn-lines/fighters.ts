import type { FighterDue, FighterEvent } from '../../rules/fighters/timekeeping.js';
import { landedLine, openVolleyLine } from '../fighters.js';
import type { ByType } from './by-type.js';

export const FIGHTER_DUE_LINES: ByType<FighterDue> = { volley: openVolleyLine };

export const FIGHTER_EVENT_LINES: ByType<FighterEvent> = { landed: landedLine };
