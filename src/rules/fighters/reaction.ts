import { type Game, type Played, type Settings, shipById, shipsOf } from '../core/game.js';
import type { Dice } from '../dice/dice.js';
import { type AttackResult, isFoe, rollAttack, shotsLeft } from './attack.js';
import { checkVictory } from './dogfight.js';
import { isOnTable } from './movement.js';
import { isDogfightOnMap, isMoveOver } from './order.js';
import { fighterSetting } from './settings.js';
import { type Shot, shotAt } from './shots.js';
import { RANGES } from './sighting.js';
import type { Fighter, REACT_RANGES } from './state.js';

export type ReactRange = (typeof REACT_RANGES)[number];

export interface Reaction extends Shot {
  type: 'reaction';
  result: AttackResult;
}

export function reactRangeOf({ react }: Fighter, settings: Settings): ReactRange {
  return react ?? fighterSetting(settings, 'fighters.react');
}

/** The shot that a fighter's standing order would take at a mover that has just ended an increment. */
export function reactionTo(game: Game, fighter: Fighter, mover: Fighter): Shot | undefined {
  const { settings } = game;
  const limit = reactRangeOf(fighter, settings);
  if (!isDogfightOnMap(game) || limit === 'never' || !isOnTable(mover) || !isFoe(game, fighter, mover))
    return undefined;
  if (shotsLeft(fighter, settings) === 0 || fighter.reactedTo?.includes(mover.id) || !isMoveOver(game, fighter))
    return undefined;
  const attacker = { ...fighter, reactedTo: [...(fighter.reactedTo ?? []), mover.id] };
  const shot = shotAt(game, { attacker, target: mover, sudden: 0 });
  return shot && RANGES.indexOf(shot.attack.range) <= RANGES.indexOf(limit) ? shot : undefined;
}

/** An open volley is settled from the blocks that its target had before it, so those must go down too. */
function withVolleysKept(game: Game, targetId: string, blocksLost: number): Game {
  const volleys = game.volleys.map((volley) =>
    volley.target === targetId ? { ...volley, blocks: Math.max(0, volley.blocks - blocksLost) } : volley,
  );
  return { ...game, volleys };
}

/**
 * Fires the standing orders that a mover sets off by ending an increment where it is, until it is destroyed or the
 * dogfight is decided. No choice of sudden death is opened or closed.
 * Dice order: for each fighter in the table's order, its attack dice and then the mover's saves.
 */
export function reactionFire(start: Game, moverId: string, dice: Dice): Played<Reaction> {
  let game = start;
  const events: Reaction[] = [];
  for (const fighter of shipsOf(start, 'fighter')) {
    const shot = reactionTo(game, fighter, shipById(game, moverId, 'fighter'));
    if (!shot || checkVictory(game).events.length > 0) continue;
    const { game: fired, result } = rollAttack(game, shot.attack, dice);
    game = withVolleysKept(fired, moverId, result.landing?.blocksLost ?? 0);
    events.push({ type: 'reaction', ...shot, result });
  }
  return { game, events };
}
