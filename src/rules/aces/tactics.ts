import { isLastImpulse } from '../core/clock.js';
import type { ShipView, Tactics } from '../core/tactics.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { aimOnMap, nearestEnemies } from '../weapons/fire-moves.js';
import { type AcesReason, adviseAces } from './captain.js';
import { ACES_FIRE_RULES } from './fire.js';
import { legalAcesMoves, linkMoves } from './legal-moves.js';
import { type AcesMove, applyAcesMove } from './moves.js';

/**
 * The pause on impulse 32 is for fire and for tractors that are on. A standing order has already said when to fire, and
 * a new tractor can as well go on as the next turn opens.
 */
function hasNoChoice(view: ShipView<Starship>): boolean {
  const { game, ship } = view;
  if (!isLastImpulse(game.clock.now)) return false;
  const mayFire =
    !ship.standingOrder && nearestEnemies(game, ship).some((enemy) => aimOnMap(ACES_FIRE_RULES, game, ship, enemy));
  return !mayFire && linkMoves(game, ship).every(({ type }) => type === 'link') && !adviseAces(view);
}

export const ACES_TACTICS: Tactics<Starship, AcesMove, AcesReason> = {
  ships: (game) => (game.map?.game === 'aces' ? shipsInPlay(game) : undefined),
  legalMoves: ({ game, ship }) => legalAcesMoves(game, ship),
  // Every ship's orders are carried out together.
  waitsFor: () => [],
  hasNoChoice,
  advise: adviseAces,
  apply: applyAcesMove,
};
