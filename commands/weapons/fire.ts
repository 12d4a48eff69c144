import type { Command } from '../../src/command/action.js';

export const fireCommands: Command[] = [];
