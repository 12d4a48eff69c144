import { type Game, type Played, type Settings, shipsOf } from '../core/game.js';
import { sum } from '../dice/dice.js';
import { fighterSetting } from './settings.js';
import { type Dogfight, type DogfightRole, type Fighter, ROLES } from './state.js';

/** A side loses when its force is down to its starting force divided by this. */
const BREAKS_AT: Record<DogfightRole, number> = { intruder: 2, interceptor: 3 };

export interface Force {
  role: DogfightRole;
  side: string;
  fighters: Fighter[];
  start: number;
  now: number;
  /** It has lost at this or less. */
  limit: number;
}

export interface Victory {
  type: 'victory';
  forces: Force[];
  losers: DogfightRole[];
}

/** `initiative` is the side's choice: 1 for the bonus, −1 for the penalty. */
export function pointsOf({ stats }: Fighter, settings: Settings, initiative = 0): number {
  const extras = [stats['extra-guns'], stats.armour, stats['extra-engines'], stats.changer].filter(Boolean).length;
  const design =
    fighterSetting(settings, 'fighters.base-cost') +
    stats.blocks.full * fighterSetting(settings, 'fighters.block-cost') +
    extras * fighterSetting(settings, 'fighters.extra-cost');
  return Math.max(1, design + initiative * fighterSetting(settings, 'fighters.initiative-cost'));
}

export function countsInForce({ stats, place }: Fighter): boolean {
  return !stats.destroyed && stats.blocks.left > 0 && place !== 'gone';
}

export function forcesOf(game: Game, dogfight: Dogfight): Force[] {
  return ROLES.map((role) => {
    const { side, start } = dogfight[role];
    const fighters = shipsOf(game, 'fighter').filter(({ enlisted }) => enlisted?.role === role);
    const now = sum(fighters.filter(countsInForce).map(({ enlisted }) => enlisted?.points ?? 0));
    return { role, side, fighters, start, now, limit: Math.floor(start / BREAKS_AT[role]) };
  });
}

function losersAmong(forces: readonly Force[]): DogfightRole[] {
  return forces.filter(({ now, limit }) => now <= limit).map(({ role }) => role);
}

/** A side is past its limit, and only an open attack keeps the dogfight going. */
export function isVictoryPending(game: Game): boolean {
  const { dogfight, volleys } = game;
  return (
    dogfight !== null && !dogfight.losers && volleys.length > 0 && losersAmong(forcesOf(game, dogfight)).length > 0
  );
}

/** Ends the dogfight once a side has lost, but not while sudden death is open, since a traded hit gives its block back. */
export function checkVictory(game: Game): Played<Victory> {
  const { dogfight } = game;
  if (!dogfight || dogfight.losers || game.volleys.length > 0) return { game, events: [] };
  const forces = forcesOf(game, dogfight);
  const losers = losersAmong(forces);
  if (losers.length === 0) return { game, events: [] };
  return { game: { ...game, dogfight: { ...dogfight, losers } }, events: [{ type: 'victory', forces, losers }] };
}
