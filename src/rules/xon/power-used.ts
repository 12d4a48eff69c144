import { TICKS, turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Starship } from '../starships/starship.js';
import type { PowerUsed } from './power-state.js';

/** Counted from 0, at the start of the game. */
export function phaseCount({ clock }: Game): number {
  return Math.floor(clock.now / TICKS.phase);
}

/** What the ship had spent on fire and movement when it last used its tractor in this turn. */
export function powerUsed({ clock }: Game, { powerSplit, aux }: Starship): PowerUsed | undefined {
  return !aux && powerSplit?.used?.turn === turnAt(clock.now) ? powerSplit.used : undefined;
}

/** The main power that repels, pushes and misses have taken in this phase. */
export function tractorSpend(game: Game, { tractorShots, aux }: Starship): number {
  return !aux && tractorShots?.phase === phaseCount(game) ? tractorShots.power : 0;
}

/** Only a map keeps this count. */
export function withTractorSpend(game: Game, ship: Starship, power: number): Starship {
  if (!game.map) return ship;
  return { ...ship, tractorShots: { phase: phaseCount(game), power: tractorSpend(game, ship) + power } };
}
