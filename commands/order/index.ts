import type { Command } from '../../src/dispatch/action.js';
import { alliance } from './alliance.js';
import { battle, battleButton, battleRepeat } from './battle.js';
import { battleForm } from './battle-form.js';
import { build } from './build.js';
import { cancel } from './cancel.js';
import { carry } from './carry.js';
import { giveAway } from './give.js';
import { cancelFromList, list, turnPage } from './list.js';
import { move } from './move.js';
import { repair } from './repair.js';
import { research } from './research.js';
import { scrap } from './scrap.js';
import { standing, standingButton } from './standing.js';

export const order: Command = {
  name: 'order',
  description: 'Give your private orders for the turn (WarpWar campaign)',
  actions: [
    build.typed,
    move.typed,
    carry.typed,
    repair.typed,
    research.typed,
    scrap.typed,
    standing,
    giveAway.typed,
    alliance.typed,
    battle,
    list,
    cancel.typed,
  ],
  buttons: [
    build.pressed,
    move.pressed,
    carry.pressed,
    repair.pressed,
    research.pressed,
    scrap.pressed,
    standingButton,
    giveAway.pressed,
    alliance.pressed,
    battleButton,
    battleForm,
    battleRepeat,
    cancel.pressed,
    turnPage,
    cancelFromList,
  ],
};
