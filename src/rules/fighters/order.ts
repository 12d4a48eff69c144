import { type Game, shipsOf, withShips } from '../core/game.js';
import { isShipReady } from '../core/ready.js';
import { Objection } from '../core/refusal.js';
import type { Edge } from '../map/open-state.js';
import { spotOf } from '../map/spots.js';
import { incrementsLeft } from './movement.js';
import type { Fighter } from './state.js';

/** Order, terrain and the timing of fire apply only then. */
export function isDogfightOnMap({ openTable, dogfight }: Game): boolean {
  return openTable?.game === 'fighters' && dogfight !== null && !dogfight.losers;
}

/** The edge that a fighter on emergency power heads for by itself. Undefined for one that its player moves. */
export function edgeFledTo(game: Game, { stats, enlisted }: Fighter): Edge | undefined {
  return isDogfightOnMap(game) && enlisted && stats.blocks.left === 0 ? game.dogfight?.[enlisted.role].edge : undefined;
}

function canMove(game: Game, fighter: Fighter): boolean {
  const steered = spotOf(game, fighter) !== undefined && !edgeFledTo(game, fighter);
  return steered && !fighter.moveOver && incrementsLeft(fighter, game.settings) > 0;
}

/** Its increments are spent, its player has ended its move or is ready, or it has no move to make this turn. */
export function isMoveOver(game: Game, fighter: Fighter): boolean {
  return !canMove(game, fighter) || isShipReady(game, fighter);
}

/** The fighters whose move it is now: those of the side with the initiative, and then the other's. */
export function fightersToMove(game: Game): Fighter[] {
  const waiting = shipsOf(game, 'fighter').filter((fighter) => !isMoveOver(game, fighter));
  if (!isDogfightOnMap(game)) return waiting;
  const first = waiting.filter(({ enlisted }) => enlisted && enlisted.role === game.dogfight?.first);
  return first.length > 0 ? first : waiting;
}

/** Why the fighter may not move now, as far as the order of moving goes. */
export function orderFault(game: Game, fighter: Fighter): Objection | undefined {
  const { name, enlisted, moveOver } = fighter;
  const edge = edgeFledTo(game, fighter);
  if (edge)
    return new Objection(
      `${name} is on emergency power, and heads for the ${edge} edge by itself.`,
      'It moves as the turn ends.',
    );
  if (moveOver) return new Objection(`The move of ${name} is over.`, 'It moves again in the next turn.');
  const first = game.dogfight?.first;
  if (!isDogfightOnMap(game) || !first || enlisted?.role === first) return undefined;
  const awaited = fightersToMove(game).filter((other) => other.enlisted?.role === first);
  if (awaited.length === 0) return undefined;
  return new Objection(
    `${name} waits for ${awaited.map((other) => other.name).join(', ')}, whose side has the initiative.`,
    'That side can move, press End move, or press Ready.',
  );
}

/** Once an enemy has moved, a move that was given up by Ready stays over, even if its player stops being ready. */
export function withReadyEnemiesDone(game: Game, mover: Fighter): Game {
  if (!isDogfightOnMap(game)) return game;
  const passed = shipsOf(game, 'fighter').filter(
    (other) => other.enlisted?.role !== mover.enlisted?.role && isShipReady(game, other) && canMove(game, other),
  );
  return withShips(game, ...passed.map((other) => ({ ...other, moveOver: true })));
}
