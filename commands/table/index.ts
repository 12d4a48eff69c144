import type { Command } from '../../src/dispatch/action.js';
import { confirmDelete, deleteTable } from './delete.js';
import { gm } from './gm.js';
import { game, rule } from './rule.js';
import { exportTable, importTable } from './transfer.js';

export const table: Command = {
  name: 'table',
  description: "This channel's game, GMs and settings",
  actions: [game, gm, rule, exportTable, importTable, deleteTable],
  buttons: [confirmDelete],
};
