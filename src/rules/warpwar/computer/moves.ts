import type { Dice } from '../../dice/dice.js';
import type { Hex } from '../hex.js';
import type { Course } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { type Explorer, explorer } from './explore.js';
import { ferry } from './ferries.js';
import { fleetCourses, WITHIN_REACH } from './fleets.js';
import type { Outlook } from './outlook.js';
import { inEachHex, needsRepair, roleOf } from './roles.js';
import { legOf, type Pathfinder, pathfinder, search, wayOut } from './space.js';
import type { Target } from './targets.js';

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
