import type { Game } from '../core/game.js';

export const MAP_IMPORT_CHECKS: readonly ((game: Game) => void)[] = [];
