import { type Game, shipById } from '../core/game.js';
import { FACINGS } from '../core/hex.js';
import { Refusal, tried } from '../core/refusal.js';
import { positionOf, sightingOf } from '../map/positions.js';
import { areEnemies, shipsInPlay } from '../map/sides.js';
import { chartsAmong, mountsToArm } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import { legalFireMoves, nearestEnemies } from '../weapons/fire-moves.js';
import { mountsOf } from '../weapons/mounts.js';
import { TURNS_AND_SLIPS } from './course-state.js';
import { actionsFor, enginesOf, orderedSpeed, warpBoxes } from './engines.js';
import { ACES_FIRE_RULES, INTERFERENCE_RANGE } from './fire.js';
import { driveOf, gearBands } from './gears.js';
import { linksAt } from './links.js';
import { lastSpeed, totalSpeed, underInterference } from './motion.js';
import {
  type AcesMove,
  ARM_ALL,
  ARM_NONE,
  armOnly,
  breakFree,
  cooperate,
  EMERGENCY_STOP,
  engineMove,
  evade,
  highEnergyTurn,
  linked,
  linkTo,
  pursue,
  reinforce,
  release,
  STRAIGHT,
  setAlert,
  setCourse,
  setSpeed,
} from './moves.js';
import { asOrdered, checkOrder, speedsOpenTo, takesOrders } from './orders.js';
import { acesSetting } from './settings.js';
import { TOP_SPEED } from './state.js';
import { USUAL_ALERT } from './stats.js';

// These keep each group of moves to one select, and the links to one row of buttons.
const SPEEDS_OFFERED = 18;
const TARGETS_OFFERED = 3;
const KINDS_OFFERED = 3;
const LINK_MOVES_OFFERED = 5;

const ALERT_RANGES = [2, 5, USUAL_ALERT, 15];
const SHIELDS = [1, 2, 3, 4, 5, 6];

/** Of `open`, the `landmarks` and then the roundest figures, fastest first. */
function spread(open: readonly number[], landmarks: readonly number[], standard: number): number[] {
  const every = (step: number, most = Infinity): number[] =>
    open.filter((speed) => speed > 0 && speed <= most && speed % step === 0).reverse();
  const wanted = [
    ...landmarks.filter((speed) => open.includes(speed)),
    ...every(5, standard),
    ...[50, 10, 5].flatMap((step) => every(step)),
    ...every(2, standard),
  ];
  return [...new Set(wanted)].slice(0, SPEEDS_OFFERED).sort((a, b) => b - a);
}

/** On its first turn a ship may enter play at any speed, and those up to its safe speed are offered. */
function speedMoves(game: Game, ship: Starship): AcesMove[] {
  if (ship.stats.warp.length === 0 || !takesOrders(game, ship)) return [];
  const drive = driveOf(ship, game.settings);
  const { standard, safe, emergency } = drive;
  const start = !ship.underway && warpBoxes(ship) > 0;
  const open = start
    ? Array.from({ length: standard + Math.min(safe, TOP_SPEED) + 1 }, (_, index) => index - standard)
    : speedsOpenTo(ship, game.settings, false);
  const [lowest = 0, highest = 0] = [open[0], open.at(-1)];
  const gearTops = gearBands(drive).flatMap(({ to }) => to ?? []);
  const ordered = orderedSpeed(asOrdered(game, ship));
  const landmarks = [ordered, lastSpeed(ship), lowest, highest, 0, standard, safe, emergency, ...gearTops];
  const speeds = spread(open, landmarks, standard);
  const withImpulse = speeds.find((speed) => speed >= 0 && speed <= standard);
  return speeds
    .flatMap((speed) => [
      ...(speed === withImpulse ? [setSpeed(speed, { start, impulse: true })] : []),
      setSpeed(speed, { start }),
    ])
    .filter(
      (move) => move.type === 'speed' && !(tried(() => checkOrder(game, ship, move.order, false)) instanceof Refusal),
    );
}

