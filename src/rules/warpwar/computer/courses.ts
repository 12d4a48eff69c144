import { groupBy } from '../../core/group-by.js';
import type { Dice } from '../../dice/dice.js';
import { columnOf, type Hex, hexAt, rowOf } from '../hex.js';
import type { Course, CourseStep } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import type { Assessment, Target } from './assessment.js';
import { inEachHex, needsRepair, roleOf, strengthOf } from './designs.js';
import {
  type Explorer,
  explorer,
  type KnownMap,
  legOf,
  type Pathfinder,
  pathfinder,
  pathTo,
  type Search,
  search,
} from './navigation.js';

/** How many hexes round it a lesser fleet or a scout looks over for a target. */
const WITHIN_REACH = 200;
/** In turns. While no stronghold is known, the main fleet goes looking for one rather than travel further than this. */
const WORTH_A_DETOUR = 5;
const RAID_TURNS = 1;
/** A lesser fleet that is this many turns from the main one joins it, rather than raid. */
const JOIN_TURNS = 2;

/** The least share of the strength needed with which a fleet and the guards will try to save its base. */
const RELIEF_STRENGTH = 0.4;

/** The warships in one hex, which keep together. */
interface Fleet {
  hex: Hex;
  ships: CampaignShip[];
  strength: number;
  speed: number;
}

function fleetsOf(warships: readonly CampaignShip[]): Fleet[] {
  return [...inEachHex(warships)]
    .map(([hex, ships]) => {
      const speed = Math.min(...ships.map(({ now }) => now.pd));
      return { hex, ships, strength: strengthOf(ships), speed };
    })
    .sort((a, b) => b.strength - a.strength);
}

interface Prospect {
  target: Target;
  turns: number;
}

/** The targets that a fleet is strong enough for, the best first. */
function prospects(fleet: Fleet, around: Search, targets: ReadonlyMap<Hex, Target>): Prospect[] {
  const appeal = ({ target, turns }: Prospect): number => target.worth / (turns + 1);
  return [...around]
    .flatMap(([hex, { steps }]) => {
      const target = targets.get(hex);
      return target && target.needs <= fleet.strength ? [{ target, turns: Math.ceil(steps / fleet.speed) }] : [];
    })
    .sort((a, b) => appeal(b) - appeal(a));
}

/** With nothing that it can beat, it waits at a home world for new ships. */
function mainPath(fleet: Fleet, { map, yards }: Assessment, open: Map<Hex, Target>, explore: Explorer): Hex[] {
  const around = search(map, [fleet.hex]);
  const [best] = prospects(fleet, around, open);
  const strongholdKnown = [...open.values()].some(({ stronghold }) => stronghold);
  if (!strongholdKnown && (best?.turns ?? Number.POSITIVE_INFINITY) > WORTH_A_DETOUR) {
    const path = explore(fleet.hex, fleet.speed);
    if (path.length > 0) return path;
  }
  if (!best) {
    const homes = new Set(yards.filter(({ home }) => home).map(({ hex }) => hex));
    return pathTo(around, [...around.keys()].find((hex) => homes.has(hex)) ?? fleet.hex);
  }
  open.delete(best.target.hex);
  return pathTo(around, best.target.hex);
}

function raid(fleet: Fleet, map: KnownMap, open: Map<Hex, Target>): Hex[] | undefined {
  const around = search(map, [fleet.hex], WITHIN_REACH);
  const near = prospects(fleet, around, open).find(({ turns }) => turns <= RAID_TURNS);
  if (!near) return undefined;
  open.delete(near.target.hex);
  return pathTo(around, near.target.hex);
}

/**
 * The strongest fleet takes the best target on the map. The rest join it, or if far off take one that is close by. All
 * that can reach a besieged base in time, with some chance, go there instead. Targets leave `open` once assigned.
 */
function fleetCourses(
  warships: CampaignShip[],
  assessment: Assessment,
  open: Map<Hex, Target>,
  explore: Explorer,
  guards: number,
): Course[] {
  const { map, base, besiegers, targets } = assessment;
  const enough = (targets.get(base)?.needs ?? 0) * RELIEF_STRENGTH - guards;
  const toBase = pathfinder(map, [base]);
  const relief = (fleet: Fleet): Hex[] | undefined => {
    const path = besiegers.has(base) && fleet.strength >= enough ? toBase(fleet.hex) : undefined;
    return path && path.length <= fleet.speed ? path : undefined;
  };
  const coursesOf = ({ ships }: Fleet, steps: Hex[]): Course[] =>
    ships.map(({ number }) => ({ ship: number, steps, stars: 'go-on' }));

  const [main, ...rest] = fleetsOf(warships);
  if (!main) return [];
  const mainLeg = legOf(map, relief(main) ?? mainPath(main, assessment, open, explore), main.speed);
  const toMain = pathfinder(map, [mainLeg.at(-1) ?? main.hex]);
  return [
    ...coursesOf(main, mainLeg),
    ...rest.flatMap((fleet) => {
      const joining = toMain(fleet.hex);
      const isNear = joining.length <= JOIN_TURNS * fleet.speed;
      const path = relief(fleet) ?? (isNear ? joining : (raid(fleet, map, open) ?? joining));
      return coursesOf(fleet, legOf(map, path, fleet.speed));
    }),
  ];
}

/** Gives a carrier its part in landing systemships, if it has one. */
type CargoPlanner = (carrier: CampaignShip) => Course | undefined;

