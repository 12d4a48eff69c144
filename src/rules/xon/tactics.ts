import type { ShipView, Tactics } from '../core/tactics.js';
import type { Starship } from '../starships/starship.js';
import { applyXonMove } from './apply-move.js';
import { adviseXon, type XonReason } from './captain.js';
import { isLastPhase } from './captain-position.js';
import { boardingMoves, fireMoves, legalXonMoves, xonShips, xonWaitsFor } from './legal-moves.js';
import { commanderOf } from './move-order.js';
import { pointsThisPhase } from './movement.js';
import type { XonMove } from './moves.js';

/** A captured crew with no choice, or a ship that can neither move nor strike. A turn's last phase is for setting power. */
function hasNoChoice(view: ShipView<Starship>): boolean {
  const { game, ship, user } = view;
  if (commanderOf(game, ship) !== user) return boardingMoves(view).length === 0;
  if (isLastPhase(game) || pointsThisPhase(game, ship) > 0 || game.beams.length > 0) return false;
  const mayStrike = fireMoves(view).some(({ type }) => type === 'fire') || boardingMoves(view).length > 0;
  return !mayStrike && xonWaitsFor(view).length === 0 && !adviseXon(view);
}

export const XON_TACTICS: Tactics<Starship, XonMove, XonReason> = {
  ships: xonShips,
  legalMoves: legalXonMoves,
  waitsFor: xonWaitsFor,
  hasNoChoice,
  advise: adviseXon,
  apply: applyXonMove,
};
