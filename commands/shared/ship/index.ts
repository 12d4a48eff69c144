import type { Command } from '../../../src/command/action.js';
import { add } from './add.js';
import { counter, note, stepCounter } from './counters.js';
import { damage, repair } from './damage.js';
import { assign, claim, remove, rename, set } from './edit.js';
import { openForm, submitForm } from './form.js';
import { list, turnPage, turnServerPage } from './list.js';
import { show, stats } from './show.js';

export const ship: Command = {
  name: 'ship',
  description: "Keep this table's ships",
  actions: [add, set, show, stats, list, damage, repair, assign, rename, counter, note, remove],
  buttons: [claim, openForm, submitForm, turnPage, turnServerPage, stepCounter],
};
