import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipById, shipsOf, withShips } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import {
  type ChaseExit,
  type ChaseVerdict,
  factorOn,
  outOfChase,
  roleOf,
  scaleOf,
  speedsOf,
  verdictOf,
  withoutSecret,
  withVerdict,
} from './chase-state.js';
import { checkFitForWarp } from './flight.js';
import { requireMovement, warpFault, weightClass } from './power.js';
import type { Chase, ChaseRole, Fate, WarpFactor } from './state.js';
import { TNG_INFINITE } from './warp.js';

export const WARP_RANGE = 4;
const NEW_CHASE: Chase = { stage: 'mustering', runners: [], out: [], sheets: 0 };

function chaseUnderWay({ chase }: Game): Chase {
  if (chase?.verdict) throw new Refusal('The chase is decided.', 'A GM can clear it with /xon chase action:end.');
  if (chase && chase.stage !== 'mustering') return chase;
  throw new Refusal(
    'No chase is under way.',
    'A GM sets one with /xon chase warp:6, and reveals it once ships have joined.',
  );
}

function chaseNotBegun({ chase }: Game): Chase {
  if (!chase || chase.stage === 'mustering') return chase ?? NEW_CHASE;
  throw new Refusal('The chase has already begun.', 'A GM can clear it with /xon chase action:end, and set another.');
}

/** Without a `scale` it is TOS, unless every starship uses TNG. */
export function setWarpFactor(
  game: Game,
  factor: number,
  scale: WarpFactor['scale'] | undefined,
): { game: Game; pace: WarpFactor } {
  const scales = shipsOf(game, 'starship').map(scaleOf);
  const pace = { factor, scale: scale ?? (scales.includes('tng') && !scales.includes('tos') ? 'tng' : 'tos') };
  if (pace.scale === 'tng' && factor >= TNG_INFINITE)
    throw new Refusal('On the TNG scale warp 10 is infinite.', 'Give less than 10, or scale:tos.');
  return { game: { ...game, chase: { ...chaseNotBegun(game), pace } }, pace };
}

export function joinChase(game: Game, ship: Starship, role: ChaseRole, anyway: boolean): Game {
  const chase = chaseNotBegun(game);
  if (roleOf(game, ship) === role)
    throw new Refusal(`${ship.name} has already joined.`, '/xon chase shows the two sides.');
  if (!anyway) checkFitForWarp(game, ship);
  const others = chase.runners.filter((runner) => runner.ship !== ship.id);
  return { ...game, chase: { ...chase, runners: [...others, { ship: ship.id, role }] } };
}

export function revealChase(game: Game, anyway: boolean): Game {
  const chase = chaseNotBegun(game);
  if (!chase.pace) throw new Refusal('The chase has no warp factor yet.', 'Set it in secret with /xon chase warp:6.');
  for (const [role, way] of [
    ['attacker', 'pursue'],
    ['defender', 'flee'],
  ]) {
    if (!chase.runners.some((runner) => runner.role === role))
      throw new Refusal(`The chase has no ${role}.`, `A ship joins with /xon chase action:${way}.`);
  }
  const ships = chase.runners.map(({ ship }) => shipById(game, ship, 'starship'));
  if (!anyway) for (const ship of ships) checkFitForWarp(game, ship);
  const atPace = withShips(game, ...ships.map((ship) => ({ ...ship, flight: undefined })));
  return { ...atPace, chase: { ...chase, stage: 'first-turn' } };
}

export function chooseToStay(game: Game, ship: Starship): Game {
  const chase = chaseUnderWay(game);
  if (chase.stage !== 'first-turn' || roleOf(game, ship) !== 'defender')
    throw new Refusal(
      `${ship.name} has no choice to make.`,
      'Only a defender can offer to stay, and only in the first turn.',
    );
  const runners = chase.runners.map((runner) => ({ ...runner, stays: runner.ship === ship.id || undefined }));
  return { ...game, chase: { ...chase, runners } };
}

export function crossSheet(game: Game): Game {
  const chase = chaseUnderWay(game);
  return withVerdict({ ...game, chase: { ...chase, sheets: chase.sheets + 1 } });
}

