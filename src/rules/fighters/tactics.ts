import { type Game, shipById, shipsOf } from '../core/game.js';
import type { ShipView, Tactics } from '../core/tactics.js';
import { normalHeading } from '../map/open-geometry.js';
import { shotsLeft } from './attack.js';
import { adviseFighter, type FighterReason, foesToMove } from './captain.js';
import { legalLevels } from './energy.js';
import { incrementsLeft, isOnTable } from './movement.js';
import {
  applyMove,
  energyMove,
  type FighterMove,
  fireMove,
  flyMove,
  reactMove,
  settleMove,
  volleysAwaited,
} from './moves.js';
import { fightersToMove, isDogfightOnMap, isMoveOver } from './order.js';
import type { FighterStep } from './path.js';
import { planMove } from './planner.js';
import { legalShots } from './shots.js';
import { type Fighter, REACT_RANGES } from './state.js';
import { afterPath, legalSteps } from './steps.js';
import { openVolley, volleysOf } from './volleys.js';

const MOST_SHOTS = 25;
const LONGEST_TURN = 4;
const FLIP_ANGLES = [-90, 90, -135, 135];

/** The single steps, then the path to the best shot, runs ahead and round, and Flips to other headings. */
function pathsOf(game: Game, ship: Fighter): FighterStep[][] {
  const steps = legalSteps(game, ship);
  if (steps.length === 0) return [];
  const left = incrementsLeft(ship, game.settings);
  const runs = (kind: FighterStep['kind'], longest: number): FighterStep[][] =>
    Array.from({ length: longest - 1 }, (_, index) => Array(index + 2).fill({ kind }));
  const { path = [], shot } = planMove(game, ship) ?? {};
  const flips = steps.some(({ kind }) => kind === 'FLIP') ? FLIP_ANGLES : [];
  const longer = [
    path.slice(0, shot?.after),
    ...runs('1', left),
    ...runs('L', Math.min(left, LONGEST_TURN)),
    ...runs('R', Math.min(left, LONGEST_TURN)),
  ];
  return [
    ...longer.filter((each) => each.length > 1 && !afterPath(game, ship, each).leaves),
    ...(['L', '1', 'R', 'END', 'SL', 'SR', 'FLIP'] as const).flatMap((kind) =>
      steps.filter((step) => step.kind === kind).map((step) => [step]),
    ),
    ...flips.map((angle): FighterStep[] => [
      { kind: 'FLIP', heading: normalHeading((ship.spot?.heading ?? 0) + angle) },
    ]),
  ];
}

function legalMoves({ game, ship, user }: ShipView<Fighter>): FighterMove[] {
  if (!isOnTable(ship) || game.dogfight?.losers) return [];
  const own = game.volleys.find(({ attacker }) => attacker === ship.id);
  if (own) return openVolley(game, own).choices.map(({ traded }) => settleMove(own, traded));
  const isFree = (fighter: Fighter): boolean => volleysAwaited(game, volleysOf(game, [fighter]), user).length === 0;
  const reactions = isDogfightOnMap(game) && ship.stats.blocks.left > 0 ? REACT_RANGES.map(reactMove) : [];
  if (!isFree(ship)) return reactions;
  const moves = [
    ...legalShots(game, ship)
      .filter(({ attack }) => isFree(attack.target))
      .slice(0, MOST_SHOTS)
      .map(({ attack }) => fireMove(attack.target, attack.shots)),
    ...pathsOf(game, ship).map(flyMove),
    ...legalLevels(game, ship).map(energyMove),
    ...reactions,
  ];
  return [...new Map(moves.map((move) => [move.key, move])).values()];
}

/** A fighter with a shot left waits out the enemy's moves, which may give it a target. */
function waitsFor({ game, ship, user }: ShipView<Fighter>): Fighter[] {
  if (game.dogfight?.losers) return [];
  const choosers = volleysAwaited(game, game.volleys, user).map(({ attacker }) => shipById(game, attacker, 'fighter'));
  if (choosers.length > 0) return choosers;
  if (isMoveOver(game, ship)) return shotsLeft(ship, game.settings) > 0 ? foesToMove(game, ship) : [];
  const movers = fightersToMove(game);
  return movers.some(({ id }) => id === ship.id) ? [] : movers;
}

export const FIGHTER_TACTICS: Tactics<Fighter, FighterMove, FighterReason> = {
  ships: (game) =>
    game.openTable?.game === 'fighters'
      ? shipsOf(game, 'fighter').filter(({ stats, place }) => !stats.destroyed && place !== 'gone')
      : undefined,
  legalMoves,
  waitsFor,
  advise: adviseFighter,
  apply: applyMove,
};
