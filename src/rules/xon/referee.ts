import type { Referee } from '../core/game-rules.js';
import { sum } from '../dice/dice.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { captorOf } from './boarding.js';

export function shipStrength({ stats }: Starship): number {
  return stats.superstructure.left + stats.power.left;
}

/** A ship that boarders have taken, for now or for good, counts for nobody. */
export const XON_REFEREE: Referee = {
  strengthOf: (game, side) =>
    sum(
      shipsInPlay(game)
        .filter((ship) => ship.side === side && !captorOf(game, ship))
        .map(shipStrength),
    ),
};
