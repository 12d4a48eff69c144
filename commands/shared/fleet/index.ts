import type { Command } from '../../../src/command/action.js';
import { exportFleet, importFleet, removeHeadings } from './csv.js';
import { list, load, turnFleetPage } from './load.js';
import { putBack, remove, save } from './save.js';

export const fleet: Command = {
  name: 'fleet',
  description: 'Keep fleets for the whole server, or in a spreadsheet',
  actions: [save, load, list, remove, importFleet, exportFleet],
  buttons: [removeHeadings, putBack, turnFleetPage],
};
