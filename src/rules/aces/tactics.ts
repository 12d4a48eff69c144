import type { Tactics } from '../core/tactics.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { type AcesReason, adviseAces } from './captain.js';
import { legalAcesMoves } from './legal-moves.js';
import { type AcesMove, applyAcesMove } from './moves.js';

export const ACES_TACTICS: Tactics<Starship, AcesMove, AcesReason> = {
  ships: (game) => (game.map?.game === 'aces' ? shipsInPlay(game) : undefined),
  legalMoves: ({ game, ship }) => legalAcesMoves(game, ship),
  // Every ship's orders are carried out together.
  waitsFor: () => [],
  advise: adviseAces,
  apply: applyAcesMove,
};
