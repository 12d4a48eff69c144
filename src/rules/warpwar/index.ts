import type { GameRules } from '../core/game-rules.js';
import { WARPWAR_SETTINGS } from './settings.js';

/** A campaign has its own record, ships and turns, in `src/campaign`. A table holds only its settings. */
export const warpwar: GameRules = { name: 'warpwar', settings: WARPWAR_SETTINGS };
