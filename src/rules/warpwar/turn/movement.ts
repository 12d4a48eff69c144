import type { Dice } from '../../dice/dice.js';
import type { StandingOf } from '../battle/damage.js';
import { groupBy } from '../grouping.js';
import type { Hex } from '../hex.js';
import type { Course } from '../plans.js';
import { DEFENCE, friendly, type Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import { type Empire, empireOf, type Voyage } from '../state.js';
import type { LongTask } from '../work.js';
import { type Draft, fleetOf, worldsByHex } from './draft.js';
import { standingsIn } from './standings.js';
import { type MovementMap, sail, type Traffic } from './voyage.js';

const SHIPS_BETWEEN_PAUSES = 48;

export interface Movement {
  order: Seat[];
  /** Each player's are in the order of their ships' numbers. */
  voyages: Voyage[];
  moved: Set<CampaignShip>;
}

/** Each die picks the next to move from those left. Every seat is drawn, so that the dice do not tell who is out. */
export function orderOfMovement(seats: Seat[], dice: Dice): Seat[] {
  const left = [...seats];
  const order: Seat[] = [];
  while (left.length > 1) order.push(...left.splice(dice.roll(left.length) - 1, 1));
  return [...order, ...left];
}

/** Home defences are left out, since they stop nobody. */
function trafficFor({ ships, alliances }: Draft, seat: Seat, standingOf: StandingOf): Map<Hex, Traffic> {
  const traffic = new Map<Hex, Traffic>();
  for (const ship of ships) {
    if (ship.owner === seat || ship.owner === DEFENCE || ship.aboard !== undefined) continue;
    const there = traffic.get(ship.hex) ?? { hostile: false, halting: false, allies: new Set() };
    traffic.set(ship.hex, there);
    if (friendly(alliances, seat, ship.owner)) {
      there.allies.add(ship.owner);
      there.halting ||= standingOf(ship).haltAllies;
    } else there.hostile = true;
  }
  return traffic;
}

function spaceFor(draft: Draft, { seat, chart }: Empire, moved: Set<CampaignShip>): MovementMap {
  const standingOf = standingsIn(draft);
  const warplines = new Set(chart.warplines.map(([one, other]) => `${one}-${other}`));
  return {
    worlds: worldsByHex(draft),
    traffic: trafficFor(draft, seat, standingOf),
    fleet: fleetOf(draft, seat),
    knownStars: new Set(chart.stars.map(({ hex }) => hex)),
    charted: (from, to) => warplines.has(`${Math.min(from, to)}-${Math.max(from, to)}`),
    standingOf,
    moved,
  };
}

function* moveFleet(draft: Draft, empire: Empire, { voyages, moved }: Movement): LongTask<void> {
  const space = spaceFor(draft, empire, moved);
  const cargo = groupBy([...space.fleet.values()], ({ aboard }) => aboard);
  const courses: Course[] = [];
  for (const course of empire.plans.courses.toSorted((one, other) => one.ship - other.ship)) {
    const ship = space.fleet.get(course.ship);
    if (!ship?.warp) continue;
    const { voyage, left } = sail({ seat: empire.seat, ship, cargo: new Set(cargo.get(ship.number)) }, course, space);
    if (left.length > 0) courses.push({ ...course, steps: left });
    if (voyages.push(voyage) % SHIPS_BETWEEN_PAUSES === 0) yield;
  }
  empire.plans = { ...empire.plans, courses };
}

/** Players move one after another, each with all their ships, lowest number first. */
export function* moveShips(draft: Draft, dice: Dice): LongTask<Movement> {
  const seats = draft.empires.map(({ seat }) => seat);
  const movement: Movement = { order: orderOfMovement(seats, dice), voyages: [], moved: new Set() };
  for (const seat of movement.order) {
    yield* moveFleet(draft, empireOf(draft, seat), movement);
    yield;
  }
  return movement;
}
