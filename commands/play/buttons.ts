import type { Button } from '../../src/command/reply.js';

export const SCENARIO_MENU: Button = { label: 'Other games', action: 'play menu', options: {} };
export const PLAY_AGAIN: Button = { label: 'Play again', action: 'play again', options: {}, thisGame: true };
export const JOIN_GAME: Button = { label: 'Join', action: 'play sides', options: {}, thisGame: true };
export const RESIGN: Button = { label: 'Resign', action: 'play resign', options: {}, thisGame: true };
