import type { Game } from '../game.js';
import { setting } from '../settings.js';
import type { Chase, ChaseRole, Fate } from './state.js';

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
  if (remains('defender')) return chase.sheets >= setting(settings, 'xon.chase-sheets') ? 'distance' : undefined;
  if (gotAway) return 'rearguard-beaten';
  if (all('defender', LOST)) return 'quarry-destroyed';
  return all('defender', STOPPED) ? 'quarry-disabled' : 'quarry-gone';
}

/** Records a victory that has been won, so that nothing which happens afterwards can change it. */
export function withVerdict(game: Game): Game {
  const verdict = verdictOf(game);
  return game.chase && verdict && !game.chase.verdict ? { ...game, chase: { ...game.chase, verdict } } : game;
}
