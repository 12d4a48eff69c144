import type { RuleSet } from '../rules/game.js';
import { ACES_GUIDE } from './guides/aces.js';
import { FIGHTER_GUIDE } from './guides/fighters.js';
import type { Guide } from './guides/guide.js';
import { SUB_GUIDE } from './guides/subs.js';
import { WARPWAR_GUIDE } from './guides/warpwar.js';
import { XON_GUIDE } from './guides/xon.js';

export const GAME_EFFECTS: Record<RuleSet, string> = {
  any: 'Cards show every stat, a new ship is a cruiser, and starships take damage on the ACES chart.',
  aces: 'Cards show ACES stats, a new ship is a cruiser, and starships take damage on the ACES chart.',
  xon: 'Cards show XON stats, a new ship is a cruiser, and starships take damage on their superstructure.',
  fighters: 'A new ship is a fighter.',
  subs: 'A new ship is a sub.',
};

export const GUIDES: Record<Exclude<RuleSet, 'any'> | 'warpwar', Guide> = {
  aces: ACES_GUIDE,
  xon: XON_GUIDE,
  fighters: FIGHTER_GUIDE,
  subs: SUB_GUIDE,
  warpwar: WARPWAR_GUIDE,
};
