import { IMPULSES, impulseAt, TICKS, ticksIntoTurn } from '../core/clock.js';
import { type Game, shipsOf } from '../core/game.js';
import { bearingOf, hexAhead, hexDistance, type MapHex, type Placement, turned } from '../core/hex.js';
import { positionOf } from '../map/positions.js';
import type { BattleMap, Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { Flyer, flyRounds, hetDue } from './flyer.js';
import { heldStill } from './impulses.js';
import { plotOf, presentSpeed } from './motion.js';
import { asOrdered } from './orders.js';
import { movesOn, speedOn, steadily } from './plot.js';
import { afterStep, conditionsOf } from './steps.js';

const MOST_HEXES_AHEAD = 300;

/** The rest of a ship's turn, if nothing goes wrong. */
export interface Forecast {
  /** Its hex now, each where it changes direction, and its last. */
  path: MapHex[];
  end: Placement;
  /** The impulse on which it crosses the map's edge. */
  leavesOn: number | undefined;
  /** The impulses of its high energy turns. */
  hetsOn: number[];
  /** Some of its turns or sideslips are left for the next turn. */
  unfinished: boolean;
}

/** It knows only what the ship's player does, so a helm's target is taken to go straight on at its present speed. */
export function forecastOf(game: Game, map: BattleMap, present: Starship, position: Position): Forecast {
  const { clock } = game;
  const ship = asOrdered(game, present);
  const flyer = new Flyer(map, ship, position);
  const { helm } = flyer;
  const target =
    helm && helm.order !== 'to' ? shipsOf(game, 'starship').find(({ id }) => id === helm.target) : undefined;
  const seenAt = target && positionOf(game, target);
  const targetSpeed = target ? Math.abs(presentSpeed(game, target)) : 0;
  if (seenAt) {
    // It is not taken to leave the battle, after which the helm would no longer keep clear of the edge.
    flyer.target = new Flyer({ ...map, size: undefined }, { ...target, course: undefined }, seenAt);
    flyer.target.moving = targetSpeed > 0;
  }
  const hetsOn: number[] = [];
  let impulse = impulseAt(clock.now);
  while (impulse < IMPULSES && !flyer.left) {
    impulse++;
    const moment = clock.now - ticksIntoTurn(clock.now) + impulse * TICKS.impulse;
    const speed = speedOn(plotOf(ship), impulse);
    const conditions = conditionsOf(ship, speed, moment);
    const locked = ship.lockout && (ship.lockout.tumbling ? !heldStill(ship, moment) : heldStill(ship, moment));
    const het = !locked && ship.course && hetDue({ ...ship.course, steps: flyer.steps }, flyer.flight, conditions);
    if (het) {
      flyer.flight = afterStep(flyer.flight, het, conditions);
      flyer.steps = flyer.steps.slice(1);
      hetsOn.push(impulse);
    }
    const hexes = heldStill(ship, moment) ? 0 : movesOn(plotOf(ship), impulse);
    flyer.beginImpulse(hexes, speed, conditions, ship.lockout);
    if (target && flyer.target) {
      const theirs = conditionsOf(target, targetSpeed, moment);
      flyer.target.beginImpulse(movesOn(steadily(targetSpeed), impulse), targetSpeed, theirs, target.lockout);
    }
    flyRounds(flyer.target ? [flyer, flyer.target] : [flyer]);
  }
  const { hex, facing } = flyer.flight;
  return {
    path: [position.hex, ...flyer.corners, hex],
    end: { hex, facing },
    leavesOn: flyer.left ? impulse : undefined,
    hetsOn,
    unfinished: flyer.steps.some((step) => typeof step !== 'number'),
  };
}

/** The hexes that its course enters in the rest of the turn, or the first few hundred of them. */
export function hexesAhead(game: Game, ship: Starship): MapHex[] {
  const position = positionOf(game, ship);
  if (game.map?.game !== 'aces' || !position || ship.stats.destroyed) return [];
  const { path } = forecastOf(game, game.map, ship, position);
  const hexes: MapHex[] = [];
  for (const [index, from] of path.entries()) {
    const to = path[index + 1] ?? from;
    const direction = turned('A', (bearingOf({ hex: from, facing: 'A' }, to) ?? 0) / 60);
    const count = Math.min(hexDistance(from, to), MOST_HEXES_AHEAD - hexes.length);
    hexes.push(...Array.from({ length: count }, (_, made) => hexAhead(from, direction, made + 1)));
  }
  return hexes;
}
