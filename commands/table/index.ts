import type { Command } from '../../src/dispatch/action.js';
import { makeDefault } from './default.js';
import { confirmDelete, deleteTable } from './delete.js';
import { nameGm } from './gm.js';
import { reset } from './reset.js';
import { chooseGame, rule } from './rule.js';
import { exportTable, importTable } from './transfer.js';

export const table: Command = {
  name: 'table',
  description: "This channel's game, GMs and settings",
  actions: [chooseGame, nameGm, rule, makeDefault, reset, exportTable, importTable, deleteTable],
  buttons: [confirmDelete],
};
