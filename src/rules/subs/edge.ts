import type { Game } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { ahead, isOnOpenTable, type Pose } from '../map/open-geometry.js';
import { spotOf } from '../map/spots.js';
import { halfBoostThrusts } from './piloting.js';
import { subSetting } from './settings.js';
import type { Sub } from './state.js';

/** What the edge of the table does to a sub that would cross it. Either way its move ends there. */
export type EdgeFate = 'stopped' | 'lost';

export function edgeFate({ settings }: Game): EdgeFate {
  return subSetting(settings, 'subs.edge-loses') ? 'lost' : 'stopped';
}

/** A sub that is lost counts as destroyed. */
export function afterEdge(sub: Sub, edge: EdgeFate | undefined): Sub {
  return edge === 'lost' ? withStats(sub, { destroyed: true }) : sub;
}

/** For a sub that runs straight on, as it does with no move or after a failed test. Undefined if it stays on the table. */
export function edgeAhead(game: Game, sub: Sub, thrust = sub.stats.thrust): EdgeFate | undefined {
  const spot = spotOf(game, sub);
  return game.openTable && spot && !isOnOpenTable(game.openTable, ahead(spot, thrust)) ? edgeFate(game) : undefined;
}

/** From full boost a sub cannot stop in one move, so it needs water ahead of where this one ends. */
export function isTooNearEdge(game: Game, sub: Sub, end: Pose, thrust: number): boolean {
  if (!game.openTable || edgeFate(game) !== 'lost') return false;
  const { from, to } = halfBoostThrusts(sub);
  return thrust > to && !isOnOpenTable(game.openTable, ahead(end, from));
}

/** It will be lost as the turn ends, unless it is given a move. */
export function isHeadingOff(game: Game, sub: Sub): boolean {
  return !sub.moved && !sub.stats.destroyed && edgeAhead(game, sub) === 'lost';
}
