import { type Game, shipsOf, withShips } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { takenOffMap } from './on-map.js';
import { xonSetting } from './settings.js';
import type { Chase, ChaseRole, Fate, WarpFactor } from './state.js';
import { TNG_INFINITE, warpSpeed } from './warp.js';

export type ChaseVerdict = NonNullable<Chase['verdict']>;

const LOST: readonly Fate[] = ['destroyed', 'captured'];
const STOPPED: readonly Fate[] = [...LOST, 'disabled'];

/** The victory condition that the chase has met, if any. */
export function verdictOf({ chase, settings }: Game): ChaseVerdict | undefined {
  if (!chase || chase.stage === 'mustering') return undefined;
  if (chase.verdict) return chase.verdict;
  const fates = (role: ChaseRole): Fate[] => chase.out.filter((each) => each.role === role).map(({ fate }) => fate);
  const all = (role: ChaseRole, among: readonly Fate[]): boolean => fates(role).every((fate) => among.includes(fate));
  const remains = (role: ChaseRole): boolean => chase.runners.some((runner) => runner.role === role);
  const gotAway = fates('defender').includes('ahead');
  if (!remains('attacker')) {
    if (!remains('defender') && !gotAway) return 'draw';
    if (all('attacker', LOST)) return 'pursuers-destroyed';
    return all('attacker', STOPPED) ? 'pursuers-disabled' : 'pursuers-gone';
  }
  if (remains('defender')) return chase.sheets >= xonSetting(settings, 'xon.chase-sheets') ? 'distance' : undefined;
  if (gotAway) return 'rearguard-beaten';
  if (all('defender', LOST)) return 'quarry-destroyed';
  return all('defender', STOPPED) ? 'quarry-disabled' : 'quarry-gone';
}

/** Records a victory that has been won, so that nothing which happens afterwards can change it. */
export function withVerdict(game: Game): Game {
  const verdict = verdictOf(game);
  return game.chase && verdict && !game.chase.verdict ? { ...game, chase: { ...game.chase, verdict } } : game;
}

export function scaleOf({ stats }: Starship): WarpFactor['scale'] {
  return stats.era === 'tng' ? 'tng' : 'tos';
}

/** Rounded, so that a speed taken to the other scale and back compares equal. */
export function factorOn(to: WarpFactor['scale'], { factor, scale }: WarpFactor): number {
  if (to === scale || factor < 1) return factor;
  return Number(warpSpeed(scale === 'tng' ? Math.min(factor, TNG_INFINITE) : factor, scale)[to].toFixed(9));
}

export function withoutSecret(chase: Chase | null): Chase | null {
  return chase?.stage === 'mustering' ? { ...chase, pace: undefined } : chase;
}

export function roleOf({ chase }: Game, { id }: Ship): ChaseRole | undefined {
  return chase?.runners.find(({ ship }) => ship === id)?.role;
}

/** Whether the ship is in a chase that has begun and is not decided. */
export function isChasing(game: Game, ship: Ship): boolean {
  return game.chase?.stage !== 'mustering' && !game.chase?.verdict && roleOf(game, ship) !== undefined;
}

/** Undefined for a ship at sublight. It never gives a chase's factor while that is secret. */
export function warpOf(game: Game, ship: Starship): WarpFactor | undefined {
  const chased = roleOf(game, ship) && withoutSecret(game.chase)?.pace;
  const factor = ship.flight?.warp;
  return chased ?? (factor === undefined ? undefined : { factor, scale: scaleOf(ship) });
}

export const REJOIN = 'A GM can bring it back with /xon helm action:rejoin.';

/** How two ships' speeds compare. Only at `other-speed` can they not target each other. */
export function speedsOf(
  game: Game,
  ...ships: [Starship, Starship]
): 'sublight' | 'same-warp' | 'strafing' | 'other-speed' {
  const [own, other] = ships.map((ship) => warpOf(game, ship)).map((pace) => pace && factorOn('tos', pace));
  const strafer = ships.some(({ flight }) => flight?.passes !== undefined);
  if (strafer && (own === undefined || other === undefined)) return 'strafing';
  if (own !== other) return 'other-speed';
  return own === undefined ? 'sublight' : 'same-warp';
}

export interface ChaseExit {
  ship: Ship;
  fate: Fate;
}

/** The ships go out together. Before the chase begins they just withdraw, and have no fate. On a map they leave it. */
export function outOfChase(game: Game, ...exits: ChaseExit[]): Game {
  const { chase } = game;
  const out = exits.flatMap(({ ship, fate }) => {
    const role = roleOf(game, ship);
    return role ? [{ role, fate }] : [];
  });
  if (!chase || out.length === 0) return game;
  const runners = chase.runners.filter((runner) => !exits.some(({ ship }) => ship.id === runner.ship));
  const behind = exits.filter(({ ship, fate }) => chase.field && roleOf(game, ship) && !LOST.includes(fate));
  const offMap = shipsOf(game, 'starship').filter(({ id }) => behind.some(({ ship }) => ship.id === id));
  return withVerdict({
    ...withShips(game, ...offMap.map((ship) => takenOffMap(game, ship))),
    chase: { ...chase, runners, out: chase.stage === 'mustering' ? [] : [...chase.out, ...out] },
  });
}
