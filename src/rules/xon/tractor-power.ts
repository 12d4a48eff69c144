import { turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { powerSplitOf } from './allocation.js';
import { pointsMoved } from './movement.js';
import { powerFor } from './power-split.js';

/** Notes what the ship has fired and moved in this turn, before a tractor changes its split. */
export function withPowerUsed(game: Game, ship: Starship): Starship {
  if (game.ruleSet !== 'xon' || ship.aux) return ship;
  const turn = turnAt(game.clock.now);
  const { arming, move, movement } = powerSplitOf(game, ship);
  const fired = (ship.firedAt ?? []).map((at, index) =>
    at !== null && turnAt(at) === turn ? (arming[index] ?? null) : null,
  );
  const points = pointsMoved(game, ship);
  const moved = points > 0 ? Math.min(move, Math.max(1, points - (movement - move))) : 0;
  const power = sum(fired.map((energy) => energy ?? 0)) + powerFor(moved, ship.stats['move-ratio']);
  return power > 0 ? { ...ship, powerSplit: { ...ship.powerSplit, used: { turn, fired, moved, power } } } : ship;
}