function garrisonsAt({ ships }: View, base: Hex): CampaignShip[] {
  return ships.filter((ship) => roleOf(ship) === 'garrison' && ship.hex === base && ship.aboard === undefined);
}

/** Under the supply option carriers fetch garrisons from the base. Otherwise they only put down what they have. */
function cargoPlanner(view: View, { map, base, landings, besiegers }: Assessment): CargoPlanner {
  const carried = view.ships.filter(({ aboard }) => aboard !== undefined);
  const holds = groupBy(carried, ({ aboard }) => aboard);
  const waiting = view.rules.supply ? garrisonsAt(view, base) : [];
  const open = new Set(landings);
  const toLanding = pathfinder(map, landings);
  const toBase = pathfinder(map, [base]);
  let toFetch = view.rules.supply && !besiegers.has(base) ? landings.size - carried.length : 0;

  const delivery = (from: Hex, cargo: CampaignShip, points: number): CourseStep[] => {
    const path = toLanding(from);
    if (!open.delete(path.at(-1) ?? from)) return [];
    return path.length < points ? [...path, { unload: cargo.number }] : legOf(map, path, points);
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
    return course(legOf(map, toBase(hex), now.pd));
  };
}

/**
 * The ships that sit out the turn to own the star that they are at: all of them where an enemy is expected, the strongest
 * where its owner may build, and otherwise the one that is least missed. None stays at a siege that has failed.
 */
function claimants({ ships, chart }: View, { targets, besiegers, failed }: Assessment): Set<CampaignShip> {
  const owned = new Set(chart.stars.filter((star) => star.owned).map(({ hex }) => hex));
  const rank = (ship: CampaignShip): number => (ship.warp ? (roleOf(ship) === 'scout' ? 1 : 2) : 0);
  const staying = ([hex, here]: [Hex, CampaignShip[]]): CampaignShip[] => {
    const target = targets.get(hex);
    if (!target || besiegers.has(hex) || strengthOf(here) < (failed.get(hex) ?? 0)) return [];
    if (!owned.has(hex)) return here.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1);
    if (target.needs > 0 || target.stronghold) return here;
    return here.toSorted((a, b) => strengthOf([b]) - strengthOf([a])).slice(0, 1);
  };
  return new Set([...inEachHex(ships.filter(({ aboard }) => aboard === undefined))].flatMap(staying));
}

/** Halfway to the galaxy's middle, so that the stars that a rival could reach are claimed before those behind the base. */
function centreOfSearch({ grid, rules }: View, base: Hex): Hex {
  if (rules.supply) return base;
  const halfway = (place: number, most: number): number => Math.round((place + most / 2) / 2);
  return hexAt(halfway(columnOf(base), grid.columns), halfway(rowOf(base), grid.rows));
}

/** A scout takes an unguarded star that is a move away, or else explores, or else takes one further off. */
function scouting(
  view: View,
  { map }: Assessment,
  open: Map<Hex, Target>,
  explore: Explorer,
  toYard: Pathfinder,
): (scout: CampaignShip) => Course {
  const unguarded = (hex: Hex): boolean => open.get(hex)?.needs === 0;
  const toUnguarded = pathfinder(map, [...open.keys()].filter(unguarded));
  return ({ number, hex, now }: CampaignShip): Course => {
    const course = (path: Hex[], stars: Course['stars']): Course => {
      open.delete(path.at(-1) ?? hex);
      return { ship: number, steps: legOf(map, path, now.pd), stars };
    };
    const around = search(map, [hex], WITHIN_REACH);
    const near = [...around].find(([star, { steps }]) => steps <= now.pd && unguarded(star));
    if (near && !view.rules.supply) return course(pathTo(around, near[0]), 'go-on');
    const onward = explore(hex, now.pd);
    if (onward.length > 0) return course(onward, view.rules.supply ? 'go-on' : 'stop');
    const far = toUnguarded(hex);
    return course(unguarded(far.at(-1) ?? hex) ? far : toYard(hex), 'go-on');
  };
}

/** One turn's courses, from the view as it will be once this turn's building and repairs are done. */
export function coursesFor(view: View, assessment: Assessment, dice: Dice): Course[] {
  const { map, base, yards, targets, uncharted } = assessment;
  const staying = claimants(view, assessment);
  const open = new Map(targets);
  for (const { hex } of staying) open.delete(hex);
  const explore = explorer(map, uncharted, centreOfSearch(view, base), dice);
  const yardHexes = yards.map(({ hex }) => hex);
  const toYard = pathfinder(map, yardHexes);
  const carry = cargoPlanner(view, assessment);

  const courses: Course[] = [];
  const warships: CampaignShip[] = [];
  const scouts: CampaignShip[] = [];
  for (const ship of view.ships.filter((each) => each.warp && each.now.pd > 0 && !staying.has(each))) {
    const duty: Course | undefined =
      needsRepair(ship) && yards.length > 0
        ? { ship: ship.number, steps: legOf(map, toYard(ship.hex), ship.now.pd), stars: 'go-on' }
        : carry(ship);
    if (duty) courses.push(duty);
    else (roleOf(ship) === 'scout' ? scouts : warships).push(ship);
  }
  const guards = strengthOf(view.ships.filter(({ warp, hex }) => !warp && hex === base));
  courses.push(...fleetCourses(warships, assessment, open, explore, guards));
  courses.push(...scouts.map(scouting(view, assessment, open, explore, toYard)));
  return courses.filter(({ steps }) => steps.length > 0);
}
