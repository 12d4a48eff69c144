import type { Command } from '../../src/command/action.js';
import { clear, marker, place, start } from './set-up.js';

export const mapCommands: Command[] = [
  { name: 'map', description: 'The hex map that starships move and fight on', actions: [start, place, marker, clear] },
];
