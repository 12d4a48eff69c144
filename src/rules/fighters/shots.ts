import type { Game } from '../core/game.js';
import { Objection } from '../core/refusal.js';
import { spotOf } from '../map/spots.js';
import {
  type Attack,
  type AttackOdds,
  type AttackResult,
  attackOdds,
  foesOf,
  type Pool,
  poolOf,
  shotsLeft,
} from './attack.js';
import { fighterSetting } from './settings.js';
import { type FighterSighting, fighterSighting, reachOf } from './sighting.js';
import type { Fighter } from './state.js';

export type AttackOrder = Pick<Attack, 'attacker' | 'target'> & Partial<Attack>;

export interface Shot {
  attack: Attack;
  sighting: FighterSighting;
  pool: Pool;
  odds: AttackOdds;
}

export interface Fired {
  type: 'fighter-fired';
  attack: Attack;
  odds: AttackOdds;
  result: AttackResult;
}

/** Fills in what an order leaves out, from the open table if there is one. An overruled shot from too far is at long range. */
export function attackFrom(game: Game, order: AttackOrder): Attack {
  const { attacker, target, shots = 1, modifier = 0, sudden } = order;
  const sighting = fighterSighting(game, attacker, target);
  const range = order.range ?? (sighting ? (sighting.range ?? 'long') : 'normal');
  return { attacker, target, range, shots, rear: order.rear ?? sighting?.rear ?? false, modifier, sudden };
}

/** Objects to what the open table rules out. A range that was given stands in for the distance, but not for the arc. */
export function checkSighting(game: Game, { attacker, target, range }: AttackOrder): void {
  const { openTable, settings } = game;
  if (openTable?.game !== 'fighters') return;
  const sighting = fighterSighting(game, attacker, target);
  if (!sighting) {
    if (range) return;
    const { name } = spotOf(game, attacker) ? target : attacker;
    throw new Objection(`${name} is not on the map.`, 'Put it there with /map place, or give /attack the range.');
  }
  if (!sighting.range && !range) {
    // Rounded up, so that a near miss does not read as the limit itself.
    const inches = Math.ceil(sighting.inches * 10 - 1e-6) / 10;
    throw new Objection(
      `${target.name} is ${inches} inches from ${attacker.name}, and long range ends at ${reachOf('long', settings)} (house rule).`,
      'Move closer first.',
    );
  }
  if (!sighting.inArc) {
    throw new Objection(
      `${target.name} is outside the arc of ${attacker.name}, whose guns bear ${fighterSetting(settings, 'fighters.gun-arc')}° either side of its nose (house rule).`,
      'Turn towards it first.',
    );
  }
}

/** Undefined unless the target is in arc and in range. */
export function shotAt(game: Game, order: AttackOrder): Shot | undefined {
  const sighting = fighterSighting(game, order.attacker, order.target);
  if (!sighting?.inArc || !sighting.range) return undefined;
  const attack = attackFrom(game, order);
  return { attack, sighting, pool: poolOf(attack, game.settings), odds: attackOdds(attack, game.settings) };
}

/**
 * Each foe that a fighter can fire at now on the open table, with each number of shots that it has left. The fewest
 * shots come first, and of those the likeliest kill, then the likeliest hit.
 */
export function legalShots(game: Game, attacker: Fighter): Shot[] {
  const counts = Array.from({ length: shotsLeft(attacker, game.settings) }, (_, index) => index + 1);
  const foes = foesOf(game, attacker);
  return counts.flatMap((shots) =>
    foes
      .flatMap((target) => shotAt(game, { attacker, target, shots }) ?? [])
      .toSorted((a, b) => b.odds.kill - a.odds.kill || b.odds.hit - a.odds.hit),
  );
}
