import type { Command } from '../../src/dispatch/action.js';
import { exportFleet, importFleet } from './csv.js';

export const fleet: Command = {
  name: 'fleet',
  description: 'Keep fleets for the whole server, or in a spreadsheet',
  actions: [importFleet, exportFleet],
};
