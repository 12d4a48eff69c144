import type { Game } from '../core/game.js';

export const WEAPON_IMPORT_CHECKS: readonly ((game: Game) => void)[] = [];
