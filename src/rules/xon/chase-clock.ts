import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipById } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import {
  type ChaseVerdict,
  type Exit,
  factorOn,
  outOfChase,
  roleOf,
  scaleOf,
  verdictOf,
  withoutSecret,
  withVerdict,
} from './chase-state.js';
import { warpFault } from './power.js';
import type { Chase, ChaseRole, Fate } from './state.js';

const LEAD_TO_PULL_AHEAD = 2;

export interface Runner {
  ship: Starship;
  role: ChaseRole;
  /** What will take it out of the chase, as things stand. */
  fate: Fate | undefined;
}

/** The chase as anyone may see it. */
export interface Standings {
  type: 'chase';
  ships: Starship[];
  chase: Chase;
  paceSet: boolean;
  runners: Runner[];
  verdict: ChaseVerdict | undefined;
}

export type ChaseEvent =
  { type: 'out-of-chase'; ship: Ship; fate: Fate } | { type: 'chase-decided'; verdict: ChaseVerdict };

function runnersOf(game: Game, { runners, pace, stage }: Chase): Runner[] {
  const rated = runners.map(({ ship: id, role, stays }) => {
    const ship = shipById(game, id, 'starship');
    const top = pace && factorOn(pace.scale, { factor: ship.stats['max-warp'], scale: scaleOf(ship) });
    const lead = pace && top !== undefined ? Number((top - pace.factor).toFixed(6)) : 0;
    const ahead = stage === 'first-turn' && role === 'defender' && lead >= LEAD_TO_PULL_AHEAD;
    const fate: Fate | undefined =
      pace && (warpFault(ship) ? 'disabled' : lead < 0 ? 'dropped' : ahead ? 'ahead' : undefined);
    return { ship, role, fate, lead, stays };
  });
  const covered = rated.some(({ role, fate }) => role === 'defender' && !fate);
  const fast = rated.filter(({ fate }) => fate === 'ahead').sort((a, b) => a.lead - b.lead);
  const rearguard = covered ? undefined : (fast.find(({ stays }) => stays) ?? fast[0]);
  return rated.map(({ ship, role, fate }) => ({ ship, role, fate: ship === rearguard?.ship ? undefined : fate }));
}

/** A ship whose warp is disabled counts as out at once, though it only leaves as the phase ends. */
export function standingsOf(game: Game): Standings | undefined {
  const chase = withoutSecret(game.chase);
  if (!chase) return undefined;
  const runners = runnersOf(game, chase);
  const disabled = runners.flatMap(({ ship, fate }) => (fate === 'disabled' ? [{ ship, fate }] : []));
  const verdict = verdictOf(outOfChase(game, ...disabled));
  const ships = runners.map(({ ship }) => ship);
  return { type: 'chase', ships, chase, paceSet: game.chase?.pace !== undefined, runners, verdict };
}

export function chaseDue(game: Game): Standings[] {
  const standings = standingsOf(game);
  return standings ? [standings] : [];
}

function takeOut(start: Game, leaving: Exit[]): Played<ChaseEvent> {
  const game = outOfChase(start, ...leaving);
  const verdict = leaving.length > 0 && !verdictOf(start) && verdictOf(game);
  const events = leaving.map(({ ship, fate }): ChaseEvent => ({ type: 'out-of-chase', ship, fate }));
  return { game, events: verdict ? [...events, { type: 'chase-decided', verdict }] : events };
}

/** Speed tells only at the end of a turn. A chase that is decided stands still. */
export function runChase(game: Game): Played<ChaseEvent> {
  const { chase } = game;
  if (!chase || chase.stage === 'mustering' || verdictOf(game)) return { game: withVerdict(game), events: [] };
  const turnOver = ticksIntoTurn(game.clock.now) === 0 && !standingsOf(game)?.verdict;
  const leaving = runnersOf(game, chase).flatMap(({ ship, fate }) =>
    fate && (turnOver || fate === 'disabled') ? [{ ship, fate }] : [],
  );
  return takeOut(turnOver ? { ...game, chase: { ...chase, stage: 'running' } } : game, leaving);
}

export function leaveChaseOf(game: Game, gone: Ship): Played<ChaseEvent> {
  const wrecked = game.ships.some(({ id }) => id === gone.id);
  return takeOut(game, roleOf(game, gone) ? [{ ship: gone, fate: wrecked ? 'destroyed' : 'left' }] : []);
}
