import type { StandingOf } from '../battle/damage.js';
import { distance, formatHex, type Hex } from '../hex.js';
import type { News } from '../news.js';
import { type Course, type CourseStep, paceOf } from '../plans.js';
import type { Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Voyage, World } from '../state.js';
import { overtaken } from './draft.js';
import { type Carrier, load, unload } from './racks.js';

type Halt = Extract<News, { type: 'moved' }>['halt'];

/** Other players' ships in one hex. `halting` is whether an ally has ordered passing ships stopped. */
export interface Traffic {
  hostile: boolean;
  halting: boolean;
  allies: Set<Seat>;
}

/** The galaxy as one player's ships meet it. Nothing else moves while they do. */
export interface MovementMap {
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

function haltOnEntering({ ship }: Carrier, { stars }: Course, last: boolean, space: MovementMap): Halt | undefined {
  if (last) return 'arrived';
  if (stars === 'stop' && space.worlds.has(ship.hex) && !space.knownStars.has(ship.hex)) return 'new-star';
  const traffic = space.traffic.get(ship.hex);
  if (!traffic) return undefined;
  if (traffic.hostile) return 'contact';
  return traffic.halting || space.standingOf(ship).stopForAllies ? 'ally' : undefined;
}

function enter({ seat, ship, cargo }: Carrier, hex: Hex, { path, news }: Voyage, space: MovementMap): void {
  const passed = path.length > 1 ? space.traffic.get(ship.hex)?.allies : undefined;
  for (const other of passed ?? []) news.push({ seat, type: 'passed-ally', other, hex: ship.hex });
  path.push(hex);
  for (const each of [ship, ...cargo]) {
    each.hex = hex;
    space.moved.add(each);
  }
}

function useRack(carrier: Carrier, step: Exclude<CourseStep, Hex>, { fleet, worlds }: MovementMap): News {
  if ('load' in step) return load(carrier, fleet.get(step.load));
  return unload(carrier, fleet.get(step.unload), worlds.has(carrier.ship.hex));
}

/**
 * Moves a ship as far along its course as it gets this turn, and gives the steps that it has `left`. A pick-up or drop
 * that fails costs nothing, and the ship goes on.
 */
export function sail(carrier: Carrier, course: Course, space: MovementMap): { voyage: Voyage; left: CourseStep[] } {
  const { seat, ship } = carrier;
  const { steps } = course;
  const from = ship.hex;
  const voyage: Voyage = { seat, ship: ship.number, path: [from], news: [] };
  let points = paceOf(ship, course);
  let halt: Halt | undefined = points === 0 ? 'no-drive' : undefined;
  let done = 0;
  for (const step of steps) {
    if (halt || points === 0) break;
    if (typeof step === 'number' && distance(ship.hex, step) !== 1 && !space.charted(ship.hex, step)) {
      const way = `${formatHex(step)} is not one move from ${formatHex(ship.hex)}`;
      voyage.news.push(overtaken(seat, `${ship.name} gave up its course: ${way}.`));
      return { voyage, left: [] };
    }
    done += 1;
    if (typeof step === 'number') {
      enter(carrier, step, voyage, space);
      halt = haltOnEntering(carrier, course, done === steps.length, space);
      points -= 1;
    } else {
      const news = useRack(carrier, step, space);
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
