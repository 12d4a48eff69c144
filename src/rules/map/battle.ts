import type { Timekeeper } from '../core/game-rules.js';

export type MapEvent = never;

declare module '../core/game.js' {
  interface TurnEvents {
    map: MapEvent;
  }
}

export const MAP_TIMEKEEPER: Timekeeper = {};
