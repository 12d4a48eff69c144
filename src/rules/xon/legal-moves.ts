import { type Game, shipsOf } from '../core/game.js';
import { hexName } from '../core/hex.js';
import { ownersInPlay } from '../core/ready.js';
import { Refusal, tried } from '../core/refusal.js';
import type { ShipView } from '../core/tactics.js';
import type { Dice } from '../dice/dice.js';
import { sightingOf } from '../map/positions.js';
import { areEnemies, shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { legalFireMoves } from '../weapons/fire-moves.js';
import { weaponsOf } from '../weapons/readiness.js';
import { knownShield, shieldPoints, sidesDown } from './allocation.js';
import { applyXonMove, boardingChoicesOf } from './apply-move.js';
import { captorOf, holdsShip, matchupOf } from './boarding.js';
import { warpOf } from './chase-state.js';
import { XON_FIRE_RULES } from './fire.js';
import { commanderOf, orderFault, stillToMove } from './move-order.js';
import { pointsLeft } from './movement.js';
import {
  batteriesMove,
  beamMove,
  boardingMove,
  boardMove,
  helmMove,
  type PowerChoice,
  pathMove,
  powerMove,
  STAY,
  speedMove,
  tractorMove,
  type XonMove,
} from './moves.js';
import { xonPosition } from './on-map.js';
import type { MoveStep } from './path.js';
import { QUARTER_IMPULSE } from './power.js';
import { POWER_PRESETS, presetOrders, sameOrders, sideOrders } from './power-presets.js';
import type { Boarding } from './state.js';
import { tryPath } from './steps.js';
import { MODES } from './tractor.js';
import { isKnownOpen } from './transporters.js';

type View = ShipView<Starship>;

/** The panel has four selects of 25 and five buttons, so only the nearest ships are offered as targets. */
const MOST = { options: 25, buttons: 5, tractorTargets: 3 };
const SIDES = [1, 2, 3, 4, 5, 6];
const THROTTLE = [QUARTER_IMPULSE, 0.5, 0.75];

/** A move is refused before its first die, so any faces will do to try it. */
const ANY_DICE: Dice = { roll: (sides) => sides };

/** Prizes too, as they take their turn to move. */
export function xonShips(game: Game): Starship[] | undefined {
  if (game.map?.game !== 'xon') return undefined;
  return shipsOf(game, 'starship').filter((ship) => !ship.stats.destroyed && xonPosition(game, ship));
}

function isAccepted({ game, ship, user }: View, move: XonMove): boolean {
  return !(tried(() => applyXonMove(game, ship, move, ANY_DICE, user)) instanceof Refusal);
}

function nearestFirst({ game, ship }: View, ships: Starship[]): Starship[] {
  return ships
    .filter(({ id }) => id !== ship.id)
    .map((other) => ({ other, range: sightingOf(game, ship, other)?.range ?? 0 }))
    .sort((one, other) => one.range - other.range)
    .map(({ other }) => other);
}

/** Nearest first. A ship that boarders hold is on their side for now. */
export function enemiesOf(view: View): Starship[] {
  const flagOf = (ship: Starship): Starship => captorOf(view.game, ship) ?? ship;
  return nearestFirst(
    view,
    shipsInPlay(view.game).filter((other) => areEnemies(flagOf(view.ship), flagOf(other))),
  );
}

function powerMoves({ game, ship }: View): XonMove[] {
  if (captorOf(game, ship)) return [];
  const sides = SIDES.filter((side) => !sidesDown(ship).includes(side));
  const choices: PowerChoice[] = [
    ...POWER_PRESETS,
    ...(['favour', 'drop'] as const).flatMap((change) => sides.map((side) => ({ change, side }))),
  ];
  return choices
    .map((choice) => ({
      choice,
      orders:
        typeof choice === 'string'
          ? presetOrders(game, ship, choice)
          : sideOrders(game, ship, choice.side, choice.change),
    }))
    .filter(({ orders }, index, all) => all.findIndex((each) => sameOrders(each.orders, orders)) === index)
    .map(({ orders, choice }) => powerMove(orders, choice));
}

function times(count: number, step: MoveStep): MoveStep[] {
  return Array<MoveStep>(Math.max(0, count)).fill(step);
}

/** Common shapes of path, each with as long a run as the ship's points allow. No two end alike. */
export function pathMoves({ game, ship }: View): XonMove[] {
  const stay = stillToMove(game).some(({ id }) => id === ship.id) ? [STAY] : [];
  if (orderFault(game, ship)) return stay;
  const points = pointsLeft(game, ship);
  const turns = (...hexsides: number[]): MoveStep[][] =>
    hexsides.map((each) => times(Math.abs(each), each < 0 ? 'L' : 'R'));
  const longest = (before: MoveStep[], after: MoveStep[] = [], run: MoveStep = '1'): MoveStep[] => {
    const reach = tryPath(game, ship, [...before, ...times(points, run)]).steps.length - before.length;
    const paths = [0, 1, 2, 3].map((less) => [...before, ...times(reach - less, run), ...after]);
    return paths.find((path) => tryPath(game, ship, path).steps.length === path.length) ?? [];
  };
  const paths = [
    ...turns(0, -1, 1, -2, 2, 3).map((turn) => longest(turn)),
    ...turns(-1, 1, -2, 2).map((turn) => longest([], turn)),
    longest(['L'], ['R']),
    longest(['R'], ['L']),
    longest(['SL']),
    longest(['SR']),
    times(Math.ceil(points / 2), '1'),
    times(1, '1'),
    ...turns(-1, 1, -2, 2, 3),
    longest(['EHC']),
    longest([], [], 'B'),
    times(1, 'B'),
  ];
  const byEnd = new Map<string, XonMove>();
  for (const path of paths) {
    const { game: after, steps } = tryPath(game, ship, path);
    const end = shipsOf(after, 'starship').find(({ id }) => id === ship.id)?.position;
    const name = end?.left ? 'off' : end && `${hexName(end.hex)} ${end.facing}`;
    if (name && steps.length > 0 && !byEnd.has(name)) byEnd.set(name, pathMove(steps));
  }
  return [...byEnd.values()].slice(0, MOST.options - 1).concat(stay);
}

export function fireMoves(view: View): XonMove[] {
  const { game, ship } = view;
  const moves = legalFireMoves(XON_FIRE_RULES, game, ship, enemiesOf(view));
  return captorOf(game, ship) ? moves.filter(({ type }) => type === 'fire') : moves;
}

/** A way out that rests on the other ship's secret power is not offered. Beaten boarders try it as the phase ends. */
function isWayOutKnown(game: Game, boarding: Boarding): boolean {
  const { attacker, defender } = matchupOf(game, boarding);
  return holdsShip(boarding) || isKnownOpen(game, defender, attacker);
}

/** Boarders are offered only a shield that everyone knows to be down. */
export function boardingMoves(view: View): XonMove[] {
  const { game, ship, user } = view;
  const steps = game.boardings.flatMap((boarding) =>
    boardingChoicesOf(game, boarding, ship, user)
      .filter((choice) => choice !== 'beam-out' || isWayOutKnown(game, boarding))
      .map((choice) => boardingMove(boarding, choice)),
  );
  const boardings = enemiesOf(view)
    .filter((enemy) => isKnownOpen(game, enemy, ship))
    .map(boardMove);
  return [...steps, ...boardings].filter((move) => isAccepted(view, move)).slice(0, MOST.buttons);
}

function systemMoves(view: View): XonMove[] {
  const { game, ship } = view;
  const beams = game.beams.flatMap((beam) => {
    if (beam.holder === ship.id) return beamMove(beam, 'release');
    return beam.held === ship.id ? beamMove(beam, beam.escape ? 'stop' : 'escape') : [];
  });
  const targets = nearestFirst(view, xonShips(game) ?? []).slice(0, MOST.tractorTargets);
  const atWarp = warpOf(game, ship) !== undefined;
  const moves = [
    ...beams,
    ...(ship.flight?.passes === undefined ? [] : [helmMove('strafe')]),
    ...targets.flatMap((target) => MODES.map((mode) => tractorMove(target, mode))),
    ...(atWarp ? [] : THROTTLE.map(speedMove)),
    ...(ship.aux ? (['off', 'move', 'transporter'] as const) : (['on'] as const)).map(batteriesMove),
    ...(captorOf(game, ship) ? [] : [helmMove('jump')]),
  ];
  return moves.filter((move) => isAccepted(view, move)).slice(0, MOST.options);
}

/** The crew of a ship that boarders hold has only its choices in that boarding. */
export function legalXonMoves(view: View): XonMove[] {
  if (commanderOf(view.game, view.ship) !== view.user) return boardingMoves(view);
  return [...pathMoves(view), ...fireMoves(view), ...boardingMoves(view), ...powerMoves(view), ...systemMoves(view)];
}

function mayStrike(view: View): boolean {
  const { game, ship } = view;
  const armed =
    !XON_FIRE_RULES.prohibition(game, ship) && weaponsOf(XON_FIRE_RULES, game, ship).some(({ unready }) => !unready);
  if (armed) return true;
  const hasBoarders = !ship.boardersCaptured && !game.boardings.some(({ attacker }) => attacker === ship.id);
  if (!hasBoarders || !SIDES.some((side) => shieldPoints(game, ship, side) === 0)) return false;
  return enemiesOf(view).some((enemy) => SIDES.some((side) => knownShield(game, enemy, side) === 0));
}

/**
 * The rivals that move before it, or that have yet to move while it could fire or board. The player who is first to
 * move waits for nobody, so that two players never wait for each other.
 */
export function xonWaitsFor({ game, ship, user }: View): Starship[] {
  if (commanderOf(game, ship) !== user) return [];
  const players = [undefined, ...ownersInPlay(game)];
  const toMove = stillToMove(game).filter((each) => players.includes(commanderOf(game, each)));
  const ownTurn = toMove.findIndex((each) => commanderOf(game, each) === user);
  if (ownTurn >= 0) return toMove.slice(0, ownTurn);
  return mayStrike({ game, ship, user }) ? toMove : [];
}
