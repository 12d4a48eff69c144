import type { Button, Notice, Reply } from '../../src/command/reply.js';
import { isPlayedBy, playersOfAll } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { hasPassed, subSides, subsToMove } from '../../src/rules/subs/order.js';
import { lines } from '../../src/wording/shared/text.js';
import { toMoveLine, unmovedLine } from '../../src/wording/subs/order.js';
import { mapClockButtons } from '../shared/turn/report.js';
import { subShotButtons } from '../weapons/sub-shots.js';
import { helmButton, helmButtons, MOST_HELM_BUTTONS } from './helm.js';

/** What can be done next on the open table, while a battle is on. */
export function duelButtons(game: Game): Button[] {
  if (subSides(game).length < 2) return [];
  return [
    ...subShotButtons(game),
    ...helmButtons(game),
    ...(subsToMove(game).length === 0 ? mapClockButtons(game) : []),
  ];
}

/** Ready is answered in private, so the channel is told if it has given the move to another side. */
export function nextSideNotice(before: Game, after: Game): Notice | undefined {
  const [were, are] = [subsToMove(before), subsToMove(after)];
  const text = toMoveLine(after);
  if (!text || are.every((sub) => were.includes(sub))) return undefined;
  return { text, buttons: duelButtons(after), pings: playersOfAll(are) };
}

/** The public replies stop offering a ready player's moves, so these buttons are the way back to them. */
export function unmovedWarning(game: Game, user: string): Pick<Reply, 'text' | 'buttons'> | undefined {
  const unmoved = subSides(game)
    .flatMap(({ subs }) => subs)
    .filter((sub) => isPlayedBy(sub, user) && !sub.moved && !hasPassed(game, sub))
    .slice(0, MOST_HELM_BUTTONS);
  if (unmoved.length === 0) return undefined;
  return { text: lines(...unmoved.map((sub) => unmovedLine(game, sub))), buttons: unmoved.map(helmButton) };
}
