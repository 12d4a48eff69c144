import { type Game, shipById, shipsOf } from '../core/game.js';
import type { Placement } from '../core/hex.js';
import type { Advice, ShipView } from '../core/tactics.js';
import type { Starship } from '../starships/starship.js';
import { aimOnMap } from '../weapons/fire-moves.js';
import { knownShield, movementPoints, xonArming } from './allocation.js';
import { captorOf, matchupOf, oddsOf } from './boarding.js';
import {
  boardingChance,
  firepowerOf,
  GOOD_VOLLEY,
  POINT_BLANK,
  wantsToBoard,
  workingWeapons,
  wouldBoard,
} from './captain-estimates.js';
import { bestRoute } from './captain-path.js';
import { isLastPhase, type Prospect, placeValuer, prospectsAgainst } from './captain-position.js';
import { type PowerPlan, planPower } from './captain-power.js';
import { XON_FIRE_RULES } from './fire.js';
import { boardingMoves, enemiesOf, legalXonMoves } from './legal-moves.js';
import { commanderOf, onceForEachGame, orderFault, stillToMove } from './move-order.js';
import { beamMove, boardMove, fireMove, pathMove, powerMove, type XonMove } from './moves.js';
import { xonPosition } from './on-map.js';
import type { MoveStep } from './path.js';
import { ordersOf, sameOrders } from './power-presets.js';
import { tryPath } from './steps.js';
import { isKnownOpen } from './transporters.js';

type View = ShipView<Starship>;

const TARGETS_WEIGHED = 3;
/** Boarders with less chance than this are brought back, while they can still guard their own ship. */
const HOPELESS = 0.05;

export interface Shot extends Prospect {
  target: Starship;
}

export type XonReason =
  | { type: 'phase'; target: Starship; prospect: Prospect; shot: Shot | undefined; power: PowerPlan | undefined }
  | { type: 'board'; target: Starship; chance: number }
  | { type: 'melee' | 'yield' | 'withdraw' | 'escape' | 'release' | 'main-power' };

export type XonAdvice = Advice<XonMove, XonReason>;

function meleeAdvice(view: View): XonAdvice | undefined {
  const steps = view.game.boardings.length > 0 ? boardingMoves(view) : [];
  for (const choice of ['finish', 'round', 'yield']) {
    const move = steps.find((each) => each.type === 'boarding' && each.choice === choice);
    if (move) return { moves: [move], reason: { type: choice === 'yield' ? choice : 'melee' } };
  }
  const { game, ship } = view;
  const party = game.boardings.find(({ attacker }) => attacker === ship.id);
  const out = steps.find((each) => each.type === 'boarding' && each.choice === 'beam-out');
  if (!party || !out || oddsOf(game, matchupOf(game, party)).boarders >= HOPELESS) return undefined;
  return { moves: [out], reason: { type: 'withdraw' } };
}

/** Out of an enemy's tractor while it can stand the strain, and off batteries while it has engines. */
function recoveryAdvice(view: View, enemies: readonly Starship[]): XonAdvice | undefined {
  const { game, ship } = view;
  const { power, superstructure } = ship.stats;
  const pulls =
    superstructure.left > superstructure.full / 2 &&
    game.beams.some((beam) => beam.held === ship.id && !beam.escape && enemies.some(({ id }) => id === beam.holder));
  const restarts = ship.aux && power.left > 0;
  for (const move of pulls || restarts ? legalXonMoves(view) : []) {
    if (pulls && move.type === 'beam' && move.step === 'escape') return { moves: [move], reason: { type: 'escape' } };
    if (restarts && move.type === 'batteries' && move.step === 'off')
      return { moves: [move], reason: { type: 'main-power' } };
  }
  return undefined;
}

/** A beam on an enemy is let go once it leaves no power for any weapon. Boarders cannot tell. */
function releaseAdvice({ game, ship }: View, enemies: readonly Starship[]): XonAdvice | undefined {
  const beam = game.beams.find(({ holder, held }) => holder === ship.id && enemies.some(({ id }) => id === held));
  if (!beam || captorOf(game, ship) || workingWeapons(game, ship).length === 0) return undefined;
  if (xonArming(game, ship).some((energy) => energy !== undefined)) return undefined;
  return { moves: [beamMove(beam, 'release')], reason: { type: 'release' } };
}

function afterSteps(view: View, steps: readonly MoveStep[]): View {
  const { game } = tryPath(view.game, view.ship, steps);
  return { ...view, game, ship: shipById(game, view.ship.id, 'starship') };
}

