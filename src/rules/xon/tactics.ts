import type { Tactics } from '../core/tactics.js';
import type { Starship } from '../starships/starship.js';
import { applyXonMove } from './apply-move.js';
import { adviseXon, type XonReason } from './captain.js';
import { legalXonMoves, xonShips, xonWaitsFor } from './legal-moves.js';
import type { XonMove } from './moves.js';

export const XON_TACTICS: Tactics<Starship, XonMove, XonReason> = {
  ships: xonShips,
  legalMoves: legalXonMoves,
  waitsFor: xonWaitsFor,
  advise: adviseXon,
  apply: applyXonMove,
};
