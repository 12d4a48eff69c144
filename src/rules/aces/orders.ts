import type { Game } from '../game.js';
import { Objection, Refusal } from '../refusal.js';
import { type Settings, setting } from '../settings.js';
import type { Starship } from '../ships/ship.js';
import { ticksIntoTurn, turnAt } from '../turn/clock.js';
import { warpBoxes } from './engines.js';
import { accelerationLimit, costOf, type Drive, driveOf, type Obstacle, obstacleTo } from './gears.js';
import { slowestBefore, speedsOpenTo } from './helm.js';
import { lastSpeed } from './motion.js';
import { plotFault, steadily } from './plot.js';
import type { SpeedOrder } from './state.js';

/** A speed that the ship cannot make this turn, with the legal ones on either side of it. */
export class IllegalSpeed extends Objection {
  readonly nearest: number[];

  /** It is the ship's first turn, and it could enter play at that speed instead. */
  readonly mayStart: boolean;

  constructor(reason: string, nearest: number[], mayStart: boolean) {
    const legal =
      nearest.length > 0
        ? `The nearest it can make ${nearest.length > 1 ? 'are' : 'is'} ${nearest.join(' and ')}.`
        : 'No steady speed is within its reach this turn: give a plot, or no order at all.';
    const way = mayStart
      ? 'This is its first turn, so start:true puts it straight at the speed you named.'
      : '/transwarp plan finds the way to any speed.';
    super(reason, `${legal} ${way}`);
    this.mayStart = mayStart;
    this.nearest = nearest;
  }
}

function reasonFor(
  obstacle: Obstacle,
  { name }: Starship,
  drive: Drive,
  from: number,
  to: number,
  slowest: number,
): string {
  const { gear, upkeep, points } = costOf(drive, from, to);
  const sum = gear ? ` (${upkeep} of upkeep, and ${points - upkeep} to change speed)` : '';
  return {
    direction: `${name} is going the other way, and needs a turn at speed 0 to change direction.`,
    reverse: `${name} can reverse at ${drive.standard} at most, since reverse is standard speed only.`,
    acceleration: `From ${slowest}, ${name} can accelerate to ${accelerationLimit(slowest)} at most.`,
    points: `Going from ${from} to ${to} takes ${points} points${sum}, and ${name} generates ${drive.points}.`,
  }[obstacle];
}

function checkSpeed(ship: Starship, { speed, doubled, plot, start }: SpeedOrder, settings: Settings): void {
  if (start && ship.underway)
    throw new Objection(`${ship.name} is past its first turn, so it cannot start at a speed.`, 'Leave start out.');
  const [drive, from] = [driveOf(ship, settings, doubled), start ? speed : lastSpeed(ship)];
  const slowest = plot || start ? Math.abs(from) : slowestBefore(ship);
  const obstacle = obstacleTo(drive, from, speed, slowest);
  if (!obstacle || warpBoxes(ship) === 0) return;
  const open = speedsOpenTo(ship, settings, doubled);
  const nearest = [open.findLast((each) => each < speed), open.find((each) => each > speed)].flatMap(
    (each) => each ?? [],
  );
  const mayStart = !ship.underway && speed >= -drive.standard;
  throw new IllegalSpeed(reasonFor(obstacle, ship, drive, from, speed, slowest), nearest, mayStart);
}

function checkPlot(ship: Starship, { speed, impulse, plot, start }: SpeedOrder, settings: Settings): void {
  if (!plot) return;
  const [drive, from] = [driveOf(ship, settings), start ? speed : lastSpeed(ship)];
  const fault = plotFault(plot, {
    moves: Math.abs(speed) + (impulse ? 1 : 0),
    topLeg: costOf(drive, from, speed).gear ? undefined : drive.standard + 1,
    lastTurn: (start ? undefined : ship.lastPlot) ?? steadily(Math.abs(from)),
    impulse,
  });
  if (fault) throw new Refusal(fault, 'Change the plot, or the speed.');
}

/** Whether this turn's speed can still be set. */
export function takesOrders({ clock, settings, revealedOn }: Game, ship: Starship): boolean {
  const revealed = setting(settings, 'aces.sealed') && revealedOn === turnAt(clock.now);
  return ticksIntoTurn(clock.now) === 0 && !revealed && !ship.halted && !ship.lockout?.tumbling;
}

function checkTiming({ clock }: Game, ship: Starship): void {
  const nextTurn = 'Give it after /turn next has started a new turn.';
  if (ship.lockout?.tumbling) throw new Objection(`${ship.name} is tumbling, and cannot take an order.`, nextTurn);
  if (ship.halted) throw new Objection(`${ship.name} has been stopped for the rest of this turn.`, nextTurn);
  if (ticksIntoTurn(clock.now) > 0)
    throw new Objection(
      'This turn is under way, so its speeds are set.',
      `${nextTurn} /transwarp stop works at any time.`,
    );
}

/** Refuses an order that the rules forbid. `anyway` lets all pass but what would make no sense to store. */
export function checkOrder(game: Game, ship: Starship, order: SpeedOrder, anyway: boolean): void {
  if (ship.stats.warp.length === 0) {
    throw new Refusal(
      `${ship.name} has no warp engines, and never goes transwarp.`,
      `Set its speed with /ship set ship:${ship.name} stats:speed=6.`,
    );
  }
  if (warpBoxes(ship) === 0 && order.speed !== 0)
    throw new Refusal(`${ship.name} has no working warp boxes.`, 'Give speed 0, with impulse:true to move one hex.');
  if (!anyway) {
    checkTiming(game, ship);
    if (order.impulse && ship.stats.impulse.left === 0)
      throw new Objection(`${ship.name} has no impulse boxes left.`, 'Leave impulse out.');
    checkSpeed(ship, order, game.settings);
  }
  checkPlot(ship, order, game.settings);
}
