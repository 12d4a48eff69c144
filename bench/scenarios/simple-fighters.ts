import type { Game } from '../../src/rules/core/game.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import { countsInForce } from '../../src/rules/fighters/dogfight.js';
import { legalLevels } from '../../src/rules/fighters/energy.js';
import { energyMove, type FighterMove, fireMove, flyMove, volleysAwaited } from '../../src/rules/fighters/moves.js';
import { fightersToMove } from '../../src/rules/fighters/order.js';
import { foesInPlay } from '../../src/rules/fighters/planner.js';
import { legalShots } from '../../src/rules/fighters/shots.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { afterStep } from '../../src/rules/fighters/steps.js';
import { angleOffNose } from '../../src/rules/map/open-geometry.js';
import type { Captain } from './play-out.js';

function nextMove(game: Game, ship: Fighter): FighterMove | undefined {
  const toMove = fightersToMove(game).some(({ id }) => id === ship.id);
  const level = legalLevels(game, ship).at(-1);
  if (toMove && level && ship.stats.energy !== 'red') return energyMove(level);
  const shot = legalShots(game, ship).find(({ attack }) => countsInForce(attack.target));
  if (shot) return fireMove(shot.attack.target, shotsLeft(ship, game.settings), true);
  if (!toMove) return undefined;
  const [foe] = foesInPlay(game, ship);
  const off = (foe && ship.spot && angleOffNose(ship.spot, foe.pose)) ?? 0;
  const kinds =
    Math.abs(off) <= 22.5
      ? (['1', 'L', 'R'] as const)
      : off < 0
        ? (['L', '1', 'R'] as const)
        : (['R', '1', 'L'] as const);
  const kind = kinds.find((each) => !afterStep(game, ship, { kind: each }).leaves);
  return flyMove([{ kind: kind ?? 'END' }]);
}

/** Raises its energy, flies at the nearest enemy without leaving the table, and fires all that it has whenever it can. */
export const simple: Captain = ({ game, ship, user }) => {
  if (ship.kind !== 'fighter' || volleysAwaited(game, game.volleys, user).length > 0) return undefined;
  const move = nextMove(game, ship);
  return move && { moves: [move], reason: undefined };
};
