import type { Timekeeper } from '../core/game-rules.js';

export const XON_POWER: Timekeeper = {};