function courseMoves(game: Game, ship: Starship): AcesMove[] {
  const facing = positionOf(game, ship)?.facing;
  const canHet = !asOrdered(game, ship).transwarp && !ship.lockout;
  const size = game.map?.size;
  const middle = size && { column: Math.ceil(size.columns / 2), row: Math.ceil(size.rows / 2) };
  return [
    ...nearestEnemies(game, ship)
      .slice(0, TARGETS_OFFERED)
      .flatMap((enemy) => [pursue(enemy), evade(enemy)]),
    STRAIGHT,
    ...TURNS_AND_SLIPS.map((step) => setCourse({ steps: [step] })),
    ...(middle ? [setCourse({ steps: [], helm: { order: 'to', hex: middle } })] : []),
    ...FACINGS.filter((each) => canHet && each !== facing).map((each) => highEnergyTurn(ship, each)),
  ];
}

/** Under interference, an order for a range beyond its reach would be the same as one for its longest shot. */
function fireMoves(game: Game, ship: Starship): AcesMove[] {
  const reach = underInterference(asOrdered(game, ship), game.clock) ? INTERFERENCE_RANGE : Infinity;
  const moves = legalFireMoves(ACES_FIRE_RULES, game, ship);
  const reaches = (target: string): boolean =>
    moves.some((move) => move.type === 'standing-order' && move.target === target && move.within <= reach);
  return moves.filter(
    (move) =>
      move.type !== 'standing-order' ||
      move.within <= reach ||
      move.within === ship.standingOrder?.within ||
      !reaches(move.target),
  );
}

/** The arming and the alert range that it has already are left out. */
function systemMoves(game: Game, ship: Starship): AcesMove[] {
  const mounts = mountsToArm(mountsOf(game, ship), undefined);
  const kinds = chartsAmong(mounts).flatMap((chart) => mounts.find((mount) => mount.chart === chart) ?? []);
  const only = kinds.length > 1 ? kinds.slice(0, KINDS_OFFERED).map(armOnly) : [];
  const arming = JSON.stringify(ship.energy?.orders?.arm);
  const weaponMoves = [
    ...[ARM_ALL, ...only, ARM_NONE].filter((move) => move.type === 'arm' && JSON.stringify(move.arm) !== arming),
    ...ALERT_RANGES.filter((range) => range !== (ship.stats.alert ?? USUAL_ALERT)).map(setAlert),
  ];
  return [
    ...SHIELDS.map((shield) => reinforce(shield)),
    reinforce(...SHIELDS),
    reinforce(),
    ...(kinds.length > 0 ? weaponMoves : []),
    ...enginesOf(ship).flatMap((engine) => actionsFor(engine).map((action) => engineMove(engine, action))),
  ];
}

export function linkMoves(game: Game, ship: Starship): AcesMove[] {
  const reach = acesSetting(game.settings, 'aces.tractor-range');
  const inReach = shipsInPlay(game).filter(
    (other) =>
      other.id !== ship.id &&
      (sightingOf(game, ship, other)?.range ?? Infinity) <= reach &&
      !(tried(() => linked(game, ship, other)) instanceof Refusal),
  );
  const held = linksAt(game, 'held', ship, undefined);
  const mayChoose = held.filter((link) => link.willing || !areEnemies(ship, shipById(game, link.holder, 'starship')));
  return [
    ...linksAt(game, 'holder', ship, undefined).map(release),
    ...held.map(breakFree),
    ...mayChoose.map((link) => cooperate(link, !link.willing)),
    ...inReach.map(linkTo),
  ].slice(0, LINK_MOVES_OFFERED);
}

/** A useful spread of what a ship may do now. Any other speed, plot or course can still be typed. */
export function legalAcesMoves(game: Game, ship: Starship): AcesMove[] {
  const speeds = speedMoves(game, ship);
  const mayStop = totalSpeed(ship) > 0 && !ship.lockout?.tumbling;
  return [
    ...speeds,
    ...(mayStop ? [EMERGENCY_STOP] : []),
    ...courseMoves(game, ship),
    ...fireMoves(game, ship),
    ...systemMoves(game, ship),
    ...linkMoves(game, ship),
  ];
}
