import type { Timekeeper } from '../core/game-rules.js';

export type AcesFireEvent = never;

export const ACES_FIRE: Timekeeper = {};
