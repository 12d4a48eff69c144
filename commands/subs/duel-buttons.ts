import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { subSides, subsToMove } from '../../src/rules/subs/order.js';
import { mapClockButtons } from '../shared/turn/report.js';
import { subShotButtons } from '../weapons/sub-shots.js';
import { helmButtons } from './helm.js';

/** What can be done next on the open table, while a battle is on. */
export function duelButtons(game: Game): Button[] {
  if (subSides(game).length < 2) return [];
  return [
    ...subShotButtons(game),
    ...helmButtons(game),
    ...(subsToMove(game).length === 0 ? mapClockButtons(game) : []),
  ];
}
