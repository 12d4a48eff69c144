import type { EventSummary } from '../../command/game-ui.js';
import { isComputer } from '../../rules/core/computer.js';
import { playersOfAll } from '../../rules/core/crew.js';
import type { Game, TurnEvent } from '../../rules/core/game.js';
import { isHeadingOff } from '../../rules/subs/edge.js';
import { type SubOrderEvent, type SubSide, subSides, subsToMove } from '../../rules/subs/order.js';
import type { Sub } from '../../rules/subs/state.js';
import { poseText } from '../map/spots.js';
import { type ByType, HOUSE_RULE, lines, mention, nameOf, plain, sentences } from '../shared/text.js';
import { SUB_PLAY_LINES } from './panel.js';
import { edgeText } from './table-move.js';

function sideName({ subs }: SubSide): string {
  const side = subs[0]?.side;
  return side === undefined ? subs.map(nameOf).join(' and ') : plain(side);
}

function orderLine(sides: readonly SubSide[]): string {
  const rolled = sides.map((side) => `${sideName(side)} (${side.rolls.join(', then ') || 'joined late'})`);
  return `Order of moving, by d6${HOUSE_RULE}: ${rolled.join('; ')}.`;
}

export const SUB_ORDER_LINES: ByType<SubOrderEvent> = {
  'sub-order': ({ sides }) => orderLine(sides),
  'ran-on': ({ sub, edge }) =>
    sentences(
      `${nameOf(sub)} had no move, and runs straight on at thrust ${sub.stats.thrust}${sub.spot ? ` to ${poseText(sub.spot)}` : ''}.`,
      edgeText(sub, edge),
    ),
};

/** The old turn's last moves are told before the new turn's order, whichever the clock came to first. */
export function ranOnFirst(events: readonly TurnEvent[]): EventSummary {
  const covers = events
    .slice(0, events.findLastIndex(({ type }) => type === 'ran-on') + 1)
    .filter((event) => event.type === 'ran-on' || event.type === 'sub-moved' || event.type === 'sub-fired');
  const told = covers.map((event) => {
    if (event.type === 'ran-on') return SUB_ORDER_LINES['ran-on'](event);
    return event.type === 'sub-moved' ? SUB_PLAY_LINES['sub-moved'](event) : SUB_PLAY_LINES['sub-fired'](event);
  });
  return { lines: told, covers };
}

/** Whose move it is, while a battle is on. */
export function toMoveLine(game: Game): string | false {
  if (subSides(game).length < 2) return false;
  const subs = subsToMove(game);
  if (subs.length === 0) return 'No sub is left to move. Fire what bears, then press Ready.';
  const owners = playersOfAll(subs).map(mention);
  const headingOff = subSides(game).flatMap((side) =>
    side.subs.filter((sub) => !isComputer(sub.owner) && isHeadingOff(game, sub)),
  );
  return lines(
    `To move: ${subs.map(nameOf).join(', ')}${owners.length > 0 ? ` (${owners.join(', ')})` : ''}.`,
    headingOff.length > 0 &&
      `⚠ Lost over the edge if given no move${HOUSE_RULE}: ${headingOff.map(nameOf).join(', ')}.`,
  );
}

/** For a player who is ready before this sub has moved. */
export function unmovedLine(game: Game, sub: Sub): string {
  if (isHeadingOff(game, sub))
    return `⚠ ${nameOf(sub)} has not moved. Unless you move it in time, it runs over the edge and is lost${HOUSE_RULE}.`;
  const { thrust } = sub.stats;
  return `⚠ ${nameOf(sub)} has not moved. Unless you move it in time, it ${thrust > 0 ? `runs straight on at thrust ${thrust}` : 'stays where it is'} and does not fire.`;
}

/** A report of a new turn has the roll among its events already. */
export function subsPrompt(game: Game, before: Game): string | false {
  const sides = subSides(game);
  if (sides.length < 2 || sides.every(({ rolls }) => rolls.length === 0)) return false;
  return lines(game === before && orderLine(sides), toMoveLine(game));
}
