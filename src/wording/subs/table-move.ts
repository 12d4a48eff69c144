import type { Game, Settings } from '../../rules/core/game.js';
import type { Ship } from '../../rules/core/ship.js';
import { type EdgeFate, isTooNearEdge } from '../../rules/subs/edge.js';
import { moveOdds } from '../../rules/subs/move.js';
import type { Sub } from '../../rules/subs/state.js';
import { edgeRisk, endOfMove, type MoveEnd, type TableMove, type TableOrder } from '../../rules/subs/table-move.js';
import { poseText } from '../map/spots.js';
import { percent } from '../shared/dice.js';
import { HOUSE_RULE, lines, nameOf, sentences } from '../shared/text.js';
import { depthText, moveReport, speedText } from './move.js';
import { MANOEUVRE_NAMES } from './piloting.js';

export function turnText(degrees: number): string {
  return degrees === 0 ? 'no turn' : `${Math.abs(degrees)}° to ${degrees < 0 ? 'port' : 'starboard'}`;
}

export function edgeText(sub: Sub, edge: EdgeFate | undefined): string | undefined {
  if (edge === 'lost') return `**${nameOf(sub)} crosses the edge of the table, and is lost**${HOUSE_RULE}.`;
  return edge && `The edge of the table stops it${HOUSE_RULE}.`;
}

/** For a move that has not been given yet. Empty if the edge is no danger to it. */
export function edgeWarning(game: Game, sub: Sub, order: TableOrder): string {
  const risk = edgeRisk(game, sub, order);
  if (risk === 'as-ordered') return `This move crosses the edge of the table, and the sub would be lost${HOUSE_RULE}.`;
  return sentences(
    risk && `If it fails its piloting test, the sub runs over the edge of the table and is lost${HOUSE_RULE}.`,
    isTooNearEdge(game, sub, endOfMove(game, sub, order).spot, order.thrust) &&
      `This move ends too near the edge to stop from full boost, so the sub may be lost next turn${HOUSE_RULE}.`,
  );
}

export function tableMoveText(moved: TableMove): string {
  const { game, after, result, end } = moved;
  if (result === 'major') return moveReport(moved, game.settings, ['It tumbles, and is wrecked where it began.']);
  const edge = edgeText(after, end.edge) ?? false;
  if (end.edge === 'lost') return moveReport(moved, game.settings, [edge]);
  return moveReport(moved, game.settings, [
    edge,
    `It ends at **${poseText(end.spot)}**, at **${depthText(after.stats.depth, game.settings)}** and ${speedText(after)}.`,
    result === 'minor' && 'It cannot fire until next turn.',
  ]);
}

function riskText(sub: Sub, order: TableOrder, settings: Settings): string | false {
  const { pass, minor, major } = moveOdds(sub, order, settings);
  if (sub.test === 'minor') return 'It is fighting for control, and can only run straight on.';
  if (pass === 1) return false;
  if (sub.test)
    return `⚠ Its earlier pass falls short at this thrust, so it would ${major ? 'be destroyed' : 'run straight on'}${HOUSE_RULE}.`;
  return `⚠ It takes a piloting test${HOUSE_RULE}: ${percent(pass)} to pass, ${percent(minor)} to run straight on, ${percent(major)} to be destroyed.`;
}

/** A move that has not been given yet. */
export function planText(game: Game, sub: Sub, order: TableOrder, end: MoveEnd, targets: readonly Ship[]): string {
  const { settings } = game;
  const { manoeuvre, depth, turns } = order;
  const warning = edgeWarning(game, sub, order);
  return lines(
    `**${nameOf(sub)} would end at ${poseText(end.spot)}, at ${depthText(depth, settings)}**`,
    manoeuvre &&
      `This is ${MANOEUVRE_NAMES[manoeuvre]}${turns.start ? `, with ${turnText(turns.start)} before it moves` : ''}.`,
    riskText(sub, order, settings),
    warning && `⚠ **${warning}**`,
    end.edge === 'stopped' && `The edge of the table would stop it${HOUSE_RULE}.`,
    targets.length > 0 && `From there it could fire on ${targets.map(nameOf).join(', ')}.`,
    '-# The picture shows the plan. Nothing happens until you press Move.',
  );
}
