import { aces } from './aces/index.js';
import type { GameRules } from './core/game-rules.js';
import { fighters } from './fighters/index.js';
import { subs } from './subs/index.js';
import { warpwar } from './warpwar/index.js';
import { xon } from './xon/index.js';

/** Every game, in the order that `/help` lists them and that their rules run at a step of the clock. */
export const GAMES: readonly GameRules[] = [aces, xon, fighters, subs, warpwar];
