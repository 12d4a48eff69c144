import type { Command } from '../../../src/command/action.js';
import { battle, battleButton, battleForm, battleHandOver, battlePage, battleRepeat } from './battle.js';
import { battleHits } from './battle-hits.js';
import { carry, move } from './courses.js';
import { alliance, giveAway } from './diplomacy.js';
import { cancel, cancelFromList, list, suggest, turnPage } from './list.js';
import { rally } from './rally.js';
import { build, design, repair, research, scrap } from './spending.js';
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
    design.typed,
    rally.typed,
  ],
  buttons: [
    ...[build, move, carry, repair, research, scrap, giveAway, alliance, cancel, design, rally].map(
      ({ pressed }) => pressed,
    ),
    ...[battleHandOver, battleHits],
    ...[standingButton, battleButton, battleForm, battlePage, battleRepeat, turnPage, cancelFromList, suggest],
  ],
};
