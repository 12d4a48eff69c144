import type { Timekeeper } from '../core/game-rules.js';

export type XonFireEvent = never;

export const XON_FIRE: Timekeeper = {};
