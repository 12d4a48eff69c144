import type { Facing, MapHex } from '../core/hex.js';
import { isOnMap } from '../map/positions.js';
import type { BattleMap, Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import type { Course, CourseStep, Helm } from './course-state.js';
import { hexesOnMap, steer } from './helm.js';
import {
  afterStep,
  type Conditions,
  directionOf,
  type Flight,
  facingAfter,
  flightOf,
  flownStraight,
  type Het,
  isHet,
  type Move,
  stepFault,
} from './steps.js';

/** The high energy turn that a course makes as this impulse begins, if it makes one. */
export function hetDue({ steps: [step], overruled }: Course, flight: Flight, conditions: Conditions): Het | undefined {
  if (!isHet(step) || facingAfter(step) === flight.facing) return undefined;
  return overruled || !stepFault(flight, step, conditions) ? step : undefined;
}

/** A working copy of a ship in flight, so that a hex costs no copy of the ship or the game. */
export class Flyer {
  flight: Flight;
  steps: CourseStep[];
  readonly helm: Helm | undefined;
  /** The hexes where it has changed direction. */
  readonly corners: MapHex[] = [];
  /** It has crossed the map's edge. */
  left = false;
  /** The ship that its helm steers by. */
  target: Flyer | undefined;
  /** Whether it is under way, as others can see. */
  moving = false;
  /** Its moves on this impulse, and its place in each round of them. */
  hexes = 0;
  place = 0;
  #made = 0;
  #direction: Facing | undefined;
  #conditions: Conditions | undefined;
  #tumbling: Facing | undefined;
  readonly #overruled: boolean;
  readonly #map: BattleMap;

  constructor(map: BattleMap, ship: Starship, position: Position) {
    this.flight = flightOf(ship, position);
    this.steps = ship.course?.steps ?? [];
    this.helm = ship.course?.helm;
    this.#overruled = ship.course?.overruled === true;
    this.#map = map;
  }

  /** A tumbling ship ignores its course. One that began to tumble before there was a map goes the way that it faces. */
  beginImpulse(hexes: number, place: number, conditions: Conditions, lockout: Starship['lockout']): void {
    this.hexes = hexes;
    this.place = place;
    this.#made = 0;
    this.#conditions = conditions;
    this.#tumbling = lockout?.tumbling
      ? (lockout.direction ?? directionOf(this.flight.facing, 'straight', conditions))
      : undefined;
  }

  /** Flies on until it has made this many of the impulse's moves. */
  flyUntil(moves: number): void {
    const conditions = this.#conditions;
    const last = Math.min(moves, this.hexes);
    while (conditions && this.#made < last && !this.left) this.#flyNext(last - this.#made, conditions);
  }

  #flyNext(most: number, conditions: Conditions): void {
    const step = this.steps[0];
    if (this.#tumbling) this.#run(most, this.#tumbling);
    else if (step === undefined) this.#followHelm(most, conditions);
    else if (typeof step === 'number') {
      const hexes = Math.min(step, most);
      this.steps = hexes === step ? this.steps.slice(1) : this.steps.with(0, step - hexes);
      this.#straight(hexes, conditions);
    } else if (isHet(step)) {
      if (facingAfter(step) === this.flight.facing) this.steps = this.steps.slice(1);
      else this.#straight(most, conditions);
    } else if (this.#overruled || !stepFault(this.flight, step, conditions)) {
      this.steps = this.steps.slice(1);
      this.#move(step, conditions);
    } else this.#straight(1, conditions);
  }

  #followHelm(most: number, conditions: Conditions): void {
    const { helm, target } = this;
    // A target that steers by no other ship is flown only as far as someone needs to see it.
    if (target && !target.target) target.flyUntil(this.#made + (target.place < this.place ? 1 : 0));
    if (helm?.order === 'to') this.#move(steer(this.#map, this.flight, conditions, 'reach', helm.hex), conditions);
    else if (helm && target && !target.left) {
      const aim = helm.order === 'evade' ? 'evade' : target.moving ? 'chase' : 'reach';
      this.#move(steer(this.#map, this.flight, conditions, aim, target.flight.hex), conditions);
    } else this.#straight(most, conditions);
  }

  #straight(hexes: number, conditions: Conditions): void {
    this.#run(hexes, directionOf(this.flight.facing, 'straight', conditions));
  }

  #run(most: number, direction: Facing): void {
    const hexes = Math.min(most, hexesOnMap(this.#map, this.flight.hex, direction, most) + 1);
    this.#enter(flownStraight(this.flight, hexes, direction), hexes, direction);
  }

  #move(move: Move, conditions: Conditions): void {
    this.#enter(afterStep(this.flight, move, conditions), 1, directionOf(this.flight.facing, move, conditions));
  }

  #enter(flight: Flight, hexes: number, direction: Facing): void {
    if (this.#direction && direction !== this.#direction) this.corners.push(this.flight.hex);
    this.#direction = direction;
    this.flight = flight;
    this.#made += hexes;
    this.left = !isOnMap(this.#map, flight.hex);
  }
}

/** Makes an impulse's moves, given slowest first. Only ships that steer by another need to go round hex by hex. */
export function flyRounds(flyers: readonly Flyer[]): void {
  let steering = flyers.filter(({ target }) => target);
  for (let round = 1; steering.length > 0; round++) {
    for (const flyer of steering) flyer.flyUntil(round);
    steering = steering.filter(({ hexes }) => hexes > round);
  }
  for (const flyer of flyers) flyer.flyUntil(flyer.hexes);
}
