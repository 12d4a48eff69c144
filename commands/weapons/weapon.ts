import type { Command } from '../../src/command/action.js';

export const weaponCommands: Command[] = [];