/** Through a shield that is known to be down, after a turn or a move if that is what brings its own open side round. */
function boardingAdvice(view: View, from: Placement, enemies: readonly Starship[]): XonAdvice | undefined {
  const { game, ship } = view;
  const target = enemies.find((enemy) => isKnownOpen(game, enemy, ship) && wouldBoard(game, ship, enemy));
  if (!target) return undefined;
  const board = boardMove(target);
  const canBoard = (then: View): boolean => boardingMoves(then).some(({ key }) => key === board.key);
  const reason = { type: 'board', target, chance: boardingChance(game, ship, target) } as const;
  if (canBoard(view)) return { moves: [board], reason };
  if (orderFault(game, ship) || !wantsToBoard(game, ship, target)) return undefined;
  const prospectAt = prospectsAgainst(game, ship, target);
  const { steps } = bestRoute(game, ship, from, (at) => Number(prospectAt(at).boards));
  return steps.length > 0 && canBoard(afterSteps(view, steps))
    ? { moves: [pathMove(steps), board], reason }
    : undefined;
}

/** Each weapon fires once a turn, so a poor shot is taken only when no better can come. */
function worthFiring(game: Game, ship: Starship, shot: Shot): boolean {
  const { target, volley, through, boards } = shot;
  const best = firepowerOf(game, ship, target, workingWeapons(game, ship))(POINT_BLANK);
  const lastChance = isLastPhase(game) && !stillToMove(game).some(({ id }) => id === target.id);
  return volley > 0 && (lastChance || boards || volley >= best * GOOD_VOLLEY || through >= volley * GOOD_VOLLEY);
}

function bestShot({ game, ship }: View, at: Placement, enemies: readonly Starship[]): Shot | undefined {
  return enemies
    .filter((target) => aimOnMap(XON_FIRE_RULES, game, ship, target))
    .slice(0, TARGETS_WEIGHED)
    .map((target) => ({ target, ...prospectsAgainst(game, ship, target)(at) }))
    .filter((shot) => worthFiring(game, ship, shot))
    .sort((one, other) => other.through - one.through)[0];
}

/**
 * A turn's first move or shot fixes everyone's power, so it is ordered in the phase before. It goes with that phase's
 * move, so that a player who then orders otherwise is not told again.
 */
function powerChange({ game, ship }: View, target: Starship, moving: boolean): PowerPlan | undefined {
  if (captorOf(game, ship) || !isLastPhase(game) || (!moving && movementPoints(game, ship) > 1)) return undefined;
  const plan = planPower(game, ship, target);
  return sameOrders(plan.orders, ordersOf(ship)) ? undefined : plan;
}

function phaseAdvice(view: View, from: Placement, target: Starship, enemies: Starship[]): XonAdvice | undefined {
  const { game, ship } = view;
  const toMove = stillToMove(game).some(({ id }) => id === ship.id);
  if (toMove && orderFault(game, ship)) return undefined;
  const route = toMove ? bestRoute(game, ship, from, placeValuer(game, ship, enemies)) : undefined;
  const end = route?.end ?? from;
  const shot = bestShot(route ? afterSteps(view, route.steps) : view, end, enemies);
  const power = powerChange(view, target, toMove);
  const moves = [
    ...(route ? [pathMove(route.steps)] : []),
    ...(power ? [powerMove(power.orders)] : []),
    ...(shot ? [fireMove(shot.target)] : []),
  ];
  if (moves.length === 0) return undefined;
  return { moves, reason: { type: 'phase', target, prospect: prospectsAgainst(game, ship, target)(end), shot, power } };
}

const shipsWithSideDown = onceForEachGame((game) =>
  shipsOf(game, 'starship').filter((ship) => [1, 2, 3, 4, 5, 6].some((side) => knownShield(game, ship, side) === 0)),
);

/** It is not its turn, and nothing could be done out of turn. That spares most of a fleet from sighting every enemy. */
function canOnlyWait({ game, ship }: View): boolean {
  if (ship.aux || game.beams.length > 0 || shipsWithSideDown(game).length > 0) return false;
  return stillToMove(game).some(({ id }) => id === ship.id) && orderFault(game, ship) !== undefined;
}

export function adviseXon(view: View): XonAdvice | undefined {
  const { game, ship, user } = view;
  const melee = meleeAdvice(view);
  if (melee || commanderOf(game, ship) !== user || canOnlyWait(view)) return melee;
  // A ship that boarders hold may yet be won, by one side or the other, so is no target.
  const enemies = enemiesOf(view).filter((enemy) => !captorOf(game, enemy));
  const [target] = enemies;
  const from = xonPosition(game, ship);
  if (!target || !from) return undefined;
  return (
    recoveryAdvice(view, enemies) ??
    releaseAdvice(view, enemies) ??
    boardingAdvice(view, from, enemies) ??
    phaseAdvice(view, from, target, enemies)
  );
}
