import type { Command } from '../../src/command/action.js';
import { clear, marker, place, start } from './set-up.js';
import { ownView, range, show, turnPage } from './show.js';

export const mapCommands: Command[] = [
  {
    name: 'map',
    description: 'The hex map that starships move and fight on',
    actions: [start, show, place, range, marker, clear],
    buttons: [turnPage, ownView],
  },
];
