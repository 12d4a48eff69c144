import type { Command } from '../../src/command/action.js';
import { marker } from './marker.js';
import { clear, place, start } from './set-up.js';
import { ownView, range, show, turnPage } from './show.js';

export const mapCommands: Command[] = [
  {
    name: 'map',
    description: 'The map that ships move and fight on: hexes, or an open table',
    actions: [start, show, place, range, marker, clear],
    buttons: [turnPage, ownView],
  },
];
