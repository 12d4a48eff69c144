import type { Timekeeper } from '../core/game-rules.js';

export const ACES_POWER: Timekeeper = {};
