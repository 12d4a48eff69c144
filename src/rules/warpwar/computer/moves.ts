import { groupBy } from '../../core/group-by.js';
import type { Dice } from '../../dice/dice.js';
import type { Hex } from '../hex.js';
import type { Course, CourseStep } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { inEachHex, needsRepair, roleOf } from './designs.js';
import { fleetCourses, WITHIN_REACH } from './fleets.js';
import { type Explorer, explorer, legOf, type Pathfinder, pathfinder, search, wayOut } from './navigation.js';
import type { Outlook, Target } from './outlook.js';

/** Gives a carrier its part in landing systemships, if it has one. */
type Ferry = (carrier: CampaignShip) => Course | undefined;

function garrisonsAt({ ships }: View, base: Hex): CampaignShip[] {
  return ships.filter((ship) => roleOf(ship) === 'garrison' && ship.hex === base && ship.aboard === undefined);
}

/** Under the supply option carriers fetch garrisons from the base. Otherwise they only put down what they have. */
function ferry(view: View, { space, base, landings, besiegers }: Outlook): Ferry {
  const carried = view.ships.filter(({ aboard }) => aboard !== undefined);
  const holds = groupBy(carried, ({ aboard }) => aboard);
  const waiting = view.rules.supply ? garrisonsAt(view, base) : [];
  const open = new Set(landings);
  const toLanding = pathfinder(space, landings);
  const toBase = pathfinder(space, [base]);
  let toFetch = view.rules.supply && !besiegers.has(base) ? landings.size - carried.length : 0;

  const delivery = (from: Hex, cargo: CampaignShip, points: number): CourseStep[] => {
    const way = toLanding(from);
    if (!open.delete(way.at(-1) ?? from)) return [];
    return way.length < points ? [...way, { unload: cargo.number }] : legOf(space, way, points);
  };

  return ({ number, hex, now }) => {
    const course = (steps: CourseStep[]): Course => ({ ship: number, steps, stars: 'go-on' });
    const held = holds.get(number) ?? [];
    const loaded = hex === base ? waiting.splice(0, Math.max(0, Math.min(now.racks - held.length, now.pd))) : [];
    const [cargo] = [...held, ...loaded];
    toFetch -= loaded.length;
    if (cargo) {
      const steps = [...loaded.map((ship) => ({ load: ship.number })), ...delivery(hex, cargo, now.pd - loaded.length)];
      return steps.length > 0 ? course(steps) : undefined;
    }
    if (toFetch <= 0 || now.racks === 0) return undefined;
    toFetch -= now.racks;
    return course(legOf(space, toBase(hex), now.pd));
  };
}

/**
 * The ships that sit out the turn to own the star that they are at: all of them where its owner may build or send help,
 * and otherwise the one that is least missed.
 */
function claimants({ ships, chart }: View, { targets, besiegers }: Outlook): Set<CampaignShip> {
  const owned = new Set(chart.stars.filter((star) => star.owned).map(({ hex }) => hex));
  const rank = (ship: CampaignShip): number => (ship.warp ? (roleOf(ship) === 'scout' ? 1 : 2) : 0);
  const groups = [...inEachHex(ships.filter(({ aboard }) => aboard === undefined))];
  return new Set(
    groups
      .filter(([hex]) => targets.has(hex) && !besiegers.has(hex))
      .flatMap(([hex, here]) => (owned.has(hex) ? here : here.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1))),
  );
}

/** A scout takes an unguarded star that is a move away, or else explores, or else takes one further off. */
function scouting(
  view: View,
  { space }: Outlook,
  open: Map<Hex, Target>,
  explore: Explorer,
  toYard: Pathfinder,
): (scout: CampaignShip) => Course {
  const unguarded = (hex: Hex): boolean => open.get(hex)?.needs === 0;
  const toUnguarded = pathfinder(space, [...open.keys()].filter(unguarded));
  return ({ number, hex, now }: CampaignShip): Course => {
    const course = (way: Hex[], stars: Course['stars']): Course => {
      open.delete(way.at(-1) ?? hex);
      return { ship: number, steps: legOf(space, way, now.pd), stars };
    };
    const around = search(space, [hex], WITHIN_REACH);
    const near = [...around].find(([star, { steps }]) => steps <= now.pd && unguarded(star));
    if (near && !view.rules.supply) return course(wayOut(around, near[0]), 'go-on');
    const onward = explore(hex, now.pd);
    if (onward.length > 0) return course(onward, view.rules.supply ? 'go-on' : 'stop');
    const far = toUnguarded(hex);
    return course(unguarded(far.at(-1) ?? hex) ? far : toYard(hex), 'go-on');
  };
}

/** One turn's courses, from the view as it will be once this turn's building and repairs are done. */
export function coursesFor(view: View, outlook: Outlook, dice: Dice): Course[] {
  const { space, base, yards, targets, uncharted } = outlook;
  const staying = claimants(view, outlook);
  const open = new Map(targets);
  for (const { hex } of staying) open.delete(hex);
  const explore = explorer(space, uncharted, base, dice);
  const toYard = pathfinder(
    space,
    yards.map(({ hex }) => hex),
  );
  const carry = ferry(view, outlook);

  const courses: Course[] = [];
  const warships: CampaignShip[] = [];
  const scouts: CampaignShip[] = [];
  for (const ship of view.ships.filter((each) => each.warp && each.now.pd > 0 && !staying.has(each))) {
    const errand: Course | undefined =
      needsRepair(ship) && yards.length > 0
        ? { ship: ship.number, steps: legOf(space, toYard(ship.hex), ship.now.pd), stars: 'go-on' }
        : carry(ship);
    if (errand) courses.push(errand);
    else (roleOf(ship) === 'scout' ? scouts : warships).push(ship);
  }
  courses.push(...fleetCourses(warships, outlook, open, explore));
  courses.push(...scouts.map(scouting(view, outlook, open, explore, toYard)));
  return courses.filter(({ steps }) => steps.length > 0);
}
