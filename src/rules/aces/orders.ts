import { ticksIntoTurn, turnAt } from '../core/clock.js';
import { type Game, type Played, type Settings, shipById, withShips } from '../core/game.js';
import { Objection, Refusal, tried } from '../core/refusal.js';
import { type Ship, withStats } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { boxesPaidWith, orderedSpeed, standingOrder, warpBoxes } from './engines.js';
import {
  accelerationLimit,
  type Cost,
  costOf,
  type Drive,
  driveOf,
  limitsOf,
  type Obstacle,
  obstacleTo,
  reachableSpeeds,
} from './gears.js';
import { cruising, halt, INTERFERENCE, lastSpeed, presentSpeed, totalSpeed } from './motion.js';
import { withStrainNoted } from './overspeed.js';
import { plotFault, steadily } from './plot.js';
import { acesSetting } from './settings.js';
import type { SpeedOrder } from './state.js';

/** A ship's movement this turn, and what it pays for it. */
export interface CostedSpeed {
  ship: Starship;
  drive: Drive;
  /** What its speed is judged by at the turn's end. */
  limits: Drive;
  from: number;
  cost: Cost;
}

export function costedSpeedOf(ship: Starship, settings: Settings): CostedSpeed {
  const drive = driveOf(ship, settings, ship.order?.doubled);
  // Boxes lost since the speed was set do not change what was paid for it.
  const paid = ship.transwarp ? driveOf(ship, settings, false, boxesPaidWith(ship)) : { ...drive, standard: Infinity };
  const from = lastSpeed(ship);
  return { ship, drive, limits: limitsOf(ship, settings), from, cost: costOf(paid, from, orderedSpeed(ship)) };
}

/** Without a plot of its own, this turn is one leg, and the slowest part of last turn limits it. */
export function slowestBefore(ship: Starship): number {
  return Math.min(Math.abs(lastSpeed(ship)), ...(ship.lastPlot ?? []).map(({ speed }) => speed));
}

export function speedsOpenTo(ship: Starship, settings: Settings, doubled: boolean): number[] {
  if (warpBoxes(ship) === 0) return [0];
  return reachableSpeeds(driveOf(ship, settings, doubled), lastSpeed(ship), slowestBefore(ship));
}

/** Sets this turn's speed, in place of any order already given. */
export function applySpeedOrder(
  present: Starship,
  { speed, impulse, plot, doubled, start }: SpeedOrder,
  settings: Settings,
): Starship {
  const ship = start ? cruising(present, speed) : present;
  const { from, fromTranswarp } = standingOrder(ship);
  const boxes = warpBoxes(ship);
  const transwarp = boxes > 0 && costOf(driveOf(ship, settings), lastSpeed(ship), speed).gear !== undefined;
  return withStats(
    {
      ...ship,
      order: { from, fromTranswarp, boxes, plot, doubled },
      impulsePoint: impulse || undefined,
      hiddenSpeed: undefined,
      halted: undefined,
      transwarp: transwarp || undefined,
      carry: transwarp ? ((fromTranswarp ? ship.carry : undefined) ?? { boxes, kept: 1 }) : undefined,
    },
    { speed },
  );
}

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
  const revealed = acesSetting(settings, 'aces.sealed') && revealedOn === turnAt(clock.now);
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
  // Its shot was made with the energy, and under the interference, of the speed that it had.
  if (ship.firedAt?.includes(clock.now))
    throw new Objection(
      `${ship.name} has fired this turn, so its speed is set.`,
      'Next turn, give /speed before you fire.',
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

export function emergencyStop(game: Game, ship: Starship, anyway: boolean): Starship {
  if (totalSpeed(ship) === 0) throw new Refusal(`${ship.name} is not moving.`, '/speed gets it under way.');
  if (ship.lockout?.tumbling && !anyway)
    throw new Objection(`${ship.name} is tumbling, and cannot act.`, '/turn show says when it stops.');
  return halt(withStrainNoted(game, ship), game.clock.now, INTERFERENCE.emergencyStop);
}

export interface SealedOrders {
  type: 'sealed';
  ships: Starship[];
}

/** All that others learn of an order. */
export interface Revealed {
  type: 'revealed';
  ship: Starship;
  /** Its present speed. */
  speed: number;
  /** Damage since the order was sealed has ruled it out. */
  failed: boolean;
}

/** The ship as its own player knows it: at the speed of any order that is still sealed. */
export function asOrdered({ sealed, settings }: Game, ship: Starship): Starship {
  const order = sealed.find((each) => each.ship === ship.id)?.order;
  return order ? applySpeedOrder(ship, order, settings) : ship;
}

export function sealOrder(game: Game, sealed: Game['sealed'][number]): Game {
  if (game.revealedOn === turnAt(game.clock.now) && !sealed.anyway) {
    throw new Objection(
      "This turn's orders have been revealed, so it is too late to give or change one.",
      'Give it after /turn next has started a new turn.',
    );
  }
  return { ...game, sealed: [...game.sealed.filter(({ ship }) => ship !== sealed.ship), sealed] };
}

/** Gives an order that has been checked: at once, or under seal if the table plays that way. */
export function withSpeedOrder(game: Game, ship: Starship, given: Omit<Game['sealed'][number], 'ship'>): Game {
  if (acesSetting(game.settings, 'aces.sealed')) return sealOrder(game, { ship: ship.id, ...given });
  return withShips(forgetOrder(game, ship).game, applySpeedOrder(ship, given.order, game.settings));
}

export function sealedDue(game: Game): SealedOrders[] {
  const ships = game.ships.flatMap(({ id }) =>
    game.sealed.some(({ ship }) => ship === id) ? shipById(game, id, 'starship') : [],
  );
  return ships.length > 0 ? [{ type: 'sealed', ships }] : [];
}

function attempt(game: Game, ship: Starship, order: SpeedOrder, anyway: boolean): Starship | Refusal {
  return tried(() => {
    checkOrder(game, ship, order, anyway);
    return applySpeedOrder(ship, order, game.settings);
  });
}

/** Carries out every sealed order at once. They are reported in the table's order, so as not to show who decided first. */
export function revealOrders(game: Game): Played<Revealed> {
  if (game.sealed.length === 0) return { game, events: [] };
  const events = game.ships.flatMap(({ id }): Revealed[] => {
    const sealed = game.sealed.find(({ ship }) => ship === id);
    if (!sealed) return [];
    const before = shipById(game, id, 'starship');
    const result = attempt(game, before, sealed.order, sealed.anyway);
    const ship = result instanceof Refusal ? before : result;
    return [{ type: 'revealed', ship, speed: presentSpeed(game, ship), failed: result instanceof Refusal }];
  });
  const moved = events.map(({ ship }) => ship);
  return { game: withShips({ ...game, sealed: [], revealedOn: turnAt(game.clock.now) }, ...moved), events };
}

export function forgetOrder(game: Game, gone: Ship): Played<never> {
  return { game: { ...game, sealed: game.sealed.filter(({ ship }) => ship !== gone.id) }, events: [] };
}
