import type { Command } from '../../src/dispatch/action.js';
import { add } from './add.js';
import { assign, claim } from './assign.js';
import { damage, repair } from './damage.js';
import { openForm, submitForm } from './form.js';
import { list, turnPage } from './list.js';
import { counter, note, stepCounter } from './records.js';
import { remove, rename, set } from './set.js';
import { show, stats } from './show.js';

export const ship: Command = {
  name: 'ship',
  description: "Keep this table's ships",
  actions: [add, set, show, stats, list, damage, repair, assign, rename, counter, note, remove],
  buttons: [claim, openForm, submitForm, turnPage, stepCounter],
};
