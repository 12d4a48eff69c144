import { groupBy } from '../../core/group-by.js';
import type { LongTask } from '../../core/long-task.js';
import type { Dice } from '../../dice/dice.js';
import type { StandingOf } from '../battle/damage.js';
import { distance, formatHex, type Hex } from '../hex.js';
import type { News, NewsOf } from '../news.js';
import type { CargoStep } from '../orders/course.js';
import { type Course, type CourseStep, paceOf } from '../plans.js';
import { DEFENCE, friendly, type Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import { type Empire, empireOf, type Voyage, type World } from '../state.js';
import { fleetOf, orderFailed, standingsIn, type TurnDraft, worldsByHex } from './draft.js';

/** A warpship under way, with the systemships in its racks. */
interface Carrier {
  seat: Seat;
  ship: CampaignShip;
  cargo: Set<CampaignShip>;
}

function failed({ seat, ship }: Carrier, verb: string, systemship: CampaignShip | undefined, cause: string): News {
  const what = systemship?.name ?? 'its systemship';
  return orderFailed(seat, `${ship.name} could not ${verb} ${what} at ${formatHex(ship.hex)}: ${cause}.`);
}

function load(carrier: Carrier, systemship: CampaignShip | undefined): News {
  const { seat, ship, cargo } = carrier;
  const fail = (cause: string) => failed(carrier, 'pick up', systemship, cause);
  if (!systemship || systemship.warp) return fail('you no longer have it');
  if (systemship.aboard !== undefined) return fail('it was already in a rack');
  if (systemship.hex !== ship.hex) return fail('it was not there');
  if (cargo.size >= ship.now.racks) return fail('no working rack was free');
  systemship.aboard = ship.number;
  cargo.add(systemship);
  return { seat, type: 'loaded', ship: ship.name, cargo: systemship.name, hex: ship.hex };
}

function unload(carrier: Carrier, systemship: CampaignShip | undefined, atStar: boolean): News {
  const { seat, ship, cargo } = carrier;
  if (!systemship || !cargo.has(systemship)) return failed(carrier, 'drop', systemship, 'it was not aboard');
  if (!atStar) return failed(carrier, 'drop', systemship, 'there is no star there');
  delete systemship.aboard;
  cargo.delete(systemship);
  return { seat, type: 'unloaded', ship: ship.name, cargo: systemship.name, hex: ship.hex };
}

type Halt = NewsOf<'moved'>['halt'];

/** Other players' ships in one hex. `halting` is whether an ally has ordered passing ships stopped. */
interface Traffic {
  hostile: boolean;
  halting: boolean;
  allies: Set<Seat>;
}

/** The galaxy as one player's ships meet it. Nothing else moves while they do. */
interface MovementMap {
  worlds: Map<Hex, World>;
  traffic: Map<Hex, Traffic>;
  fleet: Map<number, CampaignShip>;
  /** As the turn opened, so that ships on one course all stop at a new star, and not only the first. */
  knownStars: Set<Hex>;
  charted: (from: Hex, to: Hex) => boolean;
  standingOf: StandingOf;
  /** Gains each ship that leaves its hex, in a rack or not. */
  moved: Set<CampaignShip>;
}

function haltOnEntering({ ship }: Carrier, { stars }: Course, last: boolean, map: MovementMap): Halt | undefined {
  if (last) return 'arrived';
  if (stars === 'stop' && map.worlds.has(ship.hex) && !map.knownStars.has(ship.hex)) return 'new-star';
  const traffic = map.traffic.get(ship.hex);
  if (!traffic) return undefined;
  if (traffic.hostile) return 'contact';
  return traffic.halting || map.standingOf(ship).stopForAllies ? 'ally' : undefined;
}

function enter({ seat, ship, cargo }: Carrier, hex: Hex, { path, news }: Voyage, map: MovementMap): void {
  const passed = path.length > 1 ? map.traffic.get(ship.hex)?.allies : undefined;
  for (const other of passed ?? []) news.push({ seat, type: 'passed-ally', other, hex: ship.hex });
  path.push(hex);
  for (const each of [ship, ...cargo]) {
    each.hex = hex;
    map.moved.add(each);
  }
}

function useRack(carrier: Carrier, step: CargoStep, { fleet, worlds }: MovementMap): News {
  if ('load' in step) return load(carrier, fleet.get(step.load));
  return unload(carrier, fleet.get(step.unload), worlds.has(carrier.ship.hex));
}

/**
 * Moves a ship as far along its course as it gets this turn, and gives the steps that it has `left`. A pick-up or drop
 * that fails costs nothing, and the ship goes on.
 */
function followCourse(carrier: Carrier, course: Course, map: MovementMap): { voyage: Voyage; left: CourseStep[] } {
  const { seat, ship } = carrier;
  const { steps } = course;
  const from = ship.hex;
  const voyage: Voyage = { seat, ship: ship.number, path: [from], news: [] };
  let points = paceOf(ship, course);
  let halt: Halt | undefined = points === 0 ? 'no-drive' : undefined;
  let done = 0;
  for (const step of steps) {
    if (halt || points === 0) break;
    if (typeof step === 'number' && distance(ship.hex, step) !== 1 && !map.charted(ship.hex, step)) {
      const way = `${formatHex(step)} is not one move from ${formatHex(ship.hex)}`;
      voyage.news.push(orderFailed(seat, `${ship.name} gave up its course: ${way}.`));
      return { voyage, left: [] };
    }
    done += 1;
    if (typeof step === 'number') {
      enter(carrier, step, voyage, map);
      halt = haltOnEntering(carrier, course, done === steps.length, map);
      points -= 1;
    } else {
      const news = useRack(carrier, step, map);
      voyage.news.push(news);
      if (news.type !== 'overtaken') points -= 1;
    }
  }
  halt ??= done === steps.length ? 'arrived' : 'under-way';
  const left = halt === 'new-star' ? [] : steps.slice(done);
  const counts = { left: left.length, dropped: steps.length - done - left.length };
  voyage.news.push({ seat, type: 'moved', ship: ship.name, from, to: ship.hex, halt, ...counts });
  return { voyage, left };
}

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
function trafficFor({ ships, alliances }: TurnDraft, seat: Seat, standingOf: StandingOf): Map<Hex, Traffic> {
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

function movementMapFor(draft: TurnDraft, { seat, chart }: Empire, moved: Set<CampaignShip>): MovementMap {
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

function* moveFleet(draft: TurnDraft, empire: Empire, { voyages, moved }: Movement): LongTask<void> {
  const map = movementMapFor(draft, empire, moved);
  const cargo = groupBy([...map.fleet.values()], ({ aboard }) => aboard);
  const courses: Course[] = [];
  for (const course of empire.plans.courses.toSorted((one, other) => one.ship - other.ship)) {
    const ship = map.fleet.get(course.ship);
    if (!ship?.warp) continue;
    const carrier = { seat: empire.seat, ship, cargo: new Set(cargo.get(ship.number)) };
    const { voyage, left } = followCourse(carrier, course, map);
    if (left.length > 0) courses.push({ ...course, steps: left });
    if (voyages.push(voyage) % SHIPS_BETWEEN_PAUSES === 0) yield;
  }
  empire.plans = { ...empire.plans, courses };
}

/** Players move one after another, each with all their ships, lowest number first. */
export function* moveShips(draft: TurnDraft, dice: Dice): LongTask<Movement> {
  const seats = draft.empires.map(({ seat }) => seat);
  const movement: Movement = { order: orderOfMovement(seats, dice), voyages: [], moved: new Set() };
  for (const seat of movement.order) {
    yield* moveFleet(draft, empireOf(draft, seat), movement);
    yield;
  }
  return movement;
}