export function leaveChase(game: Game, ship: Starship, movement: number | undefined): Game {
  if (!roleOf(game, ship)) throw new Refusal(`${ship.name} is not in the chase.`, '/xon chase shows the two sides.');
  if (game.chase?.stage !== 'mustering') requireMovement(ship, movement);
  return outOfChase(game, { ship, fate: 'left' });
}

export function endChase(game: Game): Game {
  if (!game.chase) throw new Refusal('No chase is set.', 'A GM sets one with /xon chase warp:6.');
  return { ...game, chase: null };
}

export type Targeting =
  | { shot: 'strafing' | 'other-speed' | 'too-far' }
  | { shot: 'at-warp'; firing: number; target: number; assumed: boolean };

/** Two ships with no warp speed on record are taken to share one. */
export function targeting(game: Game, firer: Starship, target: Starship, range: number | undefined): Targeting {
  if (firer.id === target.id)
    throw new Refusal(`${firer.name} cannot fire at itself.`, 'Name another ship as the target.');
  const speeds = speedsOf(game, firer, target);
  if (speeds === 'strafing' || speeds === 'other-speed') return { shot: speeds };
  if (range !== undefined && range > WARP_RANGE) return { shot: 'too-far' };
  return {
    shot: 'at-warp',
    firing: weightClass(firer) <= 3 ? -2 : -3,
    target: [2, 3].includes(weightClass(target)) ? -1 : 0,
    assumed: speeds === 'sublight',
  };
}

const LEAD_TO_PULL_AHEAD = 2;

export interface ChaseShip {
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
  factorSet: boolean;
  runners: ChaseShip[];
  verdict: ChaseVerdict | undefined;
}

export type ChaseEvent =
  | { type: 'out-of-chase'; ship: Ship; fate: Fate }
  | { type: 'chase-decided'; verdict: ChaseVerdict }
  | { type: 'chase-laid-out'; deployed: boolean; columns: number | undefined }
  | { type: 'sheet-crossed'; sheets: number; toWin: number };

function chaseShipsOf(game: Game, { runners, pace, stage }: Chase): ChaseShip[] {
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
  const runners = chaseShipsOf(game, chase);
  const disabled = runners.flatMap(({ ship, fate }) => (fate === 'disabled' ? [{ ship, fate }] : []));
  const verdict = verdictOf(outOfChase(game, ...disabled));
  const ships = runners.map(({ ship }) => ship);
  return { type: 'chase', ships, chase, factorSet: game.chase?.pace !== undefined, runners, verdict };
}

export function chaseDue(game: Game): Standings[] {
  const standings = standingsOf(game);
  return standings ? [standings] : [];
}

export function removeFromChase(start: Game, leaving: ChaseExit[]): Played<ChaseEvent> {
  const game = outOfChase(start, ...leaving);
  const verdict = leaving.length > 0 && !verdictOf(start) && verdictOf(game);
  const events = leaving.map(({ ship, fate }): ChaseEvent => ({ type: 'out-of-chase', ship, fate }));
  return { game, events: verdict ? [...events, { type: 'chase-decided', verdict }] : events };
}

/** Speed matters only at the end of a turn. A decided chase does not change. */
export function runChase(game: Game): Played<ChaseEvent> {
  const { chase } = game;
  if (!chase || chase.stage === 'mustering' || verdictOf(game)) return { game: withVerdict(game), events: [] };
  const turnOver = ticksIntoTurn(game.clock.now) === 0 && !standingsOf(game)?.verdict;
  const leaving = chaseShipsOf(game, chase).flatMap(({ ship, fate }) =>
    fate && (turnOver || fate === 'disabled') ? [{ ship, fate }] : [],
  );
  return removeFromChase(turnOver ? { ...game, chase: { ...chase, stage: 'running' } } : game, leaving);
}

export function dropGoneShip(game: Game, gone: Ship): Played<ChaseEvent> {
  const wrecked = game.ships.some(({ id }) => id === gone.id);
  return removeFromChase(game, roleOf(game, gone) ? [{ ship: gone, fate: wrecked ? 'destroyed' : 'left' }] : []);
}
