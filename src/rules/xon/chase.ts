import { type Game, shipById, shipsOf, withShips } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import type { Starship } from '../starships/starship.js';
import { outOfChase, roleOf, scaleOf, speedsOf, withVerdict } from './chase-state.js';
import { checkFitForWarp } from './flight.js';
import { requireMovement, weightClass } from './power.js';
import type { Chase, ChaseRole, Pace } from './state.js';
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

function mustering({ chase }: Game): Chase {
  if (!chase || chase.stage === 'mustering') return chase ?? NEW_CHASE;
  throw new Refusal('The chase has already begun.', 'A GM can clear it with /xon chase action:end, and set another.');
}

/** Without a `scale` it is TOS, unless every starship uses TNG. */
export function setPace(game: Game, factor: number, scale: Pace['scale'] | undefined): { game: Game; pace: Pace } {
  const scales = shipsOf(game, 'starship').map(scaleOf);
  const pace = { factor, scale: scale ?? (scales.includes('tng') && !scales.includes('tos') ? 'tng' : 'tos') };
  if (pace.scale === 'tng' && factor >= TNG_INFINITE)
    throw new Refusal('On the TNG scale warp 10 is infinite.', 'Give less than 10, or scale:tos.');
  return { game: { ...game, chase: { ...mustering(game), pace } }, pace };
}

export function join(game: Game, ship: Starship, role: ChaseRole, anyway: boolean): Game {
  const chase = mustering(game);
  if (roleOf(game, ship) === role)
    throw new Refusal(`${ship.name} has already joined.`, '/xon chase shows the two sides.');
  if (!anyway) checkFitForWarp(game, ship);
  const others = chase.runners.filter((runner) => runner.ship !== ship.id);
  return { ...game, chase: { ...chase, runners: [...others, { ship: ship.id, role }] } };
}

export function reveal(game: Game, anyway: boolean): Game {
  const chase = mustering(game);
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

export function leave(game: Game, ship: Starship, movement: number | undefined): Game {
  if (!roleOf(game, ship)) throw new Refusal(`${ship.name} is not in the chase.`, '/xon chase shows the two sides.');
  if (game.chase?.stage !== 'mustering') requireMovement(ship, movement);
  return outOfChase(game, { ship, fate: 'left' });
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
